#pragma once

// Looks for the shortest argument that settles a cell. Propagation deduces everything it can, and
// most of that is beside the point. So the moves are made breadth first, which keeps chains
// shallow, and then each is left out in turn, and stays out if the rest still reach the goal.

#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/propagator.hpp"

namespace sightline::lighthouses {

/// Either the last move marks cells and no other does, or one move is a supposition and the last
/// brings a contradiction. None can be left out.
using Argument = std::vector<Move>;

/// Empty if none is found. `board` must have counted its room.
Argument shortest_argument(Propagator board, Budget budget);

}  // namespace sightline::lighthouses
