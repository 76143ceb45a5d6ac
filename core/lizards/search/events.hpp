#pragma once

// What a search tells an observer. One step of a search emits at most one event, so an observer
// that cancels the budget stops the search exactly there.

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/grid.hpp"

namespace sightline::lizards {

// A `direction` is 0 for a row, 1 for a column, 2 for a falling diagonal and 3 for a rising one.

/// DFS put down a lizard, and goes deeper. Its parent is the newest lizard of one less depth.
struct Placed {
  /// How `square` was picked among the choices.
  enum class Order : std::uint8_t {
    Leftmost,
    ClosesFewest,  ///< A lizard on `square` rules out the fewest open cells.
    AtRandom,
    Likeliest,  ///< Belief propagation rated `square` likeliest to have a lizard.
    /// The linear relaxation allows most lizards after one on `square`, give or take some noise.
    /// The choices need not lie in one segment.
    HighestBound,
  };

  Square square;
  std::uint32_t depth = 0;    ///< Lizards that DFS has added, this one included.
  std::uint32_t choices = 0;  ///< Cells that were left to try at this depth, this one included.
  Order order = Order::Leftmost;
  /// The direction of the segment in which a cell was chosen: 0 for a row, as in `kStepAlong`.
  int direction = 0;
  bool again = false;  ///< Whether another cell was tried at this depth before, and failed.
};

/// DFS leaves the segment through `square` empty: none of its cells is left to try.
struct SegmentSkipped {
  Square square;
  std::uint32_t depth = 0;
  int direction = 0;
  /// True if the segment's cells were tried and failed; false if none is safe.
  bool tried = false;
};

/// DFS turns back, because the cells that this branch has not ruled out cannot hold the lizards
/// that remain.
struct DeadEnd {
  /// What the upper bound `DeadEnd::room` was worked out from.
  enum class Limit : std::uint8_t {
    SegmentsLeft,  ///< The row segments that are not yet decided.
    OpenSegments,  ///< The segments of `direction` with a safe cell that is not ruled out.
    Relaxation,    ///< A bound from the linear relaxation.
  };

  std::uint32_t depth = 0;
  std::uint32_t room = 0;    ///< The most lizards that could still be added.
  std::uint32_t needed = 0;  ///< The number of lizards that must still be added.
  Limit limit = Limit::SegmentsLeft;
  int direction = 0;
};

/// DFS takes its newest lizard back.
struct Lifted {
  Square square;
  std::uint32_t depth = 0;  ///< The number of lizards left on the stack.
};

/// Tuned DFS clears the board to try another order; SA heats up again.
struct Restarted {
  std::uint32_t attempt = 0;  ///< The number of the attempt that starts now; the first is 1.
  /// True if the search goes back to what it had set aside: DFS to an attempt, whose lizards it
  /// first puts back, and SA to a board.
  bool resumes = false;
  std::uint32_t score = 0;  ///< For tuned SA, the lizards on the board now. Otherwise 0.
};

/// BFS took one state from the level and queued its children on the next.
struct Expanded {
  std::uint32_t level = 0;     ///< Lizards in the state, not counting given ones.
  std::uint64_t index = 0;     ///< The state's index in its level, from 0.
  std::uint64_t children = 0;  ///< How many children were queued. Tuned BFS may yet drop some.
  bool cut_short = false;      ///< The memory ran out, so the state may have more children.
};

/// BFS is done with the previous level, and goes on to `level`.
struct LevelBuilt {
  std::uint32_t level = 0;
  std::uint64_t size = 0;     ///< The number of states kept in the level.
  std::uint64_t dropped = 0;  ///< States left out because the level outgrew `width`.
  /// The beam width: the most states that a level may keep. It is 0 for textbook BFS, which drops
  /// nothing.
  std::uint64_t width = 0;
  /// How many children were discarded because they had no room for the lizards still needed, or
  /// left the same cells open as a state that was kept.
  std::uint64_t ruled_out = 0;
  bool stopped_early = false;  ///< Any state of this level is an answer, so only one was built.
};

/// Tuned BFS came to an empty level after dropping states, which proves nothing, so it starts again
/// with another beam, which is wider than the last of its kind.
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
  double temperature = 0;  ///< A worse move has the chance e^(-worsening / this).
  /// The score after the move was accepted or refused: clashing pairs in textbook SA, and lizards
  /// on the board, the given ones included, in tuned SA.
  std::uint64_t score = 0;
  double chance = 1;  ///< The probability of accepting the move, as the search worked it out.
  /// The random number, from 0 up to 1, that decided the move: it is accepted if the number is
  /// under `chance`. There is none for a move that is certain. Nor is there for a worse move of
  /// tuned SA, which draws ahead of time which of those it will accept.
  std::optional<double> roll{};
};

/// A new search begins, on one of the parts of a nursery that cannot see each other. Until the next
/// such event, depths, levels and scores count the lizards of that part alone.
struct PartBegun {
  /// A search of a part that has ended.
  struct Ended {
    enum class How : std::uint8_t { Placed, Impossible, GivenUp };

    Square square;
    std::uint32_t lizards = 0;
    How how = How::Placed;
  };

  Square square;              ///< The part's first cell in reading order.
  std::uint32_t cells = 0;    ///< The part's open cells.
  std::uint32_t copies = 0;   ///< The parts of this shape, all of which get the same lizards.
  std::uint32_t lizards = 0;  ///< How many the search is to place in the part.
  std::uint32_t missing = 0;  ///< How many the best placements of all the parts still lack.
  std::optional<Ended> previous{};
};

/// BFS added a state to the level that it is building. One step may add many, so this is not an
/// `Event`, and has its own call to the observer.
struct Queued {
  std::uint64_t parent = 0;  ///< The index of the state's parent in the level before.
  Square square;             ///< The cell of the lizard that the state adds to its parent.
};

using Event = std::variant<Placed, SegmentSkipped, DeadEnd, Lifted, Restarted, Expanded, LevelBuilt,
                           Widened, MoveTried, PartBegun>;

class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on(const Event& event) = 0;
  virtual void on_queued(const Queued& /*state*/) {}
};

}  // namespace sightline::lizards
