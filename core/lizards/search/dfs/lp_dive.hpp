#pragma once

// Backtracking guided by the linear relaxation, as in the dives of an integer-programming solver.
// The lizard that leaves the highest bound is tried first, and one that leaves too low a bound is
// not tried at all.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/search/lookahead.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

class LpDive {
 public:
  /// `wanted` is at least 1.
  LpDive(Subproblem root, std::uint32_t wanted, std::uint32_t salt, Focus focus);

  std::optional<Event> step(Budget& budget);

  Status status() const { return status_; }
  std::vector<Square> lizards() const { return lizards_; }
  std::uint64_t bytes() const { return bytes_; }
  /// The cells on which the next lizard may go. `DeadEnd::room` is an upper bound on the lizards
  /// that fit on them.
  const Subproblem& rest() const { return rest_; }

 private:
  std::uint32_t depth() const { return static_cast<std::uint32_t>(lizards_.size()); }
  /// Pushes the choices for the next lizard on the stack. Returns an upper bound on the lizards
  /// that fit in `rest_`.
  std::uint32_t look_ahead(Budget& budget);

  std::uint32_t wanted_;
  Random random_;
  Subproblem rest_;
  /// The children that are still to try at each depth, the best last.
  std::vector<std::vector<Prospect>> stack_;
  std::vector<Square> lizards_;
  Lookahead lookahead_;
  std::uint64_t bytes_ = 0;
  Status status_ = Status::Running;
};

}  // namespace sightline::lizards
