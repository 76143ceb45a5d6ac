#pragma once

// What the page and a Playback say to each other.

#include <cstdint>
#include <optional>
#include <vector>

#include "web/model/nursery/trace.hpp"
#include "web/model/tree.hpp"

namespace sightline::web::nursery {

/// A step that no search reaches: seeking it runs flat out.
inline constexpr std::uint64_t kLastStep = UINT64_MAX;

/// A kind of step to run to.
enum class Milestone : std::uint8_t {
  Placed,
  Skipped,
  DeadEnd,
  Pruned,  ///< A dead end that plain DFS would not have seen yet.
  Lifted,
  Restarted,
  Expanded,
  LevelBuilt,
  Move,
  BetterMove,
  WorseTaken,
  WorseRefused,
  End,
};

struct Seek {
  std::uint64_t step = 0;
  std::optional<Milestone> then{};  ///< Go on from there to the next of these, or to the end.
  TreeRoom room{};
  std::uint64_t ticket = 0;  ///< Comes back with the answer.
};

/// A state in the queue of BFS.
struct QueuedBoard {
  std::vector<Square> lizards;
  std::uint64_t step = 0;  ///< The one that will expand it.
};

/// A search as it stood after one step. Its last step has no event, and is its conclusion.
struct Moment {
  Trace trace;
  std::vector<Square> lizards;
  lizards::Outcome outcome;  ///< Running, with the statistics so far, until the last step.
  /// Of DFS or BFS, with each node's step as its value. Empty once it has too many nodes to keep.
  FoldedTree tree;
  std::vector<QueuedBoard> queue;  ///< Its first few.
  std::uint64_t queue_length = 0;
  /// The lizards that the children of an expanded state add, unless they are too many to show.
  std::vector<Square> children;

  std::uint64_t ticket = 0;    ///< Of the last Seek.
  bool arrived = false;        ///< This is the step sought, or the last step if that comes first.
  bool flat_out = false;       ///< It is running on to a step whose number is not known.
  std::uint64_t furthest = 0;  ///< The latest step that has been reached...
  bool end_known = false;      ///< ...and whether it is the last.

  bool ended() const { return outcome.status != lizards::Status::Running; }
  /// This step's event, if it is of that kind.
  template <typename Kind>
  const Kind* event() const {
    return trace.event ? std::get_if<Kind>(&*trace.event) : nullptr;
  }
};

void fields(auto& archive, Seek& seek) {
  archive(seek.step, seek.then, seek.room, seek.ticket);
}

void fields(auto& archive, QueuedBoard& board) {
  archive(board.lizards, board.step);
}

void fields(auto& archive, Moment& moment) {
  archive(moment.trace, moment.lizards, moment.outcome, moment.tree, moment.queue,
          moment.queue_length, moment.children, moment.ticket, moment.arrived, moment.flat_out,
          moment.furthest, moment.end_known);
}

}  // namespace sightline::web::nursery
