#include "core/lizards/marking/plain_search.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <utility>

namespace sightline::lizards {
namespace {

/// A set of cells of one row: bit 0 is the leftmost.
using Cells = std::uint32_t;

/// The cells of a row that are seen from the rows above, by direction.
struct Seen {
  Cells down = 0;
  Cells down_right = 0;
  Cells down_left = 0;

  Cells any() const { return down | down_right | down_left; }
  Seen with(Cells lizard) const { return {down | lizard, down_right | lizard, down_left | lizard}; }
  /// The cells that are seen in the next row down. Sight passes only through the `open` cells of
  /// this row, those without a tree.
  Seen below(Cells open) const {
    return {down & open, (down_right & open) << 1, (down_left & open) >> 1};
  }
};

class PlainSearch {
 public:
  PlainSearch(const Nursery& nursery, const PlainLimits& limits)
      : limits_(limits), side_(nursery.rows()) {
    assert(side_ <= kLargestPlainSide);
    for (int row = side_ - 1; row >= 0; --row) {
      Cells open = 0;
      for (int column = 0; column < side_; ++column) {
        open |= Cells{nursery[{row, column}] == Cell::Empty} << column;
      }
      open_[row] = open;
      std::uint32_t segments = segments_from_row_[row + 1];
      for (Cells ends = open & ~(open >> 1); ends != 0; ends &= ~std::bit_floor(ends)) {
        up_to_segment_[++segments] = (std::bit_floor(ends) << 1) - 1;
      }
      segments_from_row_[row] = segments;
    }
  }

  std::uint32_t row_segments() const { return segments_from_row_[0]; }

  PlainCost run() && {
    cost_.boards_with.resize(std::size_t{row_segments()} + 1);
    visit(0, 0, open_[0], {});
    while (cost_.most_lizards() > 0 && cost_.boards_with.back() == 0) cost_.boards_with.pop_back();
    return std::move(cost_);
  }

 private:
  /// Visits a board of `lizards` lizards, and then the boards that add to it. The next lizard goes
  /// on one of the `untried` cells of `row`, or in a later row. Returns whether the search is over.
  bool visit(std::uint32_t lizards, int row, Cells untried, Seen seen) {
    cost_.gave_up = cost_.boards == limits_.boards;
    if (cost_.gave_up) return true;
    ++cost_.boards;
    ++cost_.boards_with[lizards];
    if (lizards == limits_.wanted) return !limits_.finds_all;
    const std::uint32_t segments_needed = limits_.counts_segments ? limits_.wanted - lizards : 0;
    while (row < side_ && segments_from_row_[row] >= segments_needed) {
      untried &= ~seen.any();
      const bool is_last_row = segments_from_row_[row + 1] < segments_needed;
      const Cells allowed = is_last_row ? up_to_segment_[segments_needed] : ~Cells{0};
      for (; (untried & allowed) != 0; untried &= untried - 1) {
        const Cells lizard = untried & (0 - untried);
        // The carry of the sum runs from the lizard to the end of its segment, and clears it.
        const Cells later_segments = untried & (open_[row] + lizard);
        if (visit(lizards + 1, row, later_segments, seen.with(lizard))) return true;
      }
      seen = seen.below(open_[row]);
      untried = open_[++row];
    }
    return false;
  }

  PlainLimits limits_;
  int side_;
  std::array<Cells, kLargestPlainSide + 1> open_{};  ///< For each row, its cells without a tree.
  /// For each row, the number of row segments in it and below it.
  std::array<std::uint32_t, kLargestPlainSide + 1> segments_from_row_{};
  /// For each row segment, numbered backwards from 1 at the bottom right: the cells of its row from
  /// the left edge to the segment's end.
  std::array<Cells, (kLargestPlainSide * kLargestPlainSide / 2) + 1> up_to_segment_{};
  PlainCost cost_;
};

}  // namespace

PlainCost plain_search(const Nursery& nursery, const PlainLimits& limits) {
  return PlainSearch(nursery, limits).run();
}

std::uint32_t row_segments(const Nursery& nursery) {
  return PlainSearch(nursery, {}).row_segments();
}

Nursery in_order(const Nursery& nursery, CellOrder order) {
  const int last = nursery.rows() - 1;
  const auto source_of = [&](int row, int column) -> Square {
    switch (order) {
      case CellOrder::Rows: return {row, column};
      case CellOrder::RowsFromRight: return {row, last - column};
      case CellOrder::Columns: return {column, row};
      case CellOrder::ColumnsFromBottom: return {last - column, row};
      case CellOrder::Backwards: return {last - row, last - column};
    }
    return {};
  };
  Nursery turned = nursery;
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      turned[{row, column}] = nursery[source_of(row, column)];
    }
  }
  return turned;
}

}  // namespace sightline::lizards
