#pragma once

// What the page and a Playback say to each other.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "web/model/layout/tree.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/lizards/watch/trace.hpp"

namespace sightline::web::lizards_page {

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

/// Asks for the search as it stands after some step.
struct Seek {
  std::uint64_t step = 0;
  /// If it is set, the search runs on from `step` to the next step of this kind, or to its end.
  std::optional<Milestone> then{};
  TreeRoom room{};
  /// Any number. It comes back in the `Moment`, which tells the page what that answers.
  std::uint64_t ticket = 0;
};

/// A state in the queue of BFS.
struct QueuedBoard {
  std::vector<Square> lizards;
  /// The step that will expand it.
  std::uint64_t step = 0;
};

/// A search as it stood after one step. Its last step has no event, and is its conclusion.
struct Moment {
  Trace trace;
  std::vector<Square> lizards;
  lizards::Outcome outcome;  ///< Running, with the statistics so far, until the last step.
  /// The tree of DFS or BFS, with the step of each node as its value. Empty once the tree has too
  /// many nodes to keep.
  FoldedTree tree;
  /// The first few states in the queue of BFS.
  std::vector<QueuedBoard> queue;
  std::uint64_t queue_length = 0;
  /// The lizards that the children of an expanded state add, unless they are too many to show.
  std::vector<Square> children;

  /// The ticket of the last `Seek`.
  std::uint64_t ticket = 0;
  /// Whether this is the step that was sought, or the last step if the search ends sooner.
  bool arrived = false;
  /// Whether the search is running on at full speed, to a step whose number is not known.
  bool flat_out = false;
  /// The latest step that has been reached so far.
  std::uint64_t furthest = 0;
  /// Whether `furthest` is the last step of the search.
  bool end_known = false;

  bool ended() const { return outcome.status != lizards::Status::Running; }
  /// This step's event, if it is of that kind.
  template <typename Kind>
  const Kind* event() const {
    return trace.event ? std::get_if<Kind>(&*trace.event) : nullptr;
  }
};

/// Keeps a `Playback` in a worker, and winds it to each step that is sought.
struct WatchJob : JobKind<SearchRequest, Moment, Seek> {
  static std::unique_ptr<Job> make(const Request& request);
};

}  // namespace sightline::web::lizards_page
