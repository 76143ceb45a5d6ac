#pragma once

// Where DFS and BFS look next. With segments to spare, the best lizard is the one that closes
// fewest cells. With few or none to spare, it is the one for the segment that is closest to dying.

#include <cstdint>

#include "core/lizards/search/board/open_cells.hpp"

namespace sightline::lizards {

struct BranchPoint {
  Segment segment;
  Square square;  ///< The cheapest open cell of the segment.
};

/// Ranks open cells: the cheapest first, with ties in an order that depends on `salt`. No two cells
/// have the same rank.
inline std::uint64_t rank_of(Square square, std::uint32_t cost, std::uint32_t salt) {
  const auto place = static_cast<std::uint32_t>((square.row << 16) | square.column);
  // Each operation can be undone, so different squares stay different.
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
