#pragma once

// A search that can be wound to any step. It only ever runs forwards, so going back means
// restoring a copy and replaying. The copies are thinned as they pile up, which bounds their
// memory, and a step back then replays only a small share of the run.

#include <optional>
#include <vector>

#include "core/base/limits.hpp"
#include "core/lizards/search/solver.hpp"
#include "web/model/lizards/watch/moment.hpp"
#include "web/model/lizards/watch/recorded_tree.hpp"

namespace sightline::web::lizards_page {

class Playback {
 public:
  /// At most this many copies of the search are kept.
  static constexpr std::size_t kMostCheckpoints = 32;
  /// The copies of the search that are kept for going back may take this many bytes in all.
  static constexpr std::uint64_t kMostCheckpointBytes = 96 * kMegabyte;

  Playback(const lizards::Task& task, const lizards::SearchOptions& options);

  void seek(const Seek& seek);
  /// Runs the search towards the step that `seek` asked for, and returns `Solved` once it is there.
  work::Status advance(Budget& budget);
  Moment moment() const;

  std::size_t checkpoint_count() const { return checkpoints_.size(); }

 private:
  /// The search at one step, with all that is needed to go on from there.
  struct Position {
    lizards::Solver solver;
    Trace trace;
    RecordedTree::Cursor cursor{};
    bool ended = false;
  };
  class Recorder;

  bool at_sought() const { return !measuring() && now_.trace.step == sought_; }
  bool arrived() const { return (at_sought() && !seek_.then) || (!measuring() && now_.ended); }
  bool flat_out() const { return !measuring() && sought_ == kLastStep; }
  bool measuring() const { return measuring_left_ > 0; }
  void jump_towards_sought();
  void run_to(std::uint64_t step, Budget& budget);
  void keep_checkpoint();

  RecordedTree tree_;
  Position now_;
  /// Copies of the search, one every `interval_` steps from step 0.
  std::vector<Position> checkpoints_;
  /// The number of steps between checkpoints. It doubles, and every other checkpoint is dropped,
  /// whenever they get too many or too large.
  std::uint64_t interval_ = 64;
  /// An extra copy of the search, from shortly before the step that the last replay was heading
  /// for, since a user who steps back once is likely to do so again.
  std::optional<Position> near_checkpoint_;
  std::uint64_t near_checkpoint_step_ = 0;
  /// The page's latest request. `seek_.then` is cleared once the search reaches such an event.
  Seek seek_;
  std::uint64_t sought_ = 0;
  std::uint64_t furthest_ = 0;
  bool end_known_ = false;
  /// At first the search runs ahead for this much work, in the units of `Budget`, so that the
  /// length of a short search is known at once.
  std::int64_t measuring_left_ = 10'000'000;
};

}  // namespace sightline::web::lizards_page
