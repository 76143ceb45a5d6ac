#pragma once

#include <functional>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// Puts a lizard on each cell that is safe, in reading order, and takes the fewest segments of any
/// direction as the upper bound. It needs no tables, so it has an answer while the maximiser is
/// still setting up a large nursery. Any given lizards must be safe from each other.
Maximum first_fit(const Nursery& nursery, const std::function<bool()>& must_stop);

}  // namespace sightline::lizards
