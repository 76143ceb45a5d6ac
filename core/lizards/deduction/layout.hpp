#pragma once

#include <array>
#include <vector>

#include "core/lizards/deduction/small_set.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards::deduction {

inline constexpr int kLargestSide = 16;

/// Cells are numbered in reading order.
using CellId = int;
using Cells = SmallSet;

constexpr CellId id_of(Square cell) {
  return (cell.row * kLargestSide) + cell.column;
}
constexpr Square square_of(CellId cell) {
  return {cell / kLargestSide, cell % kLargestSide};
}
std::vector<Square> squares_of(const Cells& cells);

/// A segment of a row or of a column, under the name that players know. Those of rows come first.
using Stretch = int;

enum Axis : int { Rows, Columns };
inline constexpr std::array kAxes = {Rows, Columns};

/// What the trees of a nursery decide: its stretches, and which cells see each other.
class Layout {
 public:
  /// The nursery's side is at most `kLargestSide`.
  explicit Layout(const Nursery& nursery);

  int side() const { return side_; }
  /// Those without a tree.
  const Cells& cells() const { return cells_; }
  const Cells& cells_of(Stretch stretch) const { return stretch_cells_[stretch]; }
  /// The cell itself is one of them.
  const Cells& seen_from(CellId cell) const { return seen_[cell]; }

  const SmallSet& stretches(Axis axis) const { return stretches_[axis]; }
  Axis axis_of(Stretch stretch) const {
    return stretches_[Rows].contains(stretch) ? Rows : Columns;
  }
  Stretch through(CellId cell, Axis axis) const { return through_[axis][cell]; }

 private:
  int side_;
  Cells cells_;
  std::vector<Cells> stretch_cells_;
  std::array<SmallSet, kAxes.size()> stretches_;
  std::array<Cells, Cells::kCapacity> seen_;
  std::array<std::array<Stretch, Cells::kCapacity>, kAxes.size()> through_{};
};

}  // namespace sightline::lizards::deduction
