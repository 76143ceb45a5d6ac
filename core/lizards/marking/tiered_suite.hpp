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
#include <string_view>
#include <vector>

#include "core/lizards/marking/known_cases.hpp"
#include "core/lizards/marking/nursery_kinds.hpp"
#include "core/lizards/marking/rubric.hpp"

namespace sightline::lizards {

enum class Level : std::uint8_t { Intro, Course, Contest };

struct TieredRequest {
  Level level = Level::Course;
  /// If set, the suite has only this algorithm's tiers, with twice the nurseries and all the
  /// points.
  std::optional<Algorithm> algorithm;
  std::uint64_t seed = 1;
  /// Whether each SA case also gets an impossible twin, with more lizards than fit. Annealing
  /// cannot prove a FAIL, and can only give up in time.
  bool impossible_sa = false;
};

struct TieredSuite {
  /// The cases, tier by tier from the "edge" tier on, and shuffled within each tier.
  std::vector<KnownCase> cases;
  Rubric rubric;        ///< What each case is worth: 100 points in all.
  std::string failure;  ///< Why there are no cases.
};

/// The case that asks for as many lizards as `placement` has, with that as its answer.
KnownCase case_of(Nursery placement, Algorithm algorithm, CaseKind kind);

/// A copy of `known` that asks for more lizards than fit. A tight case gets one more lizard. The
/// maximum of any other is not known, so it gets one more than it has row segments.
KnownCase impossible_twin(KnownCase known);

/// Whether the suite gives each case of `algorithm` a twin without a placement.
bool has_twins(Algorithm algorithm, const TieredRequest& request);

/// The sides that a tier's nurseries may have, whatever the seed. Zeros if the level lacks the
/// tier.
Range sides_in_tier(Level level, std::string_view tier);

/// Makes the suite. It heeds an interruption from `control` but not its time limit: the work is a
/// few seconds, and no clock may change what a seed gives. `report` is told how many cases there
/// are so far.
TieredSuite tiered_suite(const TieredRequest& request, const RunControl& control,
                         const std::function<void(std::size_t)>& report = {});

}  // namespace sightline::lizards
