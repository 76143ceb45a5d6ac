#pragma once

// Variable and value ordering: where DFS and BFS branch next. With few segments to spare it is
// fewest choices first (Haralick and Elliott's "fail first"): the segment with the fewest open
// cells. With many to spare it is the least constraining value: a cell that closes few others.

#include <cstdint>

#include "core/lizards/board/open_cells.hpp"

namespace sightline::lizards {

struct BranchPoint {
  Segment segment;
  Square cell;  ///< The open cell of the segment that closes the fewest others.
};

/// A key that sorts open cells by `cost`, which is the number of cells that a lizard there would
/// close. Ties come in an order that depends on `salt`. No two cells have the same rank.
inline std::uint64_t rank_of(Square cell, std::uint32_t cost, std::uint32_t salt) {
  const auto place = static_cast<std::uint32_t>((cell.row << 16) | cell.column);
  // Each step of this hash is reversible, so no two cells get the same `tie`.
  std::uint32_t tie = (place ^ salt) * 0x9E3779B1U;
  tie = (tie ^ (tie >> 15)) * 0x85EBCA6BU;
  return (std::uint64_t{cost} << 32) | tie;
}

/// Whether to try cells in random order, and not those that close the fewest others first. True
/// while segments are long and nearly all need a lizard, as with n lizards on a bare nursery.
/// Always closing the fewest cells then crowds the empty rows and columns together until they run
/// out of diagonals, while a random choice nearly always gets through.
bool cost_misleads(const Totals& totals, std::uint32_t needed);

/// Where to place the next of `needed` lizards. At least one is needed, and there must be room for
/// them. The search for a row segment with an open cell starts at `first_live_row`, which is moved
/// on to the one that it finds.
BranchPoint choose_branch_point(const OpenCells& open, std::uint32_t needed,
                                Segment& first_live_row, std::uint32_t salt, Budget& budget);

}  // namespace sightline::lizards
