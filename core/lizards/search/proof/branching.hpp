#pragma once

// Strong branching. The size of a proof depends above all on what it branches on, so we try eight
// choices, each both ways, in the sixteen lanes of the relaxation. A choice with one hopeless side
// needs no branch at all; otherwise the one that lowers both bounds most is taken.

#include <vector>

#include "core/lizards/search/bounds/relaxation.hpp"

namespace sightline::lizards {

/// A subproblem with some of its spots closed since it was last compacted.
struct Branch {
  Subproblem problem;
  OpenSpots open;
};

/// None, one or two branches, the more hopeful last. If `lizards` lizards fit in `problem`, they
/// fit in one of them. Each has a spot closed. Every spot of `problem` must have a neighbour.
std::vector<Branch> branch(Subproblem problem, int lizards, Relaxation& relaxation, Budget& budget);

}  // namespace sightline::lizards
