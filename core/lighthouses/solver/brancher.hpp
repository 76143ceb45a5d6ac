#pragma once

// Chooses what the backtracking search branches on. A lighthouse's number ties its row's total of
// ships to its column's, so halving the range of one line's total often settles a dozen others. The
// search therefore starts by branching on totals. In a crowded sea totals mislead, as they say
// nothing of ships that touch, so every other restart branches on single cells first. Either way it
// prefers a line that has caused many contradictions and has few choices left, as the dom/wdeg
// heuristic does.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lighthouses/solver/propagator.hpp"
#include "core/lighthouses/solver/relaxation.hpp"

namespace sightline::lighthouses {

/// The two alternatives of a decision: `cell` is a ship or water, or the number of ships on `line`
/// is in the range `first` or the range `second`.
struct Branch {
  static constexpr LineId kOnCell = -1;  ///< The value of `line` in a decision about `cell`.

  LineId line = kOnCell;
  Square cell{};
  Bounds first{};
  Bounds second{};
};

class Brancher {
 public:
  explicit Brancher(int lines) : failures_(lines, 1) {}

  /// Chooses the search's next decision. Some cell must be open.
  Branch choose(const Propagator& propagator);
  /// Chooses the next decision, preferring a line or cell whose amount of ships in the linear
  /// relaxation is far from a whole number.
  Branch choose(const Propagator& propagator, const Relaxation& relaxation);
  /// Call it after a contradiction. It counts a failure against the rows and columns involved, so
  /// that `choose` prefers them from now on.
  void blame(const Propagator& propagator);
  void begin_attempt();

 private:
  std::optional<LineId> line_to_split(const Propagator& propagator) const;
  std::optional<LineId> line_to_fill(const Assignment& assignment) const;
  Branch split(const Propagator& propagator, LineId line);
  Square cell_to_try(const Assignment& assignment, LineId line) const;

  std::vector<std::int64_t> failures_;
  /// The cells' marks at the contradiction that came nearest to a full board. Ships are tried first
  /// where they stood then, which SAT solvers call best-phase saving.
  Marks best_phase_;
  int fewest_open_ = kMostShips;
  bool totals_first_ = true;
  Random random_{1};
};

}  // namespace sightline::lighthouses
