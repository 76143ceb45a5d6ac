#pragma once

// The first step of every command. Given lizards and all that they see are taken out, and what is
// left is split into parts that cannot see each other. The cost of a search then follows the cells
// that are still open, and not the side of the nursery.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/lizards/board/parts.hpp"
#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

class Reduction {
 public:
  /// The nursery must outlive this object, but not the segments and parts that it returns.
  explicit Reduction(const Nursery& nursery);

  std::uint32_t given_lizards() const { return given_lizards_; }
  /// The number of cells that hold nothing, and that no given lizard sees.
  std::uint32_t open_cells() const { return open_cells_; }

  /// Segments that hold every open cell. They are listed if given lizards have closed most cells.
  SharedSegments segments() const;
  /// An estimate of the bytes that a search of `segments()` needs before it begins.
  std::uint64_t bytes_to_search() const;

  /// The parts. Nothing if the open cells are better searched together: they are few, or nearly
  /// all in one part, or a part has more than `most_cells`, or the parts outgrow `memory_bytes`.
  std::optional<Parts> parts(std::uint32_t most_cells, std::uint64_t memory_bytes) const;

 private:
  bool is_sparse() const;
  void open_rows_without_givens();
  void close_lines_of_givens(int step);
  template <typename Visit>
  void sweep(Visit visit) const;

  const Nursery* nursery_;
  std::uint32_t given_lizards_;
  std::uint32_t open_cells_ = 0;
  /// A bit for each open cell, with a row of words for each row. It is empty if no lizard is given,
  /// since every cell without a tree is then open.
  Grid<Word> open_;
};

}  // namespace sightline::lizards
