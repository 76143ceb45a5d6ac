#pragma once

// A puzzle partway through a game, as the deductions see it. They reason only about the segments of
// rows and columns, which the hints call stretches.

#include <array>
#include <optional>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lizards/board/sight_graph.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards::deduction {

/// The deductions work on nurseries up to this side.
inline constexpr int kLargestSide = 16;

/// All the free cells of a nursery, and its segments.
using Layout = SightGraph<kLargestSide * kLargestSide>;
Layout layout_of(const Nursery& nursery);

/// A cell, by its number in the layout.
using CellId = int;
using Cells = Layout::Cells;
/// A segment of a row or a column, by its number in the layout.
using SegmentId = int;
using SegmentSet = BitSet<Cells::kCapacity>;

/// The directions that the deductions count segments in.
inline constexpr std::array kAxes = {kRow, kColumn};

/// A board partway through a game. A cell is open if it has no cross and no lizard sees it.
class Position {
 public:
  /// The position before any move, or nothing if the task's given lizards or its number of segments
  /// rule out a placement. `layout` is of the task's nursery, and must outlive the position and its
  /// copies.
  static std::optional<Position> start(const Layout& layout, const Task& task);

  const Layout& layout() const { return *layout_; }
  const Cells& lizards() const { return lizards_; }
  const Cells& open() const { return open_; }
  Cells open_in(SegmentId segment) const { return open_ & layout_->cells_of(segment); }
  int lizards_left() const { return lizards_left_; }

  /// The unfilled segments: those that are known to need a lizard, and have none yet.
  const SegmentSet& unfilled() const { return unfilled_; }
  /// Of the segments that still need a lizard, the first with the fewest open cells.
  std::optional<SegmentId> tightest() const;

  bool can_place(CellId cell) const { return lizards_left_ > 0 && open_.contains(cell); }
  void place(CellId cell);
  void cross(const Cells& cells) { open_ = open_ - cells; }
  void cross(CellId cell) { open_.erase(cell); }

  /// A segment holds at most one lizard. So if the rows, or the columns, have just as many segments
  /// with an open cell as there are lizards left, each of those needs one, and this notes them as
  /// unfilled. Returns false if there are fewer.
  bool count_segments();

 private:
  Position(const Layout& layout, int lizards)
      : layout_(&layout), open_(layout.all()), lizards_left_(lizards) {}

  const Layout* layout_;
  Cells open_;
  Cells lizards_;
  SegmentSet unfilled_;
  int lizards_left_;
  /// For rows and for columns: whether every segment with an open cell is known to need a lizard.
  std::array<bool, kAxes.size()> is_axis_full_{};
};

/// The lizards of a placement that agrees with the position, by backtracking in a random order. If
/// it returns nothing and the budget is not spent, no placement exists. Any change to its order or
/// to the work that it charges changes which puzzle a seed makes.
std::optional<Cells> complete(Position position, Budget& budget, Random random = Random(1));

}  // namespace sightline::lizards::deduction
