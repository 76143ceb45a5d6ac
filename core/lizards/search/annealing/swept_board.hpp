#pragma once

// A safe placement, kept so that a sweep down the rows can tell for 64 cells at once how many
// lizards see each. Nearly all cells of a good placement are seen twice or more and are no use to
// annealing, so skipping them fast is most of its speed.
//
// Marking every cell that a lizard sees would make moves slow. Instead a lizard marks only the top
// cell of its column and diagonal segments, and the sweep carries those marks down from row to row,
// shifting them for the diagonals and dropping them at trees.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/lizards/search/segments.hpp"

namespace sightline::lizards {

class SweptBoard {
 public:
  /// The lizards that see a cell.
  struct Rivals {
    std::array<Square, kDirections> squares;
    int count = 0;
  };

  explicit SweptBoard(SharedSegments segments);

  int side() const { return side_; }
  int words_per_row() const { return words_per_row_; }
  int row() const { return row_; }
  std::uint32_t size() const { return size_; }
  std::uint64_t bytes() const;

  /// One bit a cell, row by row.
  const std::vector<Word>& lizard_bits() const { return lizards_; }
  std::vector<Square> squares_of(const std::vector<Word>& bits) const;

  /// Moves the sweep down a row, or from the last row to the first.
  void next_row() {
    row_ = row_ + 1 == side() ? 0 : row_ + 1;
    const Word keep = row_ == 0 ? 0 : ~Word{0};
    const Block* blocks = &blocks_[index_of(row_, 0)];
    Word from_left = 0;
    for (int word = 0; word < words_per_row_; ++word) {
      auto& [column, falling, rising] = carried_[word];
      const Block& block = blocks[word];
      const Word clear = block.clear & keep;
      const Word from_right = carried_[word + 1][2] << (kWordBits - 1);
      const Word to_right = falling >> (kWordBits - 1);
      column = (column & clear) | block.marks[1];
      falling = (((falling << 1) | from_left) & clear) | block.marks[2];
      rising = (((rising >> 1) | from_right) & clear) | block.marks[3];
      from_left = to_right;
    }
  }

  /// The first column of the sweep's row, from `column` on, where a lizard may go and at most
  /// `Times` others see it. If there is none before `end`, the answer is `end` or more.
  template <int Times>
  int next_seen_at_most(int column, int end) const {
    Word wanted = ~(bit_of(column) - 1);
    for (unsigned word = column / kWordBits; word * kWordBits < static_cast<unsigned>(end);
         ++word) {
      const Word cells = seen_at_most<Times>(word) & wanted;
      if (cells != 0) return static_cast<int>(word * kWordBits) + std::countr_zero(cells);
      wanted = ~Word{0};
    }
    return end;
  }

  /// True if a lizard may go there, and none is.
  bool is_vacant(Square square) const {
    const std::size_t index = index_of(square);
    return (blocks_[index].allowed & ~lizards_[index] & bit_of(square.column)) != 0;
  }

  Rivals rivals(const Crossing& crossing) const {
    Rivals found;
    for (const Segment segment : crossing) {
      const Holder holder = holders_[segment];
      found.squares[found.count] = {holder.row, holder.column};
      found.count += int{holder.row != kNobody.row};
    }
    return found;
  }

  Crossing through(Square square) const { return segments_->through(square); }
  Segments::Extent extent(Segment segment) const { return segments_->extent(segment); }

  /// Nobody may see `square`.
  void add(Square square, const Crossing& crossing) {
    flip(square, crossing,
         {static_cast<std::uint16_t>(square.row), static_cast<std::uint16_t>(square.column)});
    ++size_;
  }
  void remove(Square square) {
    flip(square, through(square), kNobody);
    --size_;
  }

  /// Keeps lizards from moving to `square`.
  void forbid(Square square) { block_at(square).allowed &= ~bit_of(square.column); }

 private:
  /// 64 cells of a row.
  struct Block {
    Word clear = 0;    ///< No tree.
    Word allowed = 0;  ///< Nor anything else against a lizard.
    /// Taken segments: all the cells of a row's, and the top cell of the others.
    std::array<Word, kDirections> marks{};
  };
  struct Holder {
    std::uint16_t row;
    std::uint16_t column;
  };
  static constexpr Holder kNobody{UINT16_MAX, UINT16_MAX};

  static Word bit_of(unsigned column) { return Word{1} << (column % kWordBits); }
  std::size_t index_of(unsigned row, unsigned word) const { return (row * words_per_row_) + word; }
  std::size_t index_of(Square square) const {
    return index_of(square.row, static_cast<unsigned>(square.column) / kWordBits);
  }
  Block& block_at(Square square) { return blocks_[index_of(square)]; }

  template <int Times>
  Word seen_at_most(unsigned word) const {
    const Block& block = blocks_[index_of(row_, word)];
    const auto [column, falling, rising] = carried_[word];
    const Word row = block.marks[kRow];
    const Word once = row | column | falling | rising;
    const Word twice = (row & column) | (falling & rising) | ((row | column) & (falling | rising));
    return block.allowed & ~(Times == 0 ? once : twice);
  }

  /// Calls `visit(block, bits)` for the cells of a row segment.
  template <typename Visit>
  void for_each_block(Segments::Extent extent, Visit visit) {
    const unsigned last = extent.column + extent.length - 1U;
    Block* block = &block_at({extent.row, extent.column});
    Word bits = ~(bit_of(extent.column) - 1);
    for (unsigned word = extent.column / kWordBits; word < last / kWordBits; ++word) {
      visit(*block++, bits);
      bits = ~Word{0};
    }
    visit(*block, bits & ((bit_of(last) << 1) - 1));
  }

  void flip(Square square, const Crossing& crossing, Holder holder) {
    lizards_[index_of(square)] ^= bit_of(square.column);
    for (const Segment segment : crossing) holders_[segment] = holder;
    for_each_block(segments_->extent(crossing[kRow]),
                   [](Block& block, Word bits) { block.marks[kRow] ^= bits; });
    for (int direction = 1; direction < kDirections; ++direction) {
      const Segments::Extent extent = segments_->extent(crossing[direction]);
      block_at({extent.row, extent.column}).marks[direction] ^= bit_of(extent.column);
      // The sweep has already picked up the mark of a segment that crosses its row.
      const int down = row_ - extent.row;
      const auto crosses = Word{static_cast<unsigned>(down) < extent.length};
      const unsigned column = (extent.column + (down * kStepAlong[direction].column)) & -crosses;
      carried_[column / kWordBits][direction - 1] ^= crosses << (column % kWordBits);
    }
  }

  SharedSegments segments_;
  int side_;
  int words_per_row_;
  int row_ = 0;
  std::uint32_t size_ = 0;
  std::vector<Block> blocks_;
  std::vector<Word> lizards_;
  std::vector<Holder> holders_;
  /// For each word of the sweep's row, and a spare: its cells in taken columns and diagonals.
  std::vector<std::array<Word, kDirections - 1>> carried_;
};

}  // namespace sightline::lizards
