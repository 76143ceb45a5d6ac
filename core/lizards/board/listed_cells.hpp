#pragma once

// Some cells of a nursery and their segments, in tables whose size depends on those cells alone.

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/packed_lists.hpp"
#include "core/lizards/board/directions.hpp"

namespace sightline::lizards {

/// A cell on which a lizard may go. A list of them in reading order tells who sees whom, without
/// the nursery.
struct OpenCell {
  std::uint16_t row = 0;
  std::uint16_t column = 0;
  /// A bit for each direction in which no earlier open cell sees this one. In any other direction,
  /// it shares a segment with the open cell before it on its line.
  std::uint8_t starts = 0;

  /// `is_first(direction)` tells whether `cell` is the first open cell of that segment.
  static OpenCell at(Square cell, auto is_first) {
    unsigned starts = 0;
    for (int direction = 0; direction < kDirections; ++direction) {
      starts |= unsigned{is_first(direction)} << direction;
    }
    return {static_cast<std::uint16_t>(cell.row), static_cast<std::uint16_t>(cell.column),
            static_cast<std::uint8_t>(starts)};
  }

  Square square() const { return {row, column}; }
};

struct ListedCells {
  /// An estimate of the bytes that each cell takes here, in `Segments` and in a search's tables.
  static constexpr std::uint64_t kBytesPerCell = 100;

  /// `cells` are in reading order. With each, they have every open cell that it sees.
  explicit ListedCells(std::span<const OpenCell> cells);

  /// The index of a cell, which must be listed.
  std::uint32_t index_of(Square cell) const {
    const auto found = std::ranges::lower_bound(squares, cell);
    assert(found != squares.end() && *found == cell);
    return static_cast<std::uint32_t>(found - squares.begin());
  }

  std::vector<Square> squares;
  std::vector<Crossing> crossings;  ///< The segments through each of `squares`.
  PackedLists members;              ///< The indices of each segment's cells, in rising order.
  /// The first segment of each direction, and then the number of segments.
  std::array<Segment, kDirections + 1> first{};
};

}  // namespace sightline::lizards
