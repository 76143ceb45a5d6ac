#pragma once

// Trees cut each row, column and diagonal into segments. Two cells see each other exactly when they
// share one, so a search needs no list of who sees whom: only which segments are taken.
//
// The segments of a whole nursery are worked out from each cell's place, which takes little memory
// for each cell. Where few cells are of interest, they are listed, and the others cost nothing.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/lizards/board/listed_cells.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// `Segments` keeps each row, column and diagonal in chunks of this many cells, so that a cell's
/// segment number is a one-byte offset from the first in its chunk.
inline constexpr unsigned kChunkLength = 256;

class Segments {
 public:
  struct Extent {
    std::uint16_t row;  ///< The row of the segment's first cell in reading order.
    std::uint16_t column;
    std::uint16_t length;  ///< The number of its cells. Listed cells need not be adjacent.
  };

  /// The segments of every cell without a tree.
  explicit Segments(const Nursery& nursery);
  /// The segments of the `open` cells alone, in a nursery with that side and so many given lizards.
  Segments(std::span<const OpenCell> open, int side, std::uint32_t given_lizards);

  /// Null if these are the segments of a whole nursery.
  const ListedCells* listed() const { return listed_ ? &*listed_ : nullptr; }
  int side() const { return side_; }
  Segment size() const { return first_[kDirections]; }
  /// The number of cells in the segments of any one direction.
  std::uint32_t cells() const { return cells_; }

  /// The segments of a direction run from `first(direction)` up to `first(direction + 1)`.
  Segment first(int direction) const { return first_[direction]; }
  int direction_of(Segment segment) const {
    return int{segment >= first_[1]} + int{segment >= first_[2]} + int{segment >= first_[3]};
  }
  const Extent& extent(Segment segment) const { return extents_[segment]; }
  Square start_of(Segment segment) const { return {extent(segment).row, extent(segment).column}; }

  /// The four segments through a cell, which must be one of `cells()`.
  Crossing through(Square cell) const {
    return listed_ ? listed_->crossings[listed_->index_of(cell)] : find_all(cell);
  }

  /// Calls `visit(cell, crossing)` for the cells of a segment, in reading order.
  template <typename Visit>
  void for_each_crossing(Segment segment, Visit visit) const {
    if (listed_) {
      for (const std::uint32_t index : listed_->members[segment]) {
        visit(listed_->squares[index], listed_->crossings[index]);
      }
      return;
    }
    const Square step = kStepAlong[direction_of(segment)];
    Square cell = start_of(segment);
    for (int left = extent(segment).length; left > 0; --left) {
      visit(cell, find_all(cell));
      cell = {cell.row + step.row, cell.column + step.column};
    }
  }
  template <typename Visit>
  void for_each_cell(Segment segment, Visit visit) const {
    for_each_crossing(segment, [&](Square cell, const Crossing& /*crossing*/) { visit(cell); });
  }

  /// The segments that hold a given lizard. None of a listed cell does.
  const std::vector<Segment>& taken() const { return taken_; }
  std::uint32_t given_lizards() const { return given_lizards_; }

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
  Crossing find_all(Square cell) const {
    return {find(cell, 0), find(cell, 1), find(cell, 2), find(cell, 3)};
  }

  void cut_lines(const Nursery& nursery, int direction);
  void add(Square start, int length, int direction);

  int side_;
  unsigned lines_ = 0;
  std::uint32_t cells_ = 0;
  std::array<Segment, kDirections + 1> first_{};
  std::vector<Extent> extents_;
  std::vector<Chunk> chunks_;
  std::vector<std::uint8_t> offsets_;
  std::vector<Segment> taken_;
  std::uint32_t given_lizards_ = 0;
  std::optional<ListedCells> listed_;
};

/// An estimate of the bytes that a search of `nursery` needs before it begins: the boards, the
/// segments and its own tables. `lists_cells` is for a search that also keeps a list of the free
/// cells.
std::uint64_t bytes_to_search(const Nursery& nursery, bool lists_cells);

/// Segments never change, so the copies of a search share them.
using SharedSegments = std::shared_ptr<const Segments>;

}  // namespace sightline::lizards
