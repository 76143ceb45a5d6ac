#pragma once

// All that is known about a puzzle part-way through solving it. A lighthouse only ever counts a
// whole row plus a whole column, so besides the squares the chart keeps, for each line, the fewest
// and the most ships that it can end up with. Every change can be taken back.

#include <span>
#include <vector>

#include "core/lighthouses/sea.hpp"
#include "core/lighthouses/solving/line_bits.hpp"

namespace sightline::lighthouses {

/// Rows are numbered first, then columns.
using LineId = int;

struct Bounds {
  int least = 0;
  int most = 0;

  bool settled() const { return least == most; }
};

struct LineState {
  LineBits open;
  int open_count = 0;
  int ships = 0;  ///< Placed so far.
  Bounds total;   ///< Those placed included.
};

class Chart {
 public:
  struct Checkpoint {
    std::size_t squares = 0;
    std::size_t bounds = 0;
  };

  /// Every square is open.
  Chart(int rows, int columns) : marks_(rows, columns) {
    lines_.assign(rows, {LineBits::first(columns), columns, 0, {0, columns}});
    lines_.insert(lines_.end(), columns, {LineBits::first(rows), rows, 0, {0, rows}});
    sums_.fill({0, rows * columns});
    settled_.reserve(marks_.cells().size());
    old_bounds_.reserve(4 * lines_.size());
  }

  const Marks& marks() const { return marks_; }
  int open_count() const { return static_cast<int>(marks_.cells().size() - settled_.size()); }
  int ships() const { return ships_; }

  int line_count() const { return static_cast<int>(lines_.size()); }
  const LineState& line(LineId id) const { return lines_[id]; }
  bool is_row(LineId id) const { return id < marks_.rows(); }
  LineId column_line(int column) const { return marks_.rows() + column; }
  Square square_on(LineId id, int place) const {
    return is_row(id) ? Square{id, place} : Square{place, id - marks_.rows()};
  }
  /// The line that crosses `id` at `place`.
  LineId crossing(LineId id, int place) const { return is_row(id) ? column_line(place) : place; }
  /// The bounds of all rows, or of all columns, added up.
  Bounds sum_of_lines_like(LineId id) const { return sums_[is_row(id) ? 0 : 1]; }

  /// The square must be open.
  void settle(Square square, Mark mark) {
    marks_[square] = mark;
    settled_.push_back(square);
    count(square, mark, 1);
  }

  void set_total(LineId id, Bounds total) {
    old_bounds_.push_back({id, lines_[id].total});
    replace_total(id, total);
  }

  Checkpoint checkpoint() const { return {settled_.size(), old_bounds_.size()}; }

  std::span<const Square> settled_since(Checkpoint checkpoint) const {
    return std::span(settled_).subspan(checkpoint.squares);
  }

  void restore(Checkpoint checkpoint) {
    for (; settled_.size() > checkpoint.squares; settled_.pop_back()) {
      count(settled_.back(), marks_[settled_.back()], -1);
      marks_[settled_.back()] = Mark::Open;
    }
    for (; old_bounds_.size() > checkpoint.bounds; old_bounds_.pop_back()) {
      replace_total(old_bounds_.back().line, old_bounds_.back().total);
    }
  }

 private:
  struct OldBounds {
    LineId line;
    Bounds total;
  };

  void count(Square square, Mark mark, int change) {
    LineState& row = lines_[square.row];
    LineState& column = lines_[column_line(square.column)];
    row.open.flip(square.column);
    column.open.flip(square.row);
    row.open_count -= change;
    column.open_count -= change;
    if (mark != Mark::Ship) return;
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
  std::vector<Square> settled_;
  std::vector<OldBounds> old_bounds_;
};

}  // namespace sightline::lighthouses
