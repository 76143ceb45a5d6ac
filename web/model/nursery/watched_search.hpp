#pragma once

// The remote control for a Playback in a worker. It knows no document, so any mode may hold one.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/experiments.hpp"
#include "web/model/nursery/moment.hpp"
#include "web/model/nursery/question.hpp"
#include "web/model/nursery/scene.hpp"
#include "web/model/play/view.hpp"

namespace sightline::web::nursery {

/// Steps a second. The last is flat out.
inline constexpr std::array<std::uint64_t, 9> kSpeeds{1,   2,     4,       10,       30,
                                                      100, 1'000, 100'000, kLastStep};

class WatchedSearch {
 public:
  /// `changed` is called whenever there is something new to show.
  WatchedSearch(Host& host, std::function<void()> changed);

  /// From step 0.
  void start(Setup setup);
  /// The same, unless it would be the same search.
  void follow(Setup setup);

  const Setup& setup() const { return setup_; }
  const Moment& moment() const { return moment_; }
  Scene scene() const;
  Card card() const;
  std::string sentence() const;
  /// Those of `experiments_on` the setup, or none while they are being made.
  const std::vector<Run>& runs() const { return runs_; }

  /// The step that is shown, or is on its way.
  std::uint64_t position() const { return sought_ == kLastStep ? moment_.trace.step : sought_; }
  bool at_end() const { return moment_.end_known && position() >= moment_.furthest; }
  bool playing() const { return playing_ || sought_ == kLastStep; }
  /// Whether the worker has answered all that it was asked.
  bool settled() const { return heard_ == ticket_ || !job_.running(); }

  /// From the start, if it is at the end.
  void play();
  void pause();
  /// Pauses there.
  void go_to(std::uint64_t step);
  void step_by(int steps);
  /// Runs flat out to the next step of that kind, or to the end.
  void run_to(Milestone milestone);
  /// Lets time pass at `speed`, one of kSpeeds.
  void tick(double seconds, std::uint64_t speed);
  /// Has the tree folded to fit.
  void fit_tree(TreeRoom room);

  bool can_ask() const { return setup_.watch.textbook && !at_end() && job_.running(); }
  /// Works out the next step, and hides it behind a question. Any move drops that.
  void ask();
  const std::optional<Question>& question() const { return question_; }
  bool awaits_answer() const { return next_.has_value(); }
  /// These show the step.
  void answer(Square cell);
  void answer(std::size_t option);

 private:
  void start_experiments();
  void seek(std::uint64_t step, std::optional<Milestone> then = {});
  void send(std::uint64_t step, std::optional<Milestone> then);
  void hear(Moment moment);
  void show(Moment moment);
  void reveal(bool right);

  std::function<void()> changed_;
  Setup setup_;
  Moment moment_;
  TreeRoom room_;
  std::uint64_t sought_ = 0;
  std::uint64_t ticket_ = 0;
  std::optional<std::uint64_t> heard_;
  bool playing_ = false;
  double steps_due_ = 0;
  bool asking_ = false;
  std::optional<Question> question_;
  std::optional<Moment> next_;  ///< The answer to an open question.
  Bytes experiments_;           ///< The request that `runs_` answers.
  std::vector<Run> runs_;
  JobSlot job_;
  JobSlot experimenter_;
};

}  // namespace sightline::web::nursery
