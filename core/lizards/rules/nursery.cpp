#include "core/lizards/rules/nursery.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace sightline::lizards {

std::uint32_t count_of(Cell kind, const Nursery& nursery) {
  // Each row is summed in 16 bits, so that one vector instruction adds many cells at once.
  std::uint32_t count = 0;
  for (int row = 0; row < nursery.rows(); ++row) {
    std::uint16_t in_row = 0;
    for (const Cell cell : nursery.row(row).subspan(nursery.next_in_row(kind, {row, 0}))) {
      in_row += std::uint16_t{cell == kind};
    }
    count += in_row;
  }
  return count;
}

Nursery plant(std::string_view trees) {
  const auto side = static_cast<int>(trees.find('/'));
  Nursery nursery(side, side);
  auto cell = nursery.cells().begin();
  for (const char letter : trees) {
    if (letter != '/') *cell++ = letter == '#' ? Cell::Tree : Cell::Empty;
  }
  return nursery;
}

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
