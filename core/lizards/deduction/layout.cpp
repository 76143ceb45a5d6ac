#include "core/lizards/deduction/layout.hpp"

#include <cassert>

#include "core/lizards/search/board/segments.hpp"

namespace sightline::lizards::deduction {

std::vector<Square> squares_of(const Cells& cells) {
  std::vector<Square> squares;
  for (const CellId cell : cells) squares.push_back(square_of(cell));
  return squares;
}

Layout::Layout(const Nursery& nursery) : side_(nursery.rows()) {
  assert(side_ <= kLargestSide);
  const Segments segments(nursery);
  for (Segment segment = 0; segment < segments.size(); ++segment) {
    Cells cells;
    segments.for_each_cell(segment, [&](Square cell) { cells.insert(id_of(cell)); });
    for (const CellId cell : cells) seen_[cell] = seen_[cell] | cells;
    const int axis = segments.direction_of(segment);
    if (axis > Columns) continue;
    const auto stretch = static_cast<Stretch>(segment);
    for (const CellId cell : cells) through_[axis][cell] = stretch;
    stretches_[axis].insert(stretch);
    stretch_cells_.push_back(cells);
    cells_ = cells_ | cells;
  }
}

}  // namespace sightline::lizards::deduction
