#pragma once

// Failed-literal probing: suppose that a cell holds a ship, or water, and propagate. If that brings
// a contradiction, the cell holds the other.

#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/solving/propagator.hpp"

namespace sightline::lighthouses {

constexpr Mark opposite(Mark mark) {
  return mark == Mark::Ship ? Mark::Water : Mark::Ship;
}

/// A supposition that leads to a contradiction.
struct Refutation {
  Square cell;
  Mark supposed = Mark::Ship;
  Cause contradiction;
  std::vector<Square> forced_ships;
};

/// Settles every cell at which one supposition is refuted, until there is none or the budget is
/// spent. False if the puzzle itself turns out to be contradictory.
bool propagate_and_probe(Propagator& propagator, Budget& budget);

/// The refutation that takes the fewest steps to see. Leaves the propagator as it was.
std::optional<Refutation> shortest_refutation(Propagator& propagator, Budget& budget);

}  // namespace sightline::lighthouses
