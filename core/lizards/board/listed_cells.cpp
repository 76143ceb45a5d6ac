#include "core/lizards/board/listed_cells.hpp"

namespace sightline::lizards {

ListedCells::ListedCells(std::span<const OpenCell> cells) : crossings(cells.size()) {
  if (cells.empty()) return;
  squares.reserve(cells.size());
  for (const OpenCell& cell : cells) squares.push_back(cell.square());

  Segment count = 0;
  std::vector<Segment> latest_on_line;
  for (int direction = 0; direction < kDirections; ++direction) {
    const auto line_of = [direction](Square cell) { return line_number(cell, direction); };
    const auto [lowest, highest] = std::ranges::minmax(squares, {}, line_of);
    latest_on_line.resize(line_of(highest) - line_of(lowest) + 1);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      Segment& latest = latest_on_line[line_of(squares[index]) - line_of(lowest)];
      if ((cells[index].starts & (1U << direction)) != 0) latest = count++;
      crossings[index][direction] = latest;
    }
    first[direction + 1] = count;
  }
  members = transposed(crossings, count);
}

}  // namespace sightline::lizards
