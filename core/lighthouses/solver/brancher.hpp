#pragma once

// Chooses the next decision. Lighthouses tie rows to columns, so halving the range of one line's
// total often settles a dozen others, and that comes first. In a crowded sea totals mislead, as
// they say nothing of ships that touch, so every other attempt starts with the cells instead.
// Either way it takes the line with the most failures for its choices, as the dom/wdeg heuristic
// does.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lighthouses/solver/propagator.hpp"
#include "core/lighthouses/solver/relaxation.hpp"

namespace sightline::lighthouses {

/// A split in two: a cell is a ship or water, or a line's total is in one range or the other.
struct Branch {
  static constexpr LineId kOnCell = -1;

  LineId line = kOnCell;
  Square cell{};
  Bounds first{};
  Bounds second{};
};

class Brancher {
 public:
  explicit Brancher(int lines) : failures_(lines, 1) {}

  /// The next decision. Some cell must be open.
  Branch choose(const Propagator& propagator);
  /// The next decision, on the line or cell where the relaxation is furthest from whole ships.
  Branch choose(const Propagator& propagator, const Relaxation& relaxation);
  /// Notes where the propagator's contradiction lies.
  void blame(const Propagator& propagator);
  void begin_attempt();

 private:
  std::optional<LineId> line_to_split(const Propagator& propagator) const;
  std::optional<LineId> line_to_fill(const Assignment& assignment) const;
  Branch split(const Propagator& propagator, LineId line);
  Square cell_to_try(const Assignment& assignment, LineId line) const;

  std::vector<std::int64_t> failures_;
  /// The marks at the failure that left the fewest cells open, for best-phase saving.
  Marks best_phase_;
  int fewest_open_ = kMostShips;
  bool totals_first_ = true;
  Random random_{1};
};

}  // namespace sightline::lighthouses
