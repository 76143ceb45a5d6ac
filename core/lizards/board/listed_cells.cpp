#include "core/lizards/board/listed_cells.hpp"

#include <numeric>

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

  members.starts.resize(count + 1);
  members.items.resize(kDirections * cells.size());
  for (const Crossing& crossing : crossings) {
    for (const Segment segment : crossing) ++members.starts[segment];
  }
  // Each list is filled backwards, so its entry in `starts` moves from its end to its start.
  std::partial_sum(members.starts.begin(), members.starts.end(), members.starts.begin());
  for (auto index = static_cast<std::uint32_t>(cells.size()); index-- > 0;) {
    for (const Segment segment : crossings[index]) members.items[--members.starts[segment]] = index;
  }
}

}  // namespace sightline::lizards
