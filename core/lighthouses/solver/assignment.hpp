#pragma once

// A partial assignment. A lighthouse only ever counts a whole row plus a whole column, so besides
// the cells it keeps, for each line, the fewest and the most ships that the line can end up with.
// Every change goes on a trail, so that it can be taken back.

#include <span>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/limits.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// A row or a column. The rows are numbered first, then the columns.
using LineId = int;

/// A set of positions along one row or column. Its capacity is one more than the longest line, so
/// that looking just past the end of a line is safe.
using LineBits = BitSet<kProgramLimits.sea_side + 1>;

/// The most ships that fit, without touching, on a set of positions along one line. Each run of
/// neighbouring positions takes a ship on every other one, from its start.
inline int room_on(const LineBits& places) {
  constexpr Word kEven = 0x5555555555555555;
  int ships = 0;
  Word taken = 0;
  for (Word open : places.words()) {
    open &= ~(taken >> kLastBit);
    taken = 0;
    if (open == 0) continue;
    // Finds the runs of set bits that start at an even position: adding a run's lowest bit to it
    // carries through the whole run, and so clears it.
    const Word starts = open & ~(open << 1);
    const Word even_runs = open & ~(open + (starts & kEven));
    taken = (even_runs & kEven) | (open & ~even_runs & ~kEven);
    ships += static_cast<int>(count_bits(taken));
  }
  return ships;
}

/// The fewest and the most ships that a row, a column or the whole sea may hold.
struct Bounds {
  int least = 0;
  int most = 0;

  bool settled() const { return least == most; }
};

struct LineState {
  LineBits open;
  int open_count = 0;
  int ships = 0;  ///< The ships placed on this row or column so far.
  Bounds total;   ///< The fewest and most ships that the line can end up with, counting `ships`.

  /// The ships already on the line, plus the most that still fit on its open cells.
  int capacity() const { return ships + (open_count == 0 ? 0 : room_on(open)); }
};

class Assignment {
 public:
  struct Checkpoint {
    std::size_t cells = 0;
    std::size_t bounds = 0;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
  };

  /// Starts with every cell undecided.
  Assignment(int rows, int columns) : marks_(rows, columns) {
    lines_.assign(rows, {LineBits::up_to(columns), columns, 0, {0, columns}});
    lines_.insert(lines_.end(), columns, {LineBits::up_to(rows), rows, 0, {0, rows}});
    sums_.fill({0, rows * columns});
    cell_trail_.reserve(marks_.cells().size());
    bounds_trail_.reserve(4 * lines_.size());
  }

  const Marks& marks() const { return marks_; }
  int open_count() const { return static_cast<int>(marks_.cells().size() - cell_trail_.size()); }
  int ships() const { return ships_; }

  int line_count() const { return static_cast<int>(lines_.size()); }
  const LineState& line(LineId id) const { return lines_[id]; }
  bool is_row(LineId id) const { return id < marks_.rows(); }
  LineId column_line(int column) const { return marks_.rows() + column; }
  Square cell_on(LineId id, int place) const {
    return is_row(id) ? Square{id, place} : Square{place, id - marks_.rows()};
  }
  /// The column that crosses the row `id`, or the row that crosses the column `id`, at `place`.
  LineId crossing(LineId id, int place) const { return is_row(id) ? column_line(place) : place; }
  /// The column of `cell` if `id` is a row, and otherwise its row.
  LineId other_line(LineId id, Square cell) const {
    return is_row(id) ? column_line(cell.column) : cell.row;
  }
  /// The bounds of all the rows added up if `id` is a row, and otherwise of all the columns.
  Bounds sum_of_lines_like(LineId id) const { return sums_[is_row(id) ? 0 : 1]; }

  /// Marks a cell, which must be open.
  void settle(Square cell, CellMark mark) {
    marks_[cell] = mark;
    cell_trail_.push_back(cell);
    count(cell, mark, 1);
  }

  void set_total(LineId id, Bounds total) {
    bounds_trail_.push_back({id, lines_[id].total});
    replace_total(id, total);
  }

  Checkpoint checkpoint() const { return {cell_trail_.size(), bounds_trail_.size()}; }

  std::span<const Square> settled_since(Checkpoint checkpoint) const {
    return std::span(cell_trail_).subspan(checkpoint.cells);
  }

  void restore(Checkpoint checkpoint) {
    for (; cell_trail_.size() > checkpoint.cells; cell_trail_.pop_back()) {
      count(cell_trail_.back(), marks_[cell_trail_.back()], -1);
      marks_[cell_trail_.back()] = CellMark::Open;
    }
    for (; bounds_trail_.size() > checkpoint.bounds; bounds_trail_.pop_back()) {
      replace_total(bounds_trail_.back().line, bounds_trail_.back().total);
    }
  }

 private:
  struct OldBounds {
    LineId line;
    Bounds total;
  };

  void count(Square cell, CellMark mark, int change) {
    LineState& row = lines_[cell.row];
    LineState& column = lines_[column_line(cell.column)];
    row.open.flip(cell.column);
    column.open.flip(cell.row);
    row.open_count -= change;
    column.open_count -= change;
    if (mark != kShip) return;
    row.ships += change;
    column.ships += change;
    ships_ += change;
  }

  void replace_total(LineId id, Bounds total) {
    Bounds& sum = sums_[is_row(id) ? 0 : 1];
    sum.least += total.least - lines_[id].total.least;
    sum.most += total.most - lines_[id].total.most;
    lines_[id].total = total;
  }

  Marks marks_;
  std::vector<LineState> lines_;
  std::array<Bounds, 2> sums_;
  int ships_ = 0;
  std::vector<Square> cell_trail_;
  std::vector<OldBounds> bounds_trail_;
};

}  // namespace sightline::lighthouses
