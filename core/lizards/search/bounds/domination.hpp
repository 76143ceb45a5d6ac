#pragma once

// If cell v sees its neighbour u and everything that u sees, a lizard on v could always step over
// to u and be just as safe. So closing v leaves the maximum as it was. (It does change the number
// of placements, so counting must not use this.)

#include "core/base/budget.hpp"
#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

/// Closes dominated spots until none is left.
void close_dominated(const Subproblem& problem, OpenSpots& open, Budget& budget);

}  // namespace sightline::lizards
