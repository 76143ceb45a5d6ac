#pragma once

// Backtracking with forward checking (Haralick and Elliott), on one board, in place. It picks a
// segment, tries a lizard on each of its open cells, cheapest first, and last leaves it empty. Each
// lizard closes the cells that it sees, and the search turns back as soon as some direction has
// fewer live segments than there are lizards to place.

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/search/beliefs.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

class ForwardChecking {
 public:
  ForwardChecking(SharedSegments segments, std::uint32_t wanted, std::uint32_t salt);

  /// Makes it go on from each board with the cell that `Beliefs` find likeliest, and then the rest
  /// of that cell's segment. Call it before the first step.
  void follow_beliefs(Budget& budget) { beliefs_.emplace(board_.cells(), salt_, budget); }

  /// Takes one step, and returns its event if it has one.
  std::optional<Event> step(Budget& budget);

  Status status() const { return status_; }
  const Totals& totals() const { return board_.totals(); }
  std::vector<Square> lizards() const;
  std::uint64_t bytes() const;

 private:
  struct Frame {
    Segment segment;
    Segment first_live_row;
    /// The row of the lizard in `segment`, or `kEmpty` if the segment is left empty.
    std::uint16_t row = kEmpty;
    std::uint16_t column = 0;

    bool has_lizard() const { return row != kEmpty; }
    Square cell() const { return {row, column}; }
  };
  static constexpr std::uint16_t kEmpty = UINT16_MAX;

  /// What the next step does: choose a new segment, undo the latest decision, or try the next cell
  /// of the current segment.
  enum class Phase : std::uint8_t { Deepen, Backtrack, TryNext };

  Event deepen(Budget& budget);
  Event try_next(Budget& budget);
  std::optional<Event> backtrack(Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint32_t salt_;
  UndoableBoard board_;
  Totals root_totals_;
  std::deque<Frame> stack_;
  std::optional<Beliefs> beliefs_;
  std::vector<Square> likeliest_;  ///< With beliefs: the cell that each frame tries first.
  std::uint32_t depth_ = 0;
  Phase phase_ = Phase::Deepen;
  Status status_;
};

}  // namespace sightline::lizards
