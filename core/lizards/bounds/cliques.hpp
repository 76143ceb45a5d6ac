#pragma once

// Clique cuts (Padberg, 1973). Beside the segments there are small cliques: a 2x2 block, the
// corners of a right triangle, a cross of five. A sparse nursery has far too many to weigh them
// all, and most would weigh nothing. So they are separated greedily: only those are added in which
// the linear relaxation has put more than one lizard.

#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

/// Adds cliques in which the relaxation has put more than one lizard. Returns how many it added.
int add_overfull_cliques(Subproblem& problem, Budget& budget);

}  // namespace sightline::lizards
