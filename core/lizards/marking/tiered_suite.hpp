#pragma once

// A suite that marks the assignment: each algorithm gets the nurseries that it is good for, and
// that the others are not. A case without a placement is the twin of one that has a placement: the
// same nursery and algorithm, with more lizards than fit. docs/reference/suites.md describes the
// tiers.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/known_cases.hpp"
#include "core/lizards/marking/rubric.hpp"

namespace sightline::lizards {

enum class Level : std::uint8_t { Intro, Course, Contest };

struct TieredRequest {
  Level level = Level::Course;
  /// Keeps only this algorithm's tiers, with twice the nurseries and all the points.
  std::optional<Algorithm> algorithm;
  std::uint64_t seed = 1;
  /// Gives SA cases twins too. Annealing cannot prove a FAIL, and can only give up in time.
  bool impossible_sa = false;
};

struct TieredSuite {
  std::vector<KnownCase> cases;  ///< Tier by tier from `edge` on, and shuffled within each.
  Rubric rubric;                 ///< 100 points in all.
  std::string failure;           ///< Why there are no cases.
};

/// Of `control`, only an interruption counts: the work is a few seconds, and no clock may change
/// what a seed gives. `report` is told how many cases there are so far.
TieredSuite tiered_suite(const TieredRequest& request, const RunControl& control,
                         const std::function<void(std::size_t)>& report = {});

}  // namespace sightline::lizards
