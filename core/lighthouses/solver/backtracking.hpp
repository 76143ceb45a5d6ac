#pragma once

// Backtracking with constraint propagation and restarts, and if asked with the linear relaxation as
// its bound and guide. The puzzle generator's budget counts the work of the search without the
// relaxation, so a change to that search's decisions or their cost changes the puzzle that a seed
// gives.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/brancher.hpp"
#include "core/lighthouses/solver/relaxation.hpp"

namespace sightline::lighthouses {

class Backtracking {
 public:
  explicit Backtracking(const Puzzle& puzzle);

  /// Takes a player's marks as given. Call it before the first step.
  void assume(const Marks& marks) { propagator_.assume(marks); }
  /// Restarts the search, which from now on solves the linear relaxation before each decision. A
  /// step then costs many times as much, but sees when a crowded sea has run out of room.
  void restart_with_relaxation();

  /// Takes one decision, or backtracks once. Returns the ships if it has reached a solution. After
  /// a restart it may reach the same one again.
  std::optional<std::vector<Square>> step(Budget& budget);
  /// Call after a solution, to look for another.
  void go_on(Budget& budget);

  /// Whether the search is over, because `step` has returned every solution.
  bool exhausted() const { return exhausted_; }
  std::int64_t decisions() const { return decisions_taken_; }

 private:
  /// The search restarts after this many failures, times the next number of Luby's sequence.
  static constexpr std::int64_t kFailuresPerRestartUnit = 32;
  /// How many rounds `Relaxation::tighten` iterates for after the search backtracks or restarts.
  /// After a decision, which changes less, it iterates for one.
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
