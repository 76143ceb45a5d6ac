#pragma once

// A suite that separates programs: tiers of growing difficulty, each made of twins. Twins have one
// nursery and one algorithm. One asks for as many lizards as fit, and the other for one more.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/generator.hpp"
#include "core/lizards/rubric.hpp"

namespace sightline::lizards {

enum class Level : std::uint8_t { Intro, Course, Contest };

struct TieredRequest {
  Level level = Level::Course;
  std::optional<Algorithm> algorithm;  ///< Left out, the three take turns.
  std::uint64_t seed = 1;
};

struct TieredSuite {
  std::vector<KnownCase> cases;  ///< Tier by tier, and shuffled within each.
  Rubric rubric;                 ///< 100 points in all.
  std::string failure;           ///< Why there are no cases.
};

/// The time limit is for each nursery. `report` is told how many cases there are so far.
TieredSuite tiered_suite(const TieredRequest& request, const RunControl& control,
                         const std::function<void(std::size_t)>& report = {});

}  // namespace sightline::lizards
