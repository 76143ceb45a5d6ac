#pragma once

// Where the bound is nearly met, the largest placements lie almost wholly on the cells that the
// linear relaxation uses. A local search that treats all cells alike is drawn away to the far more
// numerous placements that are one short, so it is told what each cell costs.

#include <vector>

#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

/// From 0 to `kUnit` for each vertex: its excess weight, and more the smaller its share.
std::vector<std::int16_t> prices_of(const Subproblem& problem);

}  // namespace sightline::lizards
