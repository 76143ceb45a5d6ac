#pragma once

// Looks for the shortest chain of deductions that settles a cell, for a hint. Each deduction is a
// `Move`. Propagation deduces everything it can, and most of that is beside the point. So the moves
// are made breadth first, which keeps chains shallow, and then each is left out in turn, and stays
// out if the others still settle the cell.

#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/propagator.hpp"

namespace sightline::lighthouses {

/// The deductions of one hint, in order, none of which can be left out. Either the last move marks
/// cells and the others only bound the ships of rows and columns, or one move supposes a mark and
/// the last reaches a contradiction.
using Argument = std::vector<Move>;

/// The shortest argument that it finds, within the budget, for marking some open cell of `board`.
/// Empty if it finds none. Call `board.count_room()` first.
Argument shortest_argument(Propagator board, Budget budget);

}  // namespace sightline::lighthouses
