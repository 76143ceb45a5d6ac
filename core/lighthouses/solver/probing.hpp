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

/// Supposes a ship, and then water, in each open cell, and gives the cell the opposite mark if that
/// leads to a contradiction. It repeats until nothing changes or the budget is spent. Returns false
/// if the puzzle itself turns out to be contradictory.
bool propagate_and_probe(Propagator& propagator, Budget& budget);

/// Each supposed ship or water from which propagation reaches a contradiction. Those that mark the
/// fewest cells on the way come first, since they are the easiest to explain.
std::vector<Move> refuted_suppositions(Propagator propagator, Budget& budget);

}  // namespace sightline::lighthouses
