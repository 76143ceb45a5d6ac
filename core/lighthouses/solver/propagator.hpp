#pragma once

// Constraint propagation, by the deductions that a person makes. The same ones prune the search,
// explain a hint and define the difficulties, so a hint can never disagree with the solver.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lighthouses/solver/assignment.hpp"

namespace sightline::lighthouses {

enum class Reasoning : std::uint8_t {
  /// Deduces only that a lighthouse, or the whole sea, has all its ships already, or needs a ship
  /// on every cell that is still open to it.
  Direct,
  /// Also works out how many ships each row and column must hold, and the room that they need.
  Counting,
};

enum class Rule : std::uint8_t {
  Given,               ///< A decision, a supposition or a player's mark.
  LighthouseMet,       ///< A lighthouse sees all its ships, so the rest of its lines is water.
  LighthouseNeedsAll,  ///< A lighthouse needs a ship on every open cell of its lines.
  LighthouseSum,       ///< The ships of a lighthouse's row and column add up to its number.
  FleetMet,            ///< All the ships are placed, so the rest is water.
  FleetNeedsAll,       ///< The ships still to be placed need every open cell.
  FleetSum,            ///< The rows' ships add up to the puzzle's number, and so do the columns'.
  LineRoom,  ///< A line holds at least its ships so far, and at most what it has room for.
  LineFull,  ///< A line has as many ships as it may, so the rest of it is water.
  /// A row or column needs as many ships as fit on it, so each run of open cells of odd length has
  /// a ship on every other cell.
  LineTight,
  /// A row or column needs as many ships as fit on it, so the cells alongside each run of open
  /// cells of even length are water.
  LineCrowdsNeighbours,
};

struct Cause {
  Rule rule = Rule::Given;
  int subject = 0;  ///< The index of the lighthouse, or of the line, that `rule` was applied to.
};

struct Lighthouse {
  Square cell;
  int number = 0;
};

/// One deduction, which is one step of a hint. With `Rule::Given`, it is a supposition instead.
struct Move {
  Rule rule = Rule::Given;
  LineId line = 0;  ///< The row or column that `rule` is about, or whose ships it bounds.
  int lighthouse = 0;
  /// For `LighthouseSum` and `FleetSum`: true if the move gives the fewest ships that `line` must
  /// hold, and false if it gives the most.
  bool at_least = false;
  Square cell{};  ///< For a supposition: the cell that is supposed to have `mark`.
  CellMark mark = CellMark::Open;
};

class Propagator {
 public:
  /// The cells that lighthouses stand on or touch are water from the start, and if `puzzle.lit` is
  /// set, so are those with no lighthouse in their row or column.
  Propagator(const Puzzle& puzzle, Reasoning reasoning);

  const Assignment& assignment() const { return assignment_; }
  const std::vector<Lighthouse>& lighthouses() const { return lighthouses_; }
  /// The indices of the lighthouses that stand on a line.
  std::span<const int> lighthouses_on(LineId line) const {
    return std::span(by_line_).subspan(starts_[line], starts_[line + 1] - starts_[line]);
  }
  const Bounds& fleet() const { return fleet_; }

  /// Each `assume` may bring a contradiction, which `propagate` then reports.
  void assume(const Marks& marks);
  void assume(Square cell, CellMark mark) { settle(cell, mark, {}); }
  void assume(LineId line, Bounds total) { narrow(line, total, {}); }

  /// Deduces all that it can. Returns false on a contradiction.
  bool propagate();

  /// Bounds each changed line's total by the ships that it has and the most that still fit, and
  /// deduces nothing else. A hint calls this in place of `propagate`, and then `make` for each
  /// step.
  void count_room();
  /// Applies the one deduction `move`, and then calls `count_room`, which must also have been
  /// called before the first move. Returns whether the move deduced anything new.
  bool make(const Move& move);
  /// Queues every row and column to be examined again. Call it before `propagate` if `make` or
  /// `count_room` has been used, since they empty the queue.
  void revisit_all();
  /// For a `LighthouseSum` or `FleetSum` move: the fewest or the most ships that `move.line` can
  /// hold, found by taking the other lines' ships from the lighthouse's number or the fleet's.
  int bound_from(const Move& move) const;

  /// Whether there is a contradiction.
  bool halted() const { return contradiction_.has_value(); }
  /// The rule that was broken, and where, after `propagate` has returned false.
  Cause contradiction() const { return contradiction_.value_or(Cause{}); }

  /// Goes back to a checkpoint. That must have been taken with no contradiction, and with no line
  /// queued.
  void restore(Assignment::Checkpoint checkpoint);

  /// The work done since the previous call, in the units of `Budget`.
  std::int64_t take_work();

 private:
  void index_lighthouses();

  void settle(Square cell, CellMark mark, Cause cause);
  void settle_line(LineId line, CellMark mark, Cause cause);
  void narrow(LineId line, Bounds total, Cause cause);
  void revisit(LineId line);

  void apply_direct_rules();
  std::optional<Rule> direct_rule_for(const Lighthouse& lighthouse) const;
  std::optional<Rule> direct_rule_for_fleet() const;
  void apply_lighthouse_directly(int index);
  void apply_fleet_directly();

  void apply_counting_rules();
  void count_line(LineId line);
  void fill_tight_line(LineId line, std::optional<Rule> only = std::nullopt);
  void crowd_out_neighbours(LineId line, int place);
  void count_fleet();

  Reasoning reasoning_;
  Assignment assignment_;
  Bounds fleet_;
  std::vector<Lighthouse> lighthouses_;
  std::vector<int> by_line_;
  std::vector<int> starts_;

  /// Why a line is in `queue_`. `No`: it is not queued. `Cells`: one of its cells was marked.
  /// `CellsAndTotal`: the bounds on its ships changed too, so they must be passed on, through its
  /// lighthouses, to the lines that cross it.
  enum class Due : std::uint8_t { No, Cells, CellsAndTotal };
  std::vector<LineId> queue_;
  std::vector<Due> due_;

  std::optional<Cause> contradiction_;
  std::int64_t work_ = 0;
};

}  // namespace sightline::lighthouses
