#pragma once

// The four directions in which a lizard sees, and the names of the segments that run along them.

#include <array>
#include <cstdint>

#include "core/base/grid.hpp"

namespace sightline::lizards {

inline constexpr int kDirections = 4;
inline constexpr int kRow = 0;
inline constexpr int kColumn = 1;
/// One step along a row, a column, a falling diagonal and a rising one.
inline constexpr std::array<Square, kDirections> kStepAlong{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// The cell that is `steps` further along a direction.
constexpr Square advanced(Square cell, int direction, int steps) {
  const Square step = kStepAlong[direction];
  return {cell.row + (step.row * steps), cell.column + (step.column * steps)};
}

/// How far along its line a cell is: its column on a row, and its row on any other line.
constexpr int place_on_line(Square cell, int direction) {
  return direction == kRow ? cell.column : cell.row;
}

/// A number for the whole row, column or diagonal through `cell`, which is the same for all its
/// cells, whatever trees stand between. It may be negative.
constexpr int line_number(Square cell, int direction) {
  return direction == kRow ? cell.row : cell.column - (cell.row * kStepAlong[direction].column);
}

/// The index of a segment, which is a run of cells between trees. Segments are numbered by
/// direction, so the row segments come first, and those are in reading order.
using Segment = std::uint32_t;

/// The four segments through a cell, by direction.
using Crossing = std::array<Segment, kDirections>;

}  // namespace sightline::lizards
