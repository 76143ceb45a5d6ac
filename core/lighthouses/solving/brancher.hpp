#pragma once

// Chooses what the search tries next. Lighthouses tie rows to columns, so guessing one line's total
// often settles a dozen others, and that comes first. In a crowded sea totals mislead, as they say
// nothing of ships that touch, so every other attempt starts with the squares instead. Either way
// it goes where the search has failed most, which moves a puzzle's hard knot towards the root.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lighthouses/solving/deducer.hpp"

namespace sightline::lighthouses {

/// A split in two: a square is a ship or water, or a line's total is in one range or the other.
struct Branch {
  static constexpr LineId kOnSquare = -1;

  LineId line = kOnSquare;
  Square square{};
  Bounds first{};
  Bounds second{};
};

class Brancher {
 public:
  explicit Brancher(int lines) : failures_(lines, 1) {}

  /// Some square must be open.
  Branch choose(const Deducer& deducer);
  /// Notes where the deducer's contradiction lies.
  void blame(const Deducer& deducer);
  void begin_attempt();

 private:
  std::optional<LineId> line_to_split(const Deducer& deducer) const;
  std::optional<LineId> line_to_fill(const Chart& chart) const;
  Branch split(const Deducer& deducer, LineId line);
  Square square_to_try(const Chart& chart, LineId line) const;

  std::vector<std::int64_t> failures_;
  Marks closest_;  ///< The failure that came nearest to a solution.
  int fewest_open_ = kMostShips;
  bool totals_first_ = true;
  Random random_{1};
};

}  // namespace sightline::lighthouses
