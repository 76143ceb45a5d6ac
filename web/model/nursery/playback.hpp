#pragma once

// A search that can be wound to any step. It only ever runs forwards, so going back means
// restoring a copy and replaying. The copies are thinned as they pile up, which bounds their
// memory, and a step back then replays only a small share of the run.

#include <optional>
#include <vector>

#include "core/lizards/search/solver.hpp"
#include "web/model/nursery/moment.hpp"
#include "web/model/nursery/recorded_tree.hpp"

namespace sightline::web::nursery {

class Playback {
 public:
  static constexpr std::size_t kMostCheckpoints = 32;
  static constexpr std::uint64_t kMostCheckpointBytes = 96 * kMegabyte;

  Playback(const lizards::Task& task, const lizards::SearchOptions& options);

  void seek(const Seek& seek);
  /// Works towards the step last sought, and returns true once there.
  bool advance(Budget& budget);
  Moment moment() const;

  std::size_t checkpoint_count() const { return checkpoints_.size(); }

 private:
  struct Position {
    lizards::Solver solver;
    Trace trace;
    RecordedTree::Cursor cursor{};
    bool ended = false;
  };
  class Recorder;

  bool at_sought() const { return !scouting() && now_.trace.step == sought_; }
  bool arrived() const { return (at_sought() && !seek_.then) || (!scouting() && now_.ended); }
  bool flat_out() const { return !scouting() && sought_ == kLastStep; }
  bool scouting() const { return scouting_left_ > 0; }
  void jump_towards_sought();
  void run_to(std::uint64_t step, Budget& budget);
  void keep_checkpoint();

  RecordedTree tree_;
  Position now_;
  std::vector<Position> checkpoints_;  ///< One every `interval_` steps, from step 0.
  std::uint64_t interval_ = 64;
  /// One more, a little before where a replay was heading, as one step back invites another.
  std::optional<Position> foothold_;
  std::uint64_t foothold_step_ = 0;
  Seek seek_;  ///< Its milestone is cleared once that is found.
  std::uint64_t sought_ = 0;
  std::uint64_t furthest_ = 0;
  bool end_known_ = false;
  /// It starts by running ahead for a moment, so that a short search's length is known.
  std::int64_t scouting_left_ = 10'000'000;
};

}  // namespace sightline::web::nursery
