#include "core/lizards/random_trees.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace sightline::lizards {

Nursery random_trees(int side, int percent, std::uint64_t seed) {
  Nursery nursery(side, side);
  Random random(seed);
  auto cells_left = static_cast<std::uint32_t>(nursery.cells().size());
  auto trees_left = static_cast<std::uint32_t>(
      ((std::uint64_t{cells_left} * std::clamp(percent, 0, 100)) + 50) / 100);
  // Selection sampling: an exact count in one pass, with every set of cells as likely as another.
  for (Cell& cell : nursery.cells()) {
    if (random.chance(trees_left, cells_left--)) {
      cell = Cell::Tree;
      --trees_left;
    }
  }
  return nursery;
}

}  // namespace sightline::lizards
