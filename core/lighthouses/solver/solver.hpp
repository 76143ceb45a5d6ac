#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/backtracking.hpp"

namespace sightline::lighthouses {

/// How many solutions a puzzle has.
enum class Status : std::uint8_t { Unknown, None, Unique, Multiple };

/// The status as JSON spells it, such as "unique".
std::string_view name_of(Status status);

struct Solutions {
  Status status = Status::Unknown;
  /// The solutions found, each as its ships' squares in reading order. There are at most two,
  /// unless more were asked for. There may be one while `status` is still `Unknown`.
  std::vector<std::vector<Square>> found;
  std::int64_t guesses = 0;  ///< The decisions that the search took.
  bool complete = false;     ///< Whether it is proved that `found` holds every solution.
};

/// Finds whether a puzzle has no solution, one or several, by backtracking with constraint
/// propagation and restarts, until it has two solutions or has tried everything. If that takes
/// long, as on a crowded sea, a second search that uses the linear relaxation takes turns with it.
/// It can be paused and copied.
class Solver {
 public:
  explicit Solver(const Puzzle& puzzle);
  /// Looks only for solutions that agree with a player's marks.
  Solver(const Puzzle& puzzle, const Marks& marks);

  /// Makes the solver stop at this many solutions, in place of the usual two.
  void look_for(std::size_t solutions) { wanted_ = solutions; }

  /// Searches until the budget is spent. Returns `Solved` once it has as many solutions as it looks
  /// for, or all that there are, which may be none.
  work::Status advance(Budget& budget);

  const Solutions& solutions() const { return solutions_; }

 private:
  bool finished() const { return solutions_.complete || solutions_.found.size() >= wanted_; }
  void step(Backtracking& search, Budget& budget);
  void record(std::vector<Square> ships);

  Puzzle puzzle_;
  std::size_t wanted_ = 2;
  Backtracking plain_;
  std::optional<Backtracking> relaxed_;
  /// The work, in units of `Budget`, that the search `plain_` may do before `relaxed_` takes a
  /// step.
  std::int64_t plain_lead_;
  Solutions solutions_;
};

/// Looks for up to two solutions, for a caller that need not pause.
Solutions solve(const Puzzle& puzzle, Budget budget);
Solutions list_solutions(const Puzzle& puzzle, std::size_t most, Budget budget);

}  // namespace sightline::lighthouses
