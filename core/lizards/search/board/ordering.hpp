#pragma once

// Variable and value ordering: where DFS and BFS branch next. With few segments to spare it is
// fewest choices first (Haralick and Elliott's "fail first"): the segment with the fewest open
// cells. With many to spare it is the least constraining value: a cell that closes few others.

#include <cstdint>

#include "core/lizards/search/board/open_cells.hpp"

namespace sightline::lizards {

struct BranchPoint {
  Segment segment;
  Square cell;  ///< The cheapest open cell of the segment.
};

/// A cell's cost is the number of cells that a lizard there would close.
/// Ranks open cells: the cheapest first, with ties in an order that depends on `salt`. No two cells
/// have the same rank.
inline std::uint64_t rank_of(Square cell, std::uint32_t cost, std::uint32_t salt) {
  const auto place = static_cast<std::uint32_t>((cell.row << 16) | cell.column);
  // Each operation can be undone, so different cells stay different.
  std::uint32_t tie = (place ^ salt) * 0x9E3779B1U;
  tie = (tie ^ (tie >> 15)) * 0x85EBCA6BU;
  return (std::uint64_t{cost} << 32) | tie;
}

/// True while segments are long and there are few to spare, as with n lizards on a bare nursery.
/// Always taking the cheapest cell then crowds the empty rows and columns together until they run
/// out of diagonals, so cost is best ignored: a random choice nearly always gets through.
bool cost_misleads(const Totals& totals, std::uint32_t needed);

/// There must be room for `needed` lizards, at least one. `first_live_row` is a row segment before
/// which none is live, and is moved on to the first that is.
BranchPoint choose_branch_point(const OpenCells& open, std::uint32_t needed,
                                Segment& first_live_row, std::uint32_t salt, Budget& budget);

}  // namespace sightline::lizards
