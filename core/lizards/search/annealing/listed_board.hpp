#pragma once

// A safe placement on listed cells, for annealing. It has the member functions of `SweptBoard`,
// which describes them. Here a "row" of the sweep is one row segment, and a "column" is the place
// of a cell in that segment's list.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/search/annealing/swept_board.hpp"

namespace sightline::lizards {

class ListedBoard {
 public:
  /// `segments` must be listed, and outlive the board.
  explicit ListedBoard(const Segments& segments)
      : cells_(segments.listed()),
        holders_(segments.size(), kNobody),
        lizards_(words_for(segments.cells())),
        forbidden_(segments.cells()) {
    if (segments.size() > 0) members_ = cells_->members[0];
  }

  int width() const { return static_cast<int>(members_.size()); }
  bool is_on_first_row() const { return row_ == 0; }
  std::int64_t work_of_row() const { return 2 + width(); }
  std::uint32_t size() const { return size_; }
  std::uint64_t bytes() const {
    return (holders_.size() * sizeof(holders_[0])) + forbidden_.size();
  }

  std::span<const Word> lizard_bits() const { return lizards_; }
  std::vector<Square> cells_of(std::span<const Word> bits) const {
    std::vector<Square> cells;
    for (std::uint32_t word = 0; word < bits.size(); ++word) {
      for_each_bit(word, bits[word], [&](int index) { cells.push_back(cells_->squares[index]); });
    }
    return cells;
  }
  std::size_t number_of(Square cell) const { return cells_->index_of(cell); }
  std::size_t numbers() const { return cells_->squares.size(); }

  void next_row() {
    row_ = row_ + 1 >= cells_->first[kRow + 1] ? 0 : row_ + 1;
    if (!holders_.empty()) members_ = cells_->members[row_];
  }

  Square cell_at(int column) const { return cells_->squares[members_[column]]; }

  template <int Times>
  int next_seen_at_most(int column, int end) const {
    while (column < end &&
           times_seen(column) + (kDirections * forbidden_[members_[column]]) > Times) {
      ++column;
    }
    return column;
  }
  bool is_vacant(int column) const {
    return forbidden_[members_[column]] == 0 && holders_[row_] != members_[column];
  }
  int times_seen(int column) const {
    int times = 0;
    for (const Segment segment : crossing_at(column)) times += int{holders_[segment] != kNobody};
    return times;
  }
  Attackers attackers(int column) const {
    Attackers found;
    for (const Segment segment : crossing_at(column)) {
      if (holders_[segment] != kNobody)
        found.cells[found.count++] = cells_->squares[holders_[segment]];
    }
    return found;
  }
  LinePieces::Span row_segment_at(int /*column*/) const { return {0, width()}; }

  void take(int column) {
    for (const Segment segment : crossing_at(column)) {
      if (holders_[segment] == kNobody) continue;
      flip(holders_[segment], kNobody);
      --size_;
    }
    flip(members_[column], members_[column]);
    ++size_;
  }

  void set_lizards(std::span<const Word> bits) {
    std::ranges::fill(holders_, kNobody);
    std::ranges::fill(lizards_, 0);
    size_ = 0;
    for (std::uint32_t word = 0; word < bits.size(); ++word) {
      for_each_bit(word, bits[word], [this](std::uint32_t index) {
        flip(index, index);
        ++size_;
      });
    }
  }

  void forbid(Square cell) { forbidden_[cells_->index_of(cell)] = 1; }

 private:
  static constexpr std::uint32_t kNobody = UINT32_MAX;

  const Crossing& crossing_at(int column) const { return cells_->crossings[members_[column]]; }
  /// Adds or removes the lizard on cell `index`, whose segments are then held by `holder`.
  void flip(std::uint32_t index, std::uint32_t holder) {
    flip_bit(lizards_, index);
    for (const Segment segment : cells_->crossings[index]) holders_[segment] = holder;
  }

  const ListedCells* cells_;
  Segment row_ = 0;
  std::span<const std::uint32_t> members_;  ///< The cells of `row_`.
  /// For each segment, the index of the cell of its lizard, or `kNobody`.
  UnsharedVector<std::uint32_t> holders_;
  UnsharedVector<Word> lizards_;
  std::vector<std::uint8_t> forbidden_;
  std::uint32_t size_ = 0;
};

}  // namespace sightline::lizards
