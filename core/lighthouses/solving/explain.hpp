#pragma once

// Puts deductions into words.

#include "core/lighthouses/hint.hpp"
#include "core/lighthouses/solving/what_if.hpp"

namespace sightline::lighthouses {

/// `deducer` has just taken the step.
Hint explain(const Deducer& deducer, const Step& step);
Hint explain(const Deducer& deducer, const Refutation& refutation);

}  // namespace sightline::lighthouses
