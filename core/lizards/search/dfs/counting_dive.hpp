#pragma once

// Backtracking on one board, in place. It picks a segment, tries a lizard on each of its open
// cells, cheapest first, and last leaves it empty. It turns back when some direction has fewer live
// segments than there are lizards to place.

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "core/lizards/search/board/open_cells.hpp"
#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

class CountingDive {
 public:
  CountingDive(SharedSegments segments, std::uint32_t wanted, std::uint32_t salt);

  /// Takes one step, which may have nothing to report.
  std::optional<Event> step(Budget& budget);

  Status status() const { return status_; }
  std::vector<Square> lizards() const;
  std::uint64_t bytes() const;

 private:
  struct Frame {
    Segment segment;
    Segment first_live_row;
    std::uint16_t row = kEmpty;  ///< Of the segment's lizard.
    std::uint16_t column = 0;

    bool has_lizard() const { return row != kEmpty; }
    Square square() const { return {row, column}; }
  };
  static constexpr std::uint16_t kEmpty = UINT16_MAX;

  enum class Phase : std::uint8_t { Deepen, Retreat, TryNext };

  OpenCells open() { return {*segments_, counts_.data(), totals_}; }
  Event deepen(Budget& budget);
  Event try_next(Budget& budget);
  std::optional<Event> retreat(Budget& budget);
  void close(Segment segment, Budget& budget);
  void reopen(Segment segment, Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint32_t salt_;
  std::vector<std::uint16_t> counts_;
  Totals totals_;
  std::vector<std::uint8_t> closed_;  ///< By a lizard, or by choice.
  std::deque<Frame> stack_;
  std::uint32_t depth_ = 0;
  Phase phase_ = Phase::Deepen;
  Status status_;
};

}  // namespace sightline::lizards
