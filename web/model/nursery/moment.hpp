#pragma once

#include "web/model/nursery/trace.hpp"

namespace sightline::web::nursery {

/// A step that no search reaches: seeking it runs flat out.
inline constexpr std::uint64_t kLastStep = UINT64_MAX;

/// A search as it stood after one step. Its last step has no event, and is its conclusion.
struct Moment {
  Trace trace;
  std::vector<Square> lizards;
  lizards::Outcome outcome;    ///< Running, with the statistics so far, until the last step.
  std::uint64_t sought = 0;    ///< The step that was asked for...
  bool arrived = false;        ///< ...and whether this is it, or the last step if that comes first.
  std::uint64_t furthest = 0;  ///< The latest step that has been reached...
  bool end_known = false;      ///< ...and whether it is the last.

  bool ended() const { return outcome.status != lizards::Status::Running; }
};

void fields(auto& archive, Moment& moment) {
  archive(moment.trace, moment.lizards, moment.outcome, moment.sought, moment.arrived,
          moment.furthest, moment.end_known);
}

}  // namespace sightline::web::nursery
