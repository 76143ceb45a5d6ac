#pragma once

// Measures what a nursery costs a student's plain search, so that a suite can choose nurseries by
// it. The search is depth-first, and adds each lizard on a safe cell later in reading order than
// the last one. It so meets every safe board once, and these are the states of a plain BFS too.

#include <array>
#include <cstdint>
#include <vector>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

struct PlainLimits {
  std::uint32_t wanted = UINT32_MAX;  ///< The number of lizards in a placement.
  std::uint64_t boards = 0;           ///< The search gives up after this many safe boards.
  /// Whether the search turns back when fewer row segments are left than lizards to place.
  bool counts_segments = false;
  /// Whether the search goes on after a placement. It then costs the most that a DFS down the rows
  /// can, whichever cell of a segment that DFS tries first.
  bool finds_all = false;
};

struct PlainCost {
  bool gave_up = false;
  std::uint64_t boards = 0;  ///< The safe boards that were met, the empty one included.
  /// For each number of lizards from 0, how many safe boards with that many were met. The last
  /// entry is not 0.
  std::vector<std::uint64_t> boards_with;

  std::uint32_t most_lizards() const { return static_cast<std::uint32_t>(boards_with.size() - 1); }
};

/// The largest side that `plain_search` takes, since it holds a row in one 32-bit word.
inline constexpr int kLargestPlainSide = 32;

/// Runs the depth-first search, and counts the boards that it meets. The nursery must have no given
/// lizards.
PlainCost plain_search(const Nursery& nursery, const PlainLimits& limits);

/// The number of row segments in the nursery. Each holds one lizard at most, so no more lizards
/// than this fit.
std::uint32_t row_segments(const Nursery& nursery);

/// The orders in which programs go through the cells. One that keeps a stack takes the cell that it
/// pushed last, and so goes through each row, each column or the whole nursery from its far end.
enum class CellOrder : std::uint8_t { Rows, RowsFromRight, Columns, ColumnsFromBottom, Backwards };

inline constexpr std::array kCellOrders = {CellOrder::Rows, CellOrder::RowsFromRight,
                                           CellOrder::Columns, CellOrder::ColumnsFromBottom,
                                           CellOrder::Backwards};

/// The nursery turned or mirrored, so that reading order meets its cells in `order`.
Nursery in_order(const Nursery& nursery, CellOrder order);

}  // namespace sightline::lizards
