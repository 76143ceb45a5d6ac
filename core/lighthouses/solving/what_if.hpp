#pragma once

// "Suppose a ship were here": one guess, followed by plain deductions until something breaks.

#include <optional>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/solving/deducer.hpp"

namespace sightline::lighthouses {

constexpr Mark opposite(Mark mark) {
  return mark == Mark::Ship ? Mark::Water : Mark::Ship;
}

/// A guess that leads to a contradiction.
struct Refutation {
  Square square;
  Mark guess = Mark::Ship;
  Cause contradiction;
  std::vector<Square> forced_ships;
};

/// Settles every square at which one guess is refuted, until there is none or the budget is spent.
/// False if the puzzle itself turns out to be contradictory.
bool deduce_with_what_ifs(Deducer& deducer, Budget& budget);

/// The refutation that takes the fewest steps to see. Leaves the deducer as it was.
std::optional<Refutation> shortest_refutation(Deducer& deducer, Budget& budget);

}  // namespace sightline::lighthouses
