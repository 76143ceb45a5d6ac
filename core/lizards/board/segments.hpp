#pragma once

// Trees cut each row, column and diagonal into segments. Two cells see each other exactly when they
// share one, so a search needs no list of who sees whom: only which segments are taken.

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// The index of a segment, which is a run of cells between trees. Segments are numbered by
/// direction, then line by line, so the row segments come first, in reading order.
using Segment = std::uint32_t;

inline constexpr int kDirections = 4;
inline constexpr int kRow = 0;
inline constexpr int kColumn = 1;
/// One step along a row, a column, a falling diagonal and a rising one.
inline constexpr std::array<Square, kDirections> kStepAlong{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// The cell that is `steps` further along a direction.
constexpr Square advanced(Square cell, int direction, int steps) {
  const Square step = kStepAlong[direction];
  return {cell.row + (step.row * steps), cell.column + (step.column * steps)};
}

/// How far along its line a cell is: its column on a row, and its row on any other line.
constexpr int place_on_line(Square cell, int direction) {
  return direction == kRow ? cell.column : cell.row;
}

/// `Segments` keeps each row, column and diagonal in chunks of this many cells, so that a cell's
/// segment number is a one-byte offset from the first in its chunk.
inline constexpr unsigned kChunkLength = 256;

/// The four segments through a cell, by direction.
using Crossing = std::array<Segment, kDirections>;

class Segments {
 public:
  struct Extent {
    std::uint16_t row;  ///< The row of the segment's first cell in reading order.
    std::uint16_t column;
    std::uint16_t length;
  };

  explicit Segments(const Nursery& nursery);

  int side() const { return side_; }
  Segment size() const { return first_[kDirections]; }
  /// The number of cells without a tree.
  std::uint32_t cells() const { return cells_; }

  /// The segments of a direction run from `first(direction)` up to `first(direction + 1)`.
  Segment first(int direction) const { return first_[direction]; }
  int direction_of(Segment segment) const {
    return int{segment >= first_[1]} + int{segment >= first_[2]} + int{segment >= first_[3]};
  }
  const Extent& extent(Segment segment) const { return extents_[segment]; }
  Square start_of(Segment segment) const { return {extent(segment).row, extent(segment).column}; }

  /// The four segments through a cell, which must not be a tree.
  Crossing through(Square cell) const {
    return {find(cell, 0), find(cell, 1), find(cell, 2), find(cell, 3)};
  }

  template <typename Visit>
  void for_each_cell(Segment segment, Visit visit) const {
    const Square step = kStepAlong[direction_of(segment)];
    Square cell = start_of(segment);
    for (int left = extent(segment).length; left > 0; --left) {
      visit(cell);
      cell = {cell.row + step.row, cell.column + step.column};
    }
  }

  /// The segments that hold a given lizard.
  const std::vector<Segment>& taken() const { return taken_; }
  std::uint32_t given_lizards() const {
    return static_cast<std::uint32_t>(taken_.size() / kDirections);
  }

 private:
  // A segment number for each cell and direction would take 16 bytes a cell. Lines are instead cut
  // into chunks, within which a one-byte offset is enough, and all the chunks without a tree
  // share one block of zeros: a bare 10,000 x 10,000 nursery needs no table at all.
  struct Chunk {
    Segment base = 0;  ///< The first segment that has a cell in the chunk.
    /// Where the chunk's entries start in `offsets_`. A cell's segment is `base` plus its entry.
    std::uint32_t block = 0;
  };

  int line_of(Square cell, int direction) const {
    switch (direction) {
      case 0: return cell.row;
      case 1: return side_ + cell.column;
      case 2: return (3 * side_) + cell.column - cell.row;
      default: return (4 * side_) + cell.column + cell.row;
    }
  }
  unsigned chunk_of(Square cell, int direction) const {
    return (place_on_line(cell, direction) / kChunkLength * lines_) + line_of(cell, direction);
  }
  Segment find(Square cell, int direction) const {
    const Chunk chunk = chunks_[chunk_of(cell, direction)];
    return chunk.base + offsets_[chunk.block + (place_on_line(cell, direction) % kChunkLength)];
  }

  void cut_lines(const Nursery& nursery, int direction);
  void add(Square start, int length, int direction);

  int side_;
  unsigned lines_;
  std::uint32_t cells_ = 0;
  std::array<Segment, kDirections + 1> first_{};
  std::vector<Extent> extents_;
  std::vector<Chunk> chunks_;
  std::vector<std::uint8_t> offsets_;
  std::vector<Segment> taken_;
};

/// An estimate of the bytes that a search of `nursery` needs before it begins: the boards, the
/// segments and its own tables. `lists_cells` is for a search that also keeps a list of the free
/// cells.
std::uint64_t bytes_to_search(const Nursery& nursery, bool lists_cells);

/// Segments never change, so the copies of a search share them.
using SharedSegments = std::shared_ptr<const Segments>;

}  // namespace sightline::lizards
