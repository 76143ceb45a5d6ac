#pragma once

// The cases on which a student tries their own program.

#include <string_view>

#include "core/lizards/marking/tiered_suite.hpp"

namespace sightline::lizards {

/// The tier of the cases that a practice suite has beyond a teacher's. They are worth no points.
inline constexpr std::string_view kWarmUpTier = "warm-up";

/// The seconds that a program gets for each case, unless the student chooses otherwise.
inline constexpr int kPracticeSeconds = 10;

/// The suite that a teacher would get from `request`, and tiny cases that put each of its
/// algorithms through the edge cases. It opens with an ordinary tiny case for each algorithm, so
/// that a program that never ends is soon known. The rest go from small to large.
TieredSuite practice_suite(const TieredRequest& request, const RunControl& control);

/// Whether the nursery has so few free cells that no search has a reason to be slow, or to give up.
bool is_tiny(const Nursery& nursery);

}  // namespace sightline::lizards
