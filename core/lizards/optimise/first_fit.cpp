#include "core/lizards/optimise/first_fit.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/lizards/board/segments.hpp"
#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {
namespace {

/// The number of segments in the direction that has fewest. A segment starts at each free cell that
/// has a tree or the edge behind it.
std::uint32_t fewest_segments(const Nursery& nursery) {
  const int side = nursery.rows();
  std::array<std::uint32_t, kDirections> segments{};
  std::vector<Cell> above(side + 2, Cell::Tree);
  std::vector<Cell> here = above;
  for (int row = 0; row < side; ++row) {
    std::swap(above, here);
    std::ranges::copy(nursery.row(row), here.begin() + 1);
    for (int direction = 0; direction < kDirections; ++direction) {
      const Square step = kStepAlong[direction];
      const Cell* const behind = &(step.row == 0 ? here : above)[1 - step.column];
      std::uint16_t starts = 0;
      for (int at = 0; at < side; ++at) {
        starts += int{here[at + 1] != Cell::Tree} & int{behind[at] == Cell::Tree};
      }
      segments[direction] += starts;
    }
  }
  return std::ranges::min(segments);
}

}  // namespace

Maximum first_fit(const Nursery& nursery, const std::function<bool()>& must_stop) {
  const int side = nursery.rows();
  const std::uint32_t upper_bound = fewest_segments(nursery);
  Nursery board = nursery;
  auto lizards = static_cast<std::uint32_t>(std::ranges::count(nursery.cells(), Cell::Lizard));
  const Grid<std::uint8_t> safe = lizards > 0 ? safe_cells(nursery) : Grid<std::uint8_t>();
  // For each column and diagonal, whether no lizard above looks down it.
  std::vector<std::uint8_t> lines(std::size_t{5} * side, 1);
  std::vector<std::uint8_t> open_cells(side);
  const std::span open(open_cells);
  for (int row = 0; row < side && !must_stop(); ++row) {
    const std::span<Cell> cells = board.row(row);
    const std::array starts{lines.data(), &lines[(2 * side) - row], &lines[(3 * side) + row]};
    // Whole rows at a time, without branches, so that the compiler uses vector instructions.
    for (int at = 0; at < side; ++at) open[at] = std::uint8_t{cells[at] != Cell::Tree};
    if (!safe.cells().empty()) std::ranges::copy(safe.row(row), open.begin());
    for (std::uint8_t* line : starts) {
      for (int at = 0; at < side; ++at) open[at] &= line[at];
      for (int at = 0; at < side; ++at) line[at] |= std::uint8_t{cells[at] == Cell::Tree};
    }
    for (int at = 0; at < side; ++at) {
      if (open[at] == 0) continue;
      cells[at] = Cell::Lizard;
      ++lizards;
      for (std::uint8_t* line : starts) line[at] = 0;
      at = static_cast<int>(std::find(cells.begin() + at, cells.end(), Cell::Tree) - cells.begin());
    }
  }
  return {judged(nursery, std::move(board), lizards), lizards, upper_bound};
}

}  // namespace sightline::lizards
