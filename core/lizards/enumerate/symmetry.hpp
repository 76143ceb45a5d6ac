#pragma once

// Rotations and reflections of the parts of a nursery. They are tested on the open cells and on who
// sees whom, so trees and given lizards need only be symmetric where they matter to the part.

#include <vector>

#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

/// For each vertex, the vertex that it is mapped to.
using Symmetry = std::vector<Vertex>;

/// The rotations and reflections that map a part onto itself, the identity first. They form a
/// group.
std::vector<Symmetry> symmetries_of(const Subproblem& part);

/// Whether one part is the other moved, turned or reflected, and so has the same counts.
bool are_congruent(const Subproblem& first, const Subproblem& second);

}  // namespace sightline::lizards
