#pragma once

// Backtracking with constraint propagation and restarts, and if asked with the linear relaxation as
// its bound and guide. The generator counts the plain search's work, so a change to its decisions
// or their cost changes the puzzle that a seed gives.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/solving/brancher.hpp"
#include "core/lighthouses/solving/relaxation.hpp"

namespace sightline::lighthouses {

class Backtracking {
 public:
  explicit Backtracking(const Puzzle& puzzle);

  /// Before the first step.
  void assume(const Marks& marks) { propagator_.assume(marks); }
  /// Starts again, to solve the relaxation before each decision. A step then costs many
  /// times as much, but sees when a crowded sea has run out of room.
  void restart_with_relaxation();

  /// One decision or failure, or the ships of a solution. A restart may lead to the same again.
  std::optional<std::vector<Square>> step(Budget& budget);
  /// After a solution, to look for another.
  void go_on(Budget& budget);

  /// Every solution has been given.
  bool exhausted() const { return exhausted_; }
  std::int64_t decisions() const { return decisions_taken_; }

 private:
  static constexpr std::int64_t kFailuresPerRestartUnit = 32;
  static constexpr int kRoundsAfterFailure = 10;

  struct Decision {
    Assignment::Checkpoint before;
    Branch branch;
  };

  bool is_consistent(Budget& budget);
  void decide();
  void backtrack();
  void restart();

  Propagator propagator_;
  Brancher brancher_;
  std::optional<Relaxation> relaxation_;
  std::vector<Decision> decisions_;
  std::uint64_t attempt_ = 1;
  std::int64_t failures_left_ = kFailuresPerRestartUnit;
  std::int64_t decisions_taken_ = 0;
  bool after_decision_ = false;
  bool exhausted_ = false;
};

}  // namespace sightline::lighthouses
