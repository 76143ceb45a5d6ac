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
  /// Whether it turns back when fewer row segments are left than lizards to place.
  bool counts_segments = false;
  /// Whether it goes on after a placement. It then costs the most that a DFS down the rows can,
  /// whichever cell of a segment that DFS tries first.
  bool finds_all = false;
};

struct PlainCost {
  bool gave_up = false;
  std::uint64_t boards = 0;  ///< The safe boards that were met, the empty one included.
  /// The same, by their number of lizards. The last entry is not 0.
  std::vector<std::uint64_t> boards_with;

  std::uint32_t most_lizards() const { return static_cast<std::uint32_t>(boards_with.size() - 1); }
};

/// A row is held in one word, so no larger nursery can be measured.
inline constexpr int kLargestPlainSide = 32;

/// The nursery must have no given lizards.
PlainCost plain_search(const Nursery& nursery, const PlainLimits& limits);

/// A row segment holds one lizard at most, so no more lizards than this fit.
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
