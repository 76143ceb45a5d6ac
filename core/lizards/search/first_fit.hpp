#pragma once

#include <functional>

#include "core/lizards/search/interface/outcome.hpp"

namespace sightline::lizards {

/// A lizard on each safe cell, in reading order, with the fewest segments of any direction as the
/// upper bound. It needs no tables, so it is an answer to give while a large nursery is still being
/// set up. Any given lizards must be safe from each other.
Maximum first_fit(const Nursery& nursery, const std::function<bool()>& must_stop);

}  // namespace sightline::lizards
