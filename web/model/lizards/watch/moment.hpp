#pragma once

// The messages between the page and a `Playback`, which holds a watched search in a worker. The
// page sends a `Seek`, and gets back a `Moment`.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "web/model/layout/tree.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/lizards/watch/trace.hpp"

namespace sightline::web::lizards_page {

/// A step number that no search reaches, so seeking it runs the search to its end at full speed.
inline constexpr std::uint64_t kLastStep = UINT64_MAX;

/// A kind of event in a search, to which the page can ask the search to run on.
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
  /// If this is set, the search runs on from `step` to the next event of this kind, or to its end.
  std::optional<Milestone> then{};
  TreeRoom room{};
  /// A number that comes back in `Moment::ticket`, so that the page knows which request was
  /// answered.
  std::uint64_t ticket = 0;
  /// If this is set, `step` is ignored, and a search that is on its way somewhere stops at its next
  /// step. The page cannot name that step, and going back to one that it knows may take long.
  bool halt = false;
};

/// A state in the queue of BFS.
struct QueuedBoard {
  std::vector<Square> lizards;
  /// The step of the search at which BFS will expand this board.
  std::uint64_t step = 0;
};

/// A search as it stood after one step. Its last step has no event, and is its conclusion.
struct Moment {
  Trace trace;
  std::vector<Square> lizards;
  /// The search's result. Before the last step, its status is `Running` and it has the statistics
  /// so far.
  lizards::Outcome outcome;
  /// The tree of DFS or BFS, with the step of each node as its value. Empty once the tree has too
  /// many nodes to keep.
  FoldedTree tree;
  /// The first few states in the queue of BFS, while the tree is kept and the search goes on. The
  /// length of the queue is among the statistics of `outcome`.
  std::vector<QueuedBoard> queue;
  /// The cell on which each child of the state that BFS has just expanded adds its lizard. Empty if
  /// they are too many to show.
  std::vector<Square> children;

  /// The `Seek::ticket` of the latest request, which this moment answers.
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
  /// The event of this step if its type is `Kind`, and otherwise null.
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
