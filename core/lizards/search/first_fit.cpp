#include "core/lizards/search/first_fit.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/lizards/search/interface/judged.hpp"

namespace sightline::lizards {

Maximum first_fit(const Nursery& nursery, const std::function<bool()>& must_stop) {
  const int side = nursery.rows();
  Nursery board = nursery;
  auto lizards = static_cast<std::uint32_t>(std::ranges::count(nursery.cells(), Cell::Lizard));
  const Grid<std::uint8_t> safe = lizards > 0 ? safe_cells(nursery) : Grid<std::uint8_t>();
  // For each column and diagonal, whether no lizard above looks down it.
  std::vector<std::uint8_t> lines(std::size_t{5} * side, 1);
  std::vector<std::uint8_t> open_cells(side);
  const std::span open(open_cells);
  std::uint32_t row_segments = 0;
  int row = 0;
  for (; row < side && !must_stop(); ++row) {
    const std::span<Cell> cells = board.row(row);
    const std::array starts{lines.data(), &lines[(2 * side) - row], &lines[(3 * side) + row]};
    // Whole rows at a time, without branches, so that the compiler uses vector instructions.
    for (int at = 0; at < side; ++at) open[at] = std::uint8_t{cells[at] != Cell::Tree};
    row_segments += open[0];
    for (int at = 1; at < side; ++at) row_segments += std::uint32_t{open[at] > open[at - 1]};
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
  const auto most_in_the_rest = static_cast<std::uint32_t>((side - row) * ((side + 1) / 2));
  return {judged(nursery, std::move(board), lizards), lizards, row_segments + most_in_the_rest};
}

}  // namespace sightline::lizards
