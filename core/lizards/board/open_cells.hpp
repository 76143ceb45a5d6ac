#pragma once

// A cell is open while a lizard may still go there. Cells close only by whole segments, so one
// number a segment tells it all: a cell is open exactly when each of its four segments still has an
// open cell. Two placements that leave the same cells open have the same numbers.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

/// Sums over the open cells that the searches need at every step.
struct Totals {
  std::array<std::uint32_t, kDirections> live{};  ///< Segments with an open cell, by direction.
  std::uint32_t cells = 0;
  /// A hash of the set of closed cells, which does not depend on the order in which they closed.
  std::uint32_t closed_hash = 0;

  /// The direction with the fewest segments that have an open cell.
  int scarcest_direction() const {
    return static_cast<int>(std::ranges::min_element(live) - live.begin());
  }
  /// An upper bound on the lizards that can still be added, since each takes a segment of every
  /// direction.
  std::uint32_t room() const { return std::ranges::min(live); }

  friend bool operator==(const Totals&, const Totals&) = default;
};

/// The open cells, as a count for each segment. The caller owns the counts, so that BFS can store
/// those of a whole level side by side.
class OpenCells {
 public:
  OpenCells(const Segments& segments, std::uint16_t* counts, Totals& totals)
      : segments_(&segments), counts_(counts), totals_(&totals) {}

  /// Opens every cell that no given lizard sees.
  void reset();

  const Segments& segments() const { return *segments_; }
  const Totals& totals() const { return *totals_; }
  /// The number of open cells in a segment.
  std::uint32_t in(Segment segment) const { return counts_[segment]; }
  std::span<const std::uint16_t> counts(Segment first, Segment end) const {
    return {counts_ + first, counts_ + end};
  }

  bool is_open(const Crossing& crossing) const {
    // Multiplying the four counts needs one branch, where testing each would need four. Counts are
    // under 2^14, so the product cannot overflow.
    return std::uint64_t{in(crossing[0]) * in(crossing[1])} * (in(crossing[2]) * in(crossing[3])) !=
           0;
  }

  /// How many cells a lizard on this open cell would close, its own included.
  std::uint32_t cost(const Crossing& crossing) const {
    return in(crossing[0]) + in(crossing[1]) + in(crossing[2]) + in(crossing[3]) - 3;
  }

  /// Calls `visit(cell, crossing)` for the open cells of a segment.
  template <typename Visit>
  void for_each_in(Segment segment, Budget& budget, Visit visit) const {
    if (in(segment) == 0) return;
    budget.spend(2 + segments_->extent(segment).length);
    segments_->for_each_crossing(segment, [&](Square cell, const Crossing& crossing) {
      if (is_open(crossing)) visit(cell, crossing);
    });
  }

  /// Calls `visit(cell, crossing)` for all open cells, in reading order.
  template <typename Visit>
  void for_each(Visit visit) const {
    Budget unmetered(0);
    for (Segment row = 0; row < segments_->first(kRow + 1); ++row) {
      for_each_in(row, unmetered, visit);
    }
  }

  void close(Segment segment, Budget& budget);
  void place(Square cell, Budget& budget);
  /// Undoes `close`. `closed` marks the segments that are to stay closed.
  void reopen(Segment segment, const std::vector<std::uint8_t>& closed, Budget& budget);

 private:
  const Segments* segments_;
  std::uint16_t* counts_;
  Totals* totals_;
};

/// The cells that no given lizard sees: an `OpenCells` that owns its counts.
class StartingCells {
 public:
  explicit StartingCells(const Segments& segments)
      : counts_(segments.size()), view_(segments, counts_.data(), totals_) {
    view_.reset();
  }
  StartingCells(const StartingCells&) = delete;
  StartingCells& operator=(const StartingCells&) = delete;

  const OpenCells& operator*() const { return view_; }
  const OpenCells* operator->() const { return &view_; }

  template <typename Visit>
  void for_each(Visit visit) const {
    view_.for_each(visit);
  }

 private:
  std::vector<std::uint16_t> counts_;
  Totals totals_;
  OpenCells view_;
};

/// Open cells that can be closed and opened again, for backtracking in place. The segments must
/// outlive it.
class UndoableBoard {
 public:
  explicit UndoableBoard(const Segments& segments);

  /// A view of the open cells, which is valid until this board is moved or assigned to.
  OpenCells cells() { return {*segments_, counts_.data(), totals_}; }
  const Totals& totals() const { return totals_; }
  std::uint64_t bytes() const { return (counts_.size() * sizeof(counts_[0])) + closed_.size(); }

  void close(Segment segment, Budget& budget);
  void reopen(Segment segment, Budget& budget);
  void place(Square cell, Budget& budget);
  void lift(Square cell, Budget& budget);

 private:
  const Segments* segments_;
  std::vector<std::uint16_t> counts_;
  Totals totals_;
  /// For each segment: 1 if it has a lizard, or is to stay empty.
  std::vector<std::uint8_t> closed_;
};

}  // namespace sightline::lizards
