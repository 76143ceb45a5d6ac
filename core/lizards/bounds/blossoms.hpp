#pragma once

// Blossom cuts (Edmonds, 1965), the {0, 1/2}-cuts of Caprara and Fischetti (1996) over cliques.
// Take an odd number of cliques, and the cells that lie in two of them. A lizard on such a cell
// uses up two cliques, so 2k + 1 cliques hold k lizards there, where the linear relaxation allows a
// half more. Five cells in a ring are the smallest case. A symmetric nursery repeats each such
// half.

#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

/// Drops the blossoms of `problem` that have no dual weight, and adds new ones on which the linear
/// relaxation has put more lizards than they can hold.
void renew_blossoms(Subproblem& problem, Budget& budget);

}  // namespace sightline::lizards
