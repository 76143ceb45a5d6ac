#pragma once

// The rule that makes a lizard puzzle solvable by reasoning: one lizard in each stretch.

#include <string_view>
#include <vector>

#include "web/model/lizards/document/scene.hpp"

namespace sightline::web::lizards_page {

inline constexpr std::string_view kStretchRule =
    "Trees cut the rows and columns into stretches, and each stretch holds exactly one lizard.";

/// Whether the task is small enough to play, has trees, and has as many lizards as stretches both
/// across and down. Then every placement follows `kStretchRule`.
bool follows_stretch_rule(const lizards::Task& task);

/// The stretches of the board that hold no lizard.
std::vector<Stretch> empty_stretches(const Nursery& board);

}  // namespace sightline::web::lizards_page
