#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/solving/brancher.hpp"

namespace sightline::lighthouses {

enum class Status : std::uint8_t { Unknown, None, Unique, Multiple };

/// As JSON spells it: "unique".
std::string_view name_of(Status status);

struct Solutions {
  Status status = Status::Unknown;
  /// The ships of up to two, in reading order. There may be one while the status is unknown.
  std::vector<std::vector<Square>> found;
  std::int64_t guesses = 0;  ///< The decisions taken.
};

/// Finds whether a puzzle has no solution, one or several, by backtracking with constraint
/// propagation and restarts, until it has two solutions or has tried everything. It can be paused
/// and copied.
class Solver {
 public:
  explicit Solver(const Puzzle& puzzle);
  /// Looks only for solutions that agree with a player's marks.
  Solver(const Puzzle& puzzle, const Marks& marks);

  /// Works until it knows, or until the budget is spent. Returns whether it knows.
  bool advance(Budget& budget);

  const Solutions& solutions() const { return solutions_; }

 private:
  static constexpr std::int64_t kFailuresPerRestartUnit = 32;

  struct Decision {
    Assignment::Checkpoint before;
    Branch branch;
  };

  void step();
  void decide();
  void backtrack();
  void record_solution();
  void restart();

  Puzzle puzzle_;
  Propagator propagator_;
  Brancher brancher_;
  std::vector<Decision> decisions_;
  std::uint64_t attempt_ = 1;
  std::int64_t failures_left_ = kFailuresPerRestartUnit;
  Solutions solutions_;
};

/// For callers that need not pause.
Solutions solve(const Puzzle& puzzle, Budget budget);

}  // namespace sightline::lighthouses
