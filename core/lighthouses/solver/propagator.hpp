#pragma once

// Constraint propagation, by the deductions that a person makes. The same ones prune the search,
// explain a hint and define the difficulties, so a hint can never disagree with the solver.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lighthouses/solver/assignment.hpp"

namespace sightline::lighthouses {

enum class Reasoning : std::uint8_t {
  /// One lighthouse, or the fleet, has all its ships, or needs all the cells still open to it.
  Direct,
  /// Also how many ships each row and column must hold, and the room that they need.
  Counting,
};

enum class Rule : std::uint8_t {
  Given,               ///< A decision, a supposition or a player's mark.
  LighthouseMet,       ///< A lighthouse sees all its ships, so the rest of its lines is water.
  LighthouseNeedsAll,  ///< A lighthouse needs a ship on every open cell of its lines.
  LighthouseSum,       ///< A lighthouse's row and column add up to its number.
  FleetMet,            ///< All the ships are placed, so the rest is water.
  FleetNeedsAll,       ///< The fleet needs every open cell.
  FleetSum,            ///< The rows add up to the fleet, and so do the columns.
  LineRoom,   ///< A line holds at least its ships so far, and at most what it has room for.
  LineFull,   ///< A line has as many ships as it may, so the rest of it is water.
  LineTight,  ///< A line needs all its room, so a run of odd length has a ship on every other cell.
  LineCrowdsNeighbours,  ///< A line needs all its room, so the cells beside a run of even length
                         ///< are water.
};

struct Cause {
  Rule rule = Rule::Given;
  int subject = 0;  ///< A lighthouse's index or a line's, as the rule says.
};

struct Lighthouse {
  Square cell;
  int number = 0;
};

/// One use of one rule, as a hint tells it. `Rule::Given` is a supposition.
struct Move {
  Rule rule = Rule::Given;
  LineId line = 0;  ///< The line that the rule is about, or that a sum bounds.
  int lighthouse = 0;
  bool at_least = false;  ///< Which bound a sum gives.
  Square cell{};          ///< For a supposition: the cell that is supposed to have `mark`.
  CellMark mark = CellMark::Open;
};

class Propagator {
 public:
  /// The cells that lighthouses stand on or touch are water from the start, and so are unlit
  /// ones where the rules say so.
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

  /// For making moves one at a time, in place of `propagate`: bounds each line by its ships and its
  /// room, and deduces nothing else.
  void count_room();
  /// Makes one move, and counts the room again. `count_room` must have been called. Returns whether
  /// the move told anything new.
  bool make(const Move& move);
  /// Queues every line, so that `propagate` can take over after single moves.
  void revisit_all();
  /// What a lighthouse's sum, or the fleet's, leaves for the move's line.
  int bound_from(const Move& move) const;

  /// Whether there is a contradiction.
  bool halted() const { return contradiction_.has_value(); }
  /// What could not be met, after `propagate` returned false.
  Cause contradiction() const { return contradiction_.value_or(Cause{}); }

  /// Goes back to a checkpoint. That must have been taken with no contradiction, and with no line
  /// queued.
  void restore(Assignment::Checkpoint checkpoint);

  /// The work done since the last call, for a `Budget`.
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

  enum class Due : std::uint8_t { No, Cells, CellsAndTotal };
  std::vector<LineId> queue_;
  std::vector<Due> due_;

  std::optional<Cause> contradiction_;
  std::int64_t work_ = 0;
};

}  // namespace sightline::lighthouses
