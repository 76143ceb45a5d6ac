#pragma once

// Puts deductions into words.

#include "core/lighthouses/hint.hpp"
#include "core/lighthouses/solving/probing.hpp"

namespace sightline::lighthouses {

/// `propagator` has just taken the step.
Hint explain(const Propagator& propagator, const Step& step);
Hint explain(const Propagator& propagator, const Refutation& refutation);

}  // namespace sightline::lighthouses
