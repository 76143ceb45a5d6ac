#pragma once

#include <cstdint>

#include "core/lizards/nursery.hpp"

namespace sightline::lizards {

/// A nursery with trees on `percent` (0 to 100) of its cells, to the nearest cell. A seed gives the
/// same nursery everywhere, and raising `percent` only adds trees to it.
Nursery random_trees(int side, int percent, std::uint64_t seed);

}  // namespace sightline::lizards
