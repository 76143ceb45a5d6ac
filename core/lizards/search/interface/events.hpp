#pragma once

// What a search tells an observer. One step of a search emits at most one event, so an observer
// that cancels the budget stops the search exactly there.

#include <array>
#include <cstdint>
#include <variant>

#include "core/base/grid.hpp"

namespace sightline::lizards {

/// DFS put down a lizard, and goes deeper.
struct Placed {
  Square square;
  std::uint32_t depth = 0;    ///< Lizards on the board, this one included.
  std::uint32_t choices = 0;  ///< Cells that were left to try at this depth, this one included.
};

/// DFS leaves the segment through `square` empty: none of its cells is left to try.
struct SegmentSkipped {
  Square square;
  std::uint32_t depth = 0;
};

/// DFS turns back, because the cells that this branch has not ruled out cannot hold the lizards
/// that remain.
struct DeadEnd {
  std::uint32_t depth = 0;
  std::uint32_t room = 0;    ///< At most this many more lizards fit...
  std::uint32_t needed = 0;  ///< ...and this many more are needed.
};

/// DFS takes its newest lizard back.
struct Lifted {
  Square square;
  std::uint32_t depth = 0;  ///< Lizards that stay.
};

/// Tuned DFS clears the board to try another order; SA heats up again.
struct Restarted {
  std::uint32_t attempt = 0;  ///< The one that starts now; the first is 1.
};

/// BFS took one state from the level and queued its children on the next.
struct Expanded {
  std::uint32_t level = 0;     ///< Lizards in the state, not counting given ones.
  std::uint64_t index = 0;     ///< Its place in the level, from 0.
  std::uint64_t children = 0;  ///< States queued from it.
};

/// BFS has expanded all of the previous level, so `level` is complete.
struct LevelBuilt {
  std::uint32_t level = 0;
  std::uint64_t size = 0;     ///< States kept.
  std::uint64_t dropped = 0;  ///< States left out because the level outgrew `width`.
  std::uint64_t width = 0;    ///< 0 for textbook BFS, which drops nothing.
};

/// Tuned BFS ran dry after dropping states, and starts again with wider levels.
struct Widened {
  std::uint64_t width = 0;
};

/// SA considered putting a lizard on `square`.
///
/// Textbook SA keeps all p lizards on the board and moves one; its score is the number of pairs
/// that share a segment, and it wants 0. Tuned SA keeps the board safe by evicting the lizards that
/// see `square`; its score is the number of lizards on the board, and it wants p.
struct MoveTried {
  Square square;
  std::array<Square, 4> leaving{};  ///< The lizard that moves, or those evicted.
  int leaving_count = 0;
  int worsening = 0;  ///< By how much the score gets worse; negative if it gets better.
  bool accepted = false;
  double temperature = 0;   ///< For display: a worse move has the chance e^(-worsening / this).
  std::uint64_t score = 0;  ///< After the decision.
};

using Event = std::variant<Placed, SegmentSkipped, DeadEnd, Lifted, Restarted, Expanded, LevelBuilt,
                           Widened, MoveTried>;

class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on(const Event& event) = 0;
};

}  // namespace sightline::lizards
