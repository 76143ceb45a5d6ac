#pragma once

// The parts of a nursery: groups of open cells that cannot see each other, and so can be searched
// one by one. Parts that differ only in where they lie are kept once, and searched once.

#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

struct Part {
  std::vector<OpenCell> cells;  ///< Those of the first copy, in reading order.
  /// How far each copy lies from the first, which is itself included.
  std::vector<Square> shifts;

  std::uint32_t copies() const { return static_cast<std::uint32_t>(shifts.size()); }
  /// Appends to `all` a lizard in every copy for each of `lizards`, which are in the first.
  void copy_into(std::vector<Square>& all, std::span<const Square> lizards) const;
};

class Parts {
 public:
  /// An estimate of the most bytes that finding and keeping the parts takes, for each open cell.
  static constexpr std::uint64_t kBytesPerCell = 32;

  /// `cells` holds the cells of each part in turn, and `sizes` says how many each has.
  Parts(std::span<const OpenCell> cells, std::span<const std::uint32_t> sizes, int side);

  /// The side of the nursery.
  int side() const { return side_; }
  /// The different parts, smallest first.
  std::span<const Part> all() const { return parts_; }
  /// The number of parts, copies included.
  std::uint32_t count() const { return count_; }
  /// The number of cells in the first copies of all the parts.
  std::uint32_t different_cells() const { return different_cells_; }

  std::uint64_t bytes() const { return kBytesPerCell * different_cells_; }

  /// The segments of a part's first copy.
  SharedSegments segments_of(const Part& part) const {
    return std::make_shared<const Segments>(part.cells, side_, 0);
  }

 private:
  std::vector<Part> parts_;
  std::uint32_t count_;
  std::uint32_t different_cells_ = 0;
  int side_;
};

/// The first copies of all the parts as one nursery, for a search that takes them together.
class FirstCopies {
 public:
  explicit FirstCopies(Parts parts);

  const SharedSegments& segments() const { return segments_; }
  /// The part that has `cell`, which must be one of the cells of `segments()`.
  const Part& part_at(Square cell) const {
    return parts_.all()[part_of_[segments_->listed()->index_of(cell)]];
  }

 private:
  Parts parts_;
  SharedSegments segments_;
  std::vector<std::uint32_t> part_of_;
};

}  // namespace sightline::lizards
