#pragma once

// Places on a board, and boards of any kind of cell.

#include <compare>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <vector>

namespace sightline {

/// A place on a board. Counts from 0 in the code, and from 1 wherever a person sees it.
struct Square {
  int row = 0;
  int column = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
};

/// The square as people write it: "(1,1)" is the top left.
std::string to_string(Square square);

/// A rectangle of cells, stored in reading order.
template <typename Cell>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int columns, Cell fill = {})
      : rows_(rows), columns_(columns), cells_(static_cast<std::size_t>(rows) * columns, fill) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  bool contains(Square square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }

  Cell& operator[](Square square) { return cells_[index_of(square)]; }
  const Cell& operator[](Square square) const { return cells_[index_of(square)]; }

  std::span<Cell> cells() { return cells_; }
  std::span<const Cell> cells() const { return cells_; }
  std::span<Cell> row(int row) { return cells().subspan(index_of({row, 0}), columns_); }
  std::span<const Cell> row(int row) const { return cells().subspan(index_of({row, 0}), columns_); }

  std::size_t index_of(Square square) const {
    return (static_cast<std::size_t>(square.row) * columns_) + square.column;
  }
  Square square_at(std::size_t index) const {
    return {static_cast<int>(index / columns_), static_cast<int>(index % columns_)};
  }

  /// The first column from `from` on at which a row holds `cell`, or else `columns()`. It is for
  /// cells of one byte, which memchr skips many at a time.
  int next_in_row(Cell cell, Square from) const
    requires(sizeof(Cell) == 1)
  {
    const Cell* const start = row(from.row).data();
    const void* const found =
        std::memchr(start + from.column, static_cast<int>(cell), columns_ - from.column);
    return found == nullptr ? columns_ : static_cast<int>(static_cast<const Cell*>(found) - start);
  }
  /// Calls `visit(square)` for each square of a row that holds `cell`, from left to right.
  template <typename Visit>
  void for_each_in_row(Cell cell, int row, Visit visit) const {
    for (int column = next_in_row(cell, {row, 0}); column < columns_;
         column = next_in_row(cell, {row, column + 1})) {
      visit(Square{row, column});
    }
  }

  /// Every square that holds `cell`, in reading order.
  std::vector<Square> find_all(const Cell& cell) const {
    std::vector<Square> found;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (cells_[index] == cell) found.push_back(square_at(index));
    }
    return found;
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<Cell> cells_;
};

}  // namespace sightline
