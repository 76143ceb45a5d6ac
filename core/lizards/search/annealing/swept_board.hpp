#pragma once

// A safe placement, kept so that a sweep down the rows can tell for 64 cells at once how many
// lizards see each. Nearly all cells of a good placement are seen twice or more and are no use to
// annealing, so skipping them fast is most of its speed.
//
// Marking every cell that a lizard sees would make moves slow. Instead a lizard marks only the
// first cell of each of its segments. The sweep spreads those marks along its row, and carries them
// down from row to row, shifting them for the diagonals and dropping them at trees.

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/unshared.hpp"
#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

/// Trees and lizards as bits along every row, column and diagonal, so that the ends of a segment
/// and the lizard in it are a bit scan away.
///
/// Tables by segment number would tell the same, but they keep each line apart from its neighbours,
/// and a sweep across a large nursery would then miss the cache at every step. Here lines are cut
/// into pieces of 64 cells, and the pieces that cross the same rows lie side by side.
class LinePieces {
 public:
  /// The places of a segment on its line: columns for a row, and rows for the other directions.
  struct Span {
    int first;
    int end;
  };

  explicit LinePieces(const Segments& segments);

  std::uint64_t bytes() const { return pieces_.size() * sizeof(Piece); }

  /// The segment through `cell`, which must not be a tree.
  Span segment_at(Square cell, int direction) const {
    const Piece& piece = pieces_[index_of(cell, direction)];
    const unsigned place = place_on_line(cell, direction);
    const Word before = ~piece.clear & (bit_of(place) - 1);
    const Word after = ~piece.clear & -bit_of(place);
    // Each scan gets an extra set bit, like a tree just outside the word. That saves a test for an
    // empty word, a branch that the processor could not predict.
    const int first = kLastBit - std::countl_zero((before << 1) | 1);
    const int end = 1 + std::countr_zero((after >> 1) | bit_of(kLastBit));
    const int base = static_cast<int>(place - (place % kWordBits));
    return {base + first - (piece.cells_before & -int{before == 0}),
            base + end + (piece.cells_after & -int{after == 0})};
  }

  /// The lizard in the segment through `cell`. There must be one.
  Square lizard_in_segment_at(Square cell, int direction) const {
    int place = segment_at(cell, direction).first;
    for (;; place = (place | kLastBit) + 1) {
      const Piece& piece = pieces_[index_of(moved_to(cell, direction, place), direction)];
      if (const Word ahead = piece.lizards >> (place & kLastBit); ahead != 0) {
        return moved_to(cell, direction, place + std::countr_zero(ahead));
      }
    }
  }

  void flip_lizard(Square cell, int direction) {
    pieces_[index_of(cell, direction)].lizards ^= bit_of(place_on_line(cell, direction));
  }

  /// The cell on the same row, column or diagonal as `cell` whose `place_on_line` is `place`.
  static Square moved_to(Square cell, int direction, int place) {
    return advanced(cell, direction, place - place_on_line(cell, direction));
  }

 private:
  struct Piece {
    Word clear = 0;  ///< A bit for each cell that is on the board and has no tree.
    Word lizards = 0;
    /// If the piece's first segment began in an earlier piece: how many of its cells lie before
    /// this piece.
    std::uint16_t cells_before = 0;
    /// If the piece's last segment goes on in a later piece: how many of its cells lie after this
    /// piece.
    std::uint16_t cells_after = 0;
  };

  std::uint32_t index_of(Square cell, int direction) const {
    const unsigned place = place_on_line(cell, direction);
    // A piece is filed under the column at which its line enters its band of 64 rows. That column
    // may be off the board.
    const int entry =
        direction == kRow
            ? cell.row
            : cell.column - (kStepAlong[direction].column * static_cast<int>(place % kWordBits));
    return (((place / kWordBits * kDirections) + direction) * pieces_per_band_) + margin_ + entry;
  }

  int margin_;
  std::uint32_t pieces_per_band_;
  UnsharedVector<Piece> pieces_;
};

/// The lizards that see a cell.
struct Attackers {
  std::array<Square, kDirections> cells;
  int count = 0;
};

class SweptBoard {
 public:
  explicit SweptBoard(const Segments& segments);

  /// The number of columns in the sweep's row.
  int width() const { return side_; }
  bool is_on_first_row() const { return row_ == 0; }
  /// The units of `Budget` that passing the sweep's row takes, besides its moves.
  std::int64_t work_of_row() const { return 2 + (2 * words_per_row_); }
  /// The number of lizards on the board, without the given ones.
  std::uint32_t size() const { return size_; }
  std::uint64_t bytes() const;

  /// The lizards, as one bit for each cell, row by row.
  std::span<const Word> lizard_bits() const { return lizards_; }
  std::vector<Square> cells_of(std::span<const Word> bits) const;

  /// A number under `numbers()` that is different for each cell.
  std::size_t number_of(Square cell) const {
    return (static_cast<std::size_t>(cell.row) * side_) + cell.column;
  }
  std::size_t numbers() const { return number_of({side_, 0}); }

  /// Moves the sweep down a row, or from the last row to the first.
  void next_row() {
    row_ = row_ + 1 == side_ ? 0 : row_ + 1;
    const Word keep = row_ == 0 ? 0 : ~Word{0};
    const std::uint32_t* numbers = &block_numbers_[index_of({row_, 0})];
    Word row_from_left = 0;
    Word falling_from_left = 0;
    for (int word = 0; word < words_per_row_; ++word) {
      auto& [row, column, falling, rising] = sweep_[word].seen;
      const Block block = blocks_[numbers[word]];
      sweep_[word].allowed = block.allowed;
      // Adding one to the first bit of a run of ones clears the whole run.
      row = block.clear & ~(block.clear + (block.marks[kRow] | (row_from_left & block.clear)));
      row_from_left = row >> kLastBit;

      const Word clear = block.clear & keep;
      const Word rising_from_right = sweep_[word + 1].seen[3] << kLastBit;
      const Word falling_to_right = falling >> kLastBit;
      column = (column & clear) | block.marks[1];
      falling = (((falling << 1) | falling_from_left) & clear) | block.marks[2];
      rising = (((rising >> 1) | rising_from_right) & clear) | block.marks[3];
      falling_from_left = falling_to_right;
    }
  }

  // In the member functions that take a `column`, it names a cell of the row that the sweep is on.

  Square cell_at(int column) const { return {row_, column}; }

  /// The first column, from `column` on, where a lizard may go and at most `Times` others see it.
  /// If there is none before `end`, the answer is `end` or more.
  template <int Times>
  int next_seen_at_most(int column, int end) const {
    Word wanted = -bit_of(column);
    for (unsigned word = column / kWordBits; word * kWordBits < static_cast<unsigned>(end);
         ++word) {
      const Word cells = sweep_[word].seen_at_most<Times>() & wanted;
      if (cells != 0) return static_cast<int>(word * kWordBits) + std::countr_zero(cells);
      wanted = ~Word{0};
    }
    return end;
  }

  /// True if the cell at `column` of the sweep's row is allowed a lizard, and has none.
  bool is_vacant(int column) const {
    const Word allowed = sweep_[column / kWordBits].allowed;
    return (allowed & ~lizards_[index_of({row_, column})] & bit_of(column)) != 0;
  }

  int times_seen(int column) const {
    int times = 0;
    for (const Word seen : sweep_[column / kWordBits].seen) {
      times += int{(seen & bit_of(column)) != 0};
    }
    return times;
  }

  /// The lizards that see the cell at `column` of the sweep's row. That cell must be vacant.
  Attackers attackers(int column) const {
    // Gathering the directions first spares a branch for each.
    unsigned directions = 0;
    for (int direction = 0; direction < kDirections; ++direction) {
      const Word seen = sweep_[column / kWordBits].seen[direction];
      directions |= unsigned{(seen & bit_of(column)) != 0} << direction;
    }
    Attackers found;
    for (; directions != 0; directions &= directions - 1) {
      found.cells[found.count++] =
          lines_.lizard_in_segment_at({row_, column}, std::countr_zero(directions));
    }
    return found;
  }

  LinePieces::Span row_segment_at(int column) const {
    return lines_.segment_at({row_, column}, kRow);
  }

  /// Puts a lizard on the cell at `column`, which must be vacant, and evicts those that see it.
  void take(int column) {
    const Attackers evicted = attackers(column);
    for (int index = 0; index < evicted.count; ++index) flip(evicted.cells[index]);
    flip({row_, column});
    size_ += 1 - evicted.count;
  }

  /// Replaces the lizards with those of `bits`, which `lizard_bits` once gave.
  void set_lizards(std::span<const Word> bits);

  /// Keeps lizards from moving to `cell`.
  void forbid(Square cell);

 private:
  /// 64 cells of one row of the board, with a bit for each cell in each word.
  struct Block {
    Word clear = 0;    ///< The cells without a tree.
    Word allowed = 0;  ///< The cells that have no tree and are not forbidden.
    /// For each direction, the first cell of each segment that has a lizard.
    std::array<Word, kDirections> marks{};
  };
  // Blocks in which no segment starts are shared, so a sweep of a bare nursery stays in the cache.
  enum SharedBlock : std::uint32_t { AllTrees, AllClear, SharedBlocks };

  /// 64 cells of the row that the sweep is on: which may have a lizard, and which are seen along
  /// each direction.
  struct Swept {
    Word allowed = 0;
    std::array<Word, kDirections> seen{};

    template <int Times>
    Word seen_at_most() const {
      const auto [row, column, falling, rising] = seen;
      const Word once = row | column | falling | rising;
      const Word twice =
          (row & column) | (falling & rising) | ((row | column) & (falling | rising));
      return allowed & ~(Times == 0 ? once : twice);
    }
  };

  std::size_t index_of(Square cell) const {
    return (cell.row * words_per_row_) + (cell.column / kWordBits);
  }
  /// The block of `cell`, which is first made a copy of its own if it is a shared one.
  Block& own_block_at(Square cell);

  void flip(Square cell) {
    lizards_[index_of(cell)] ^= bit_of(cell.column);
    const auto [first, end] = flip_mark(cell, kRow);
    const Word is_swept = -Word{cell.row == row_};
    for_each_word(first, end,
                  [&](unsigned word, Word bits) { sweep_[word].seen[kRow] ^= bits & is_swept; });
    flip_downwards<1>(cell);
    flip_downwards<2>(cell);
    flip_downwards<3>(cell);
  }

  template <int Direction>
  void flip_downwards(Square cell) {
    const auto [first, end] = flip_mark(cell, Direction);
    // If the segment crosses the sweep's row, the sweep has already passed its first cell, where
    // the mark is. So the bit in `sweep_` must be flipped too.
    const auto crosses = Word{row_ >= first} & Word{row_ < end};
    const unsigned column = LinePieces::moved_to(cell, Direction, row_).column & -crosses;
    sweep_[column / kWordBits].seen[Direction] ^= crosses << (column % kWordBits);
  }

  LinePieces::Span flip_mark(Square cell, int direction) {
    lines_.flip_lizard(cell, direction);
    const LinePieces::Span segment = lines_.segment_at(cell, direction);
    const Square first = LinePieces::moved_to(cell, direction, segment.first);
    blocks_[block_numbers_[index_of(first)]].marks[direction] ^= bit_of(first.column);
    return segment;
  }

  LinePieces lines_;
  int side_;
  int words_per_row_;
  int row_;
  std::uint32_t size_ = 0;
  UnsharedVector<Word> lizards_;
  /// For each 64 cells of each row, the index of their entry in `blocks_`.
  UnsharedVector<std::uint32_t> block_numbers_;
  UnsharedVector<Block> blocks_;
  UnsharedVector<Swept> sweep_;  ///< The sweep's row, and one empty word past its end.
};

}  // namespace sightline::lizards
