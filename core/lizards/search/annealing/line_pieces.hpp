#pragma once

// Trees and lizards as bits along every row, column and diagonal, so that the ends of a segment and
// the lizard in it are a bit scan away.
//
// Tables by segment number would tell the same, but they keep each line apart from its neighbours,
// and a sweep across a large nursery would then miss the cache at every step. Here lines are cut
// into pieces of 64 cells, and the pieces that cross the same rows lie side by side.

#include <bit>
#include <cstdint>

#include "core/base/bit_set.hpp"
#include "core/lizards/search/board/segments.hpp"
#include "core/lizards/search/board/unshared.hpp"

namespace sightline::lizards {

/// Calls `visit(word, bits)` for the numbers from `first` up to `end`, of which there must be one.
template <typename Visit>
void for_each_word(std::uint32_t first, std::uint32_t end, Visit visit) {
  const std::uint32_t last = end - 1;
  std::uint32_t word = first / kWordBits;
  Word bits = -bit_of(first);
  for (; word < last / kWordBits; ++word) {
    visit(word, bits);
    bits = ~Word{0};
  }
  visit(word, bits & ((bit_of(last) << 1) - 1));
}

class LinePieces {
 public:
  /// The places of a segment on its line: columns for a row, and rows for the other directions.
  struct Span {
    int first;
    int end;
  };

  explicit LinePieces(const Segments& segments);

  std::uint64_t bytes() const { return pieces_.size() * sizeof(Piece); }

  /// `cell` must not be a tree.
  Span segment_at(Square cell, int direction) const {
    const Piece& piece = pieces_[index_of(cell, direction)];
    const unsigned place = place_on_line(cell, direction);
    const Word before = ~piece.clear & (bit_of(place) - 1);
    const Word after = ~piece.clear & -bit_of(place);
    // A wall just outside each end of the word spares the scans a branch that nobody can predict.
    const int first = kLastBit - std::countl_zero((before << 1) | 1);
    const int end = 1 + std::countr_zero((after >> 1) | bit_of(kLastBit));
    const int base = static_cast<int>(place - (place % kWordBits));
    return {base + first - (piece.cells_before & -int{before == 0}),
            base + end + (piece.cells_after & -int{after == 0})};
  }

  /// The segment must have a lizard.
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

  /// The cell at another place of the same line.
  static Square moved_to(Square cell, int direction, int place) {
    return advanced(cell, direction, place - place_on_line(cell, direction));
  }

 private:
  struct Piece {
    Word clear = 0;  ///< On the board, and no tree.
    Word lizards = 0;
    std::uint16_t cells_before = 0;  ///< Of a segment that began in an earlier piece.
    std::uint16_t cells_after = 0;   ///< Of one that goes on in a later piece.
  };

  std::uint32_t index_of(Square cell, int direction) const {
    const unsigned place = place_on_line(cell, direction);
    // A piece goes by where it enters its band of 64 rows, which may be off the board.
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

}  // namespace sightline::lizards
