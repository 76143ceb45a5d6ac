#pragma once

// Failed-literal probing: suppose that a cell holds a ship, or water, and propagate. If that brings
// a contradiction, the cell holds the other.

#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/propagator.hpp"

namespace sightline::lighthouses {

constexpr CellMark opposite(CellMark mark) {
  return mark == kShip ? kWater : kShip;
}

/// Settles every cell at which one supposition is refuted, until there is none or the budget is
/// spent. False if the puzzle itself turns out to be contradictory.
bool propagate_and_probe(Propagator& propagator, Budget& budget);

/// The suppositions that lead to a contradiction, those that settle the fewest cells first.
std::vector<Move> refuted_suppositions(Propagator propagator, Budget& budget);

}  // namespace sightline::lighthouses
