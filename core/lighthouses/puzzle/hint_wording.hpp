#pragma once

// Puts an argument into words. Each step is told from the board as the steps before it leave it,
// so its numbers are those that a player would count.

#include <vector>

#include "core/lighthouses/puzzle/argument.hpp"
#include "core/lighthouses/puzzle/hint.hpp"

namespace sightline::lighthouses {

std::vector<HintStep> explain(Propagator board, const Argument& argument);

}  // namespace sightline::lighthouses
