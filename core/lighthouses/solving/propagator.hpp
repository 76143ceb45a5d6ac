#pragma once

// Constraint propagation, by the deductions that a person makes. The same ones prune the search,
// explain a hint and define the difficulties, so a hint can never disagree with the solver.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lighthouses/solving/assignment.hpp"

namespace sightline::lighthouses {

enum class Reasoning : std::uint8_t {
  /// One lighthouse, or the fleet, has all its ships, or needs all the cells still open to it.
  Direct,
  /// Also how many ships each row and column must hold, and the room that they need.
  Counting,
};

enum class Rule : std::uint8_t {
  Given,
  LighthouseMet,  ///< These three are about a lighthouse.
  LighthouseNeedsAll,
  LighthouseSum,
  FleetMet,  ///< These three are about the whole fleet.
  FleetNeedsAll,
  FleetSum,
  LineRoom,  ///< The rest are about a line.
  LineFull,
  LineTight,
  LineCrowdsNeighbours,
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
  LineId line = 0;  ///< That the rule is about, or that a sum bounds.
  int lighthouse = 0;
  bool at_least = false;  ///< Which bound a sum gives.
  Square cell{};          ///< Supposed to be `mark`.
  Mark mark = Mark::Open;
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

  /// Each may bring a contradiction, which `propagate` then reports.
  void assume(const Marks& marks);
  void assume(Square cell, Mark mark) { settle(cell, mark, {}); }
  void assume(LineId line, Bounds total) { narrow(line, total, {}); }

  /// Deduces all it can. False for a contradiction.
  bool propagate();

  /// In place of `propagate`: bounds each line by its ships and its room, and goes no further.
  void count_room();
  /// Then makes one move, and counts the room again. Returns whether the move told anything new.
  bool make(const Move& move);
  /// Lets `propagate` take over from moves.
  void revisit_all();
  /// What a lighthouse's sum, or the fleet's, leaves for the move's line.
  int bound_from(const Move& move) const;

  /// Whether there is a contradiction.
  bool halted() const { return contradiction_.has_value(); }
  /// What could not be met, after `propagate` returned false.
  Cause contradiction() const { return contradiction_.value_or(Cause{}); }

  /// Goes back to a checkpoint that was taken with no contradiction, and nothing left to count.
  void restore(Assignment::Checkpoint checkpoint);

  /// The work done since the last call, for a `Budget`.
  std::int64_t take_work();

 private:
  void index_lighthouses();

  void settle(Square cell, Mark mark, Cause cause);
  void settle_line(LineId line, Mark mark, Cause cause);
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
