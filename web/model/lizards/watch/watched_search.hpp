#pragma once

// The remote control for a Playback in a worker. It knows no document, so any mode may hold one.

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
  /// Like `start`, but stays where it is if the setup asks for the same search as before.
  void follow(Setup setup);

  const Setup& setup() const { return setup_; }
  const Moment& moment() const { return moment_; }
  Scene scene() const;
  Card card() const;
  std::string sentence() const;
  /// The results of `experiments_on` the setup. Empty while they are being made.
  const std::vector<Run>& runs() const { return runs_; }

  /// The step that is shown, or is on its way.
  std::uint64_t position() const { return sought_ == kLastStep ? moment_.trace.step : sought_; }
  bool at_end() const { return moment_.end_known && position() >= moment_.furthest; }
  bool playing() const { return playing_ || sought_ == kLastStep; }
  /// Whether the worker has answered all that it was asked.
  bool settled() const { return answered_ticket_ == ticket_ || !job_.running(); }

  /// Runs at the chosen speed, from the start if the search is at its end.
  void play();
  void pause();
  /// Goes to a step, and pauses there.
  void go_to(std::uint64_t step);
  void step_by(int steps);
  /// Runs flat out to the next step of that kind, or to the end.
  void run_to(Milestone milestone);
  /// While it is playing, takes the steps that are due after `seconds` at `speed`, one of
  /// `kSpeeds`.
  void tick(double seconds, std::uint64_t speed);
  /// Asks the worker to fold the tree to fit this room.
  void fit_tree(TreeRoom room);

  bool can_ask() const { return setup_.watch.textbook && !at_end() && job_.running(); }
  /// Works out the next step, and hides it behind a question. Moving to another step drops the
  /// question.
  void ask();
  const std::optional<Question>& question() const { return question_; }
  bool awaits_answer() const { return next_.has_value(); }
  /// Answers the question, which shows the hidden step.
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
  bool playing_ = false;
  /// The steps that playing owes, with their fraction.
  double steps_due_ = 0;
  /// The worker is finding the step for a question.
  bool asking_ = false;
  std::optional<Question> question_;
  std::optional<Moment> next_;  ///< The answer to an open question.
  Message experiments_;         ///< The request that `runs_` answers.
  std::vector<Run> runs_;
  JobSlot job_;
  JobSlot experimenter_;
};

}  // namespace sightline::web::lizards_page
