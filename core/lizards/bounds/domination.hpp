#pragma once

// The domination rule for maximum independent set (as in Fomin, Grandoni and Kratsch, 2009). If
// cell v sees its neighbour u and everything that u sees, a lizard on v could always step over to u
// and be just as safe. So closing v leaves the maximum as it was. It does change the number of
// placements, so counting must not use it.

#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

struct Domination {
  Square kept;
  Square closed;
};

/// Closes dominated vertices until none is left. Adds each to `record`, if given, in order.
void close_dominated(const Subproblem& problem, OpenVertices& open, Budget& budget,
                     std::vector<Domination>* record = nullptr);

}  // namespace sightline::lizards
