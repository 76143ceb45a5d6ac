#pragma once

// Plays, pauses and steps a search that a `Playback` runs in a worker. It depends on no document,
// so any mode may hold one.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/model/document/view.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/scene.hpp"
#include "web/model/lizards/watch/experiments.hpp"
#include "web/model/lizards/watch/moment.hpp"
#include "web/model/lizards/watch/question.hpp"

namespace sightline::web::lizards_page {

/// The speeds that the user can choose, in steps a second. The last means as fast as possible.
inline constexpr std::array<std::uint64_t, 9> kSpeeds{1,   2,     4,       10,       30,
                                                      100, 1'000, 100'000, kLastStep};

class WatchedSearch {
 public:
  /// `changed` is called whenever there is something new to show.
  WatchedSearch(Host& host, std::function<void()> changed);

  /// Starts the setup's search, at step 0.
  void start(Setup setup);
  /// Takes a changed setup. The search starts again at step 0 only if the setup asks for a
  /// different search.
  void follow(Setup setup);

  const Setup& setup() const { return setup_; }
  const Moment& moment() const { return moment_; }
  Scene scene() const;
  Card card() const;
  std::string sentence() const;
  /// The whole runs that the watched search is compared with: see `experiments_on`. Empty while a
  /// worker makes them.
  const std::vector<Run>& runs() const { return runs_; }

  /// The number of the step that is shown, or that the worker has been asked for.
  std::uint64_t position() const { return sought_ == kLastStep ? moment_.trace.step : sought_; }
  bool at_end() const { return moment_.end_known && position() >= moment_.furthest; }
  bool playing() const { return playing_ || sought_ == kLastStep; }
  /// Whether the worker is taking a noticeable time to get to the step that was asked for.
  bool winding() const { return wound_to_ && !playing(); }
  /// Whether there is something for `pause` to stop, or a question for it to drop.
  bool busy() const { return playing() || winding() || awaits_answer(); }
  /// Whether the worker has answered all that it was asked.
  bool settled() const { return answered_ticket_ == ticket_ || !job_.running(); }

  /// Runs at the chosen speed, from the start if the search is at its end.
  void play();
  /// Stops the search. If the worker is on its way to some step, it stops where it has got to.
  void pause();
  /// Goes to a step, and pauses there.
  void go_to(std::uint64_t step);
  void step_by(int steps);
  /// Runs the search at full speed to its next event of the kind `milestone`, or to its end.
  void run_to(Milestone milestone);
  /// While the search is playing, takes the steps that are due after `seconds` at `speed` steps a
  /// second.
  void tick(double seconds, std::uint64_t speed);
  /// Asks the worker for as much of the search tree as fits in `room`.
  void fit_tree(TreeRoom room);

  bool can_ask() const { return setup_.watch.textbook && !at_end() && job_.running(); }
  /// Works out the next step, and hides it behind a question. Moving to another step drops the
  /// question.
  void ask();
  const std::optional<Question>& question() const { return question_; }
  bool awaits_answer() const { return next_.has_value(); }
  /// Answers "What happens next?" with a cell, and shows the step that was hidden.
  void answer(Square cell);
  void answer(std::size_t option);

 private:
  void start_experiments();
  void seek(std::uint64_t step, std::optional<Milestone> then = {});
  void send(std::uint64_t step, std::optional<Milestone> then);
  void on_report(Moment moment);
  void show(Moment moment);
  void reveal(bool right);

  std::function<void()> changed_;
  Setup setup_;
  Moment moment_;
  TreeRoom room_;
  std::uint64_t sought_ = 0;
  std::uint64_t ticket_ = 0;
  /// The ticket of the last `Seek` that the worker has fully answered.
  std::optional<std::uint64_t> answered_ticket_;
  /// The step that the worker last reported on its way to `sought_`. Nothing once it is there.
  std::optional<std::uint64_t> wound_to_;
  bool playing_ = false;
  /// How many steps are due at the chosen speed and not yet taken. It may be a fraction.
  double steps_due_ = 0;
  /// Whether the worker is finding the step that "What happens next?" will ask about.
  bool asking_ = false;
  std::optional<Question> question_;
  std::optional<Moment> next_;  ///< The hidden step, while a question about it is open.
  Message experiments_;  ///< The bytes of the request that `runs_` answers, to spot a repeat.
  std::vector<Run> runs_;
  JobSlot job_;
  JobSlot experimenter_;
};

}  // namespace sightline::web::lizards_page
