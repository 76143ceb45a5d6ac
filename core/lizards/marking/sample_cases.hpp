#pragma once

// The cases that a class is shown before it is graded.

#include <vector>

#include "core/lizards/marking/tiered_suite.hpp"

namespace sightline::lizards {

/// A few small cases with their answers, of the algorithms that the requested suite has. They do
/// not depend on its seed, and no suite in tiers has any of their nurseries.
std::vector<KnownCase> sample_cases(const TieredRequest& request);

}  // namespace sightline::lizards
