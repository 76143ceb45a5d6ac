#include "web/model/lizards/watch/playback.hpp"

#include <algorithm>

namespace sightline::web::lizards_page {
namespace {

/// A replay saves a copy of the search this many steps before its target, so that further steps
/// back are quick.
constexpr std::uint64_t kNearCheckpointLead = 256;

bool is_milestone(Milestone milestone, const lizards::Event& event) {
  const auto* dead_end = std::get_if<lizards::DeadEnd>(&event);
  const auto* move = std::get_if<lizards::MoveTried>(&event);
  const bool worse = move != nullptr && move->worsening > 0;
  switch (milestone) {
    case Milestone::Placed: return std::holds_alternative<lizards::Placed>(event);
    case Milestone::Skipped: return std::holds_alternative<lizards::SegmentSkipped>(event);
    case Milestone::DeadEnd: return dead_end != nullptr;
    case Milestone::Pruned:
      return dead_end != nullptr && dead_end->limit != lizards::DeadEnd::Limit::SegmentsLeft;
    case Milestone::Lifted: return std::holds_alternative<lizards::Lifted>(event);
    case Milestone::Restarted: return std::holds_alternative<lizards::Restarted>(event);
    case Milestone::Expanded: return std::holds_alternative<lizards::Expanded>(event);
    case Milestone::LevelBuilt: return std::holds_alternative<lizards::LevelBuilt>(event);
    case Milestone::Move: return move != nullptr;
    case Milestone::BetterMove: return move != nullptr && move->worsening < 0;
    case Milestone::WorseTaken: return worse && move->accepted;
    case Milestone::WorseRefused: return worse && !move->accepted;
    case Milestone::End: break;
  }
  return false;
}

class WatchWorker : public JobOf<WatchJob> {
 public:
  explicit WatchWorker(const SearchRequest& request) : playback_(request.task, request.options) {}

 private:
  work::Status advance(Budget& budget) override { return playback_.advance(budget); }
  bool waits_for_commands() const override { return true; }
  void receive(const Seek& seek) override { playback_.seek(seek); }
  std::optional<Moment> report() override { return playback_.moment(); }

  Playback playback_;
};

}  // namespace

/// Records the search's events, and pauses it at step `stop`, or at the kind of event that the page
/// asked for.
class Playback::Recorder : public lizards::Observer {
 public:
  Recorder(Playback& playback, std::uint64_t stop, Budget& budget)
      : playback_(&playback), stop_(stop), budget_(&budget) {}

  void on(const lizards::Event& event) override {
    Position& now = playback_->now_;
    now.trace.add(event);
    playback_->tree_.add(now.cursor, event, now.trace.step);
    std::optional<Milestone>& milestone = playback_->seek_.then;
    if (milestone && playback_->flat_out() && is_milestone(*milestone, event)) {
      milestone.reset();
      playback_->sought_ = stop_ = now.trace.step;
    }
    if (now.trace.step == stop_) budget_->cancel();
  }
  void on_queued(const lizards::Queued& state) override {
    playback_->tree_.add(playback_->now_.cursor, state);
  }

  bool stopped() const { return playback_->now_.trace.step == stop_; }

 private:
  Playback* playback_;
  std::uint64_t stop_;
  Budget* budget_;
};

Playback::Playback(const lizards::Task& task, const lizards::SearchOptions& options)
    : tree_(task.algorithm, options.textbook),
      now_{lizards::Solver(task, options), {}},
      checkpoints_{now_} {}

void Playback::seek(const Seek& seek) {
  seek_ = seek;
  sought_ = seek.halt ? std::min(sought_, now_.trace.step + 1) : seek.step;
  if (!measuring()) jump_towards_sought();
}

void Playback::jump_towards_sought() {
  const std::uint64_t index = std::min<std::uint64_t>(sought_ / interval_, checkpoints_.size() - 1);
  const Position* start = &checkpoints_[static_cast<std::size_t>(index)];
  if (near_checkpoint_ && near_checkpoint_->trace.step <= sought_ &&
      near_checkpoint_->trace.step > start->trace.step) {
    start = &*near_checkpoint_;
  }
  if (now_.trace.step <= sought_ && now_.trace.step >= start->trace.step) return;
  now_ = *start;
  near_checkpoint_step_ = sought_ - std::min(sought_, kNearCheckpointLead);
}

work::Status Playback::advance(Budget& budget) {
  while (!arrived() && !budget.spent()) {
    // At the step sought, so run on to the event that `seek_.then` names.
    if (at_sought()) sought_ = kLastStep;
    const std::uint64_t step = now_.trace.step;
    std::uint64_t stop =
        std::min(measuring() ? kLastStep : sought_, ((step / interval_) + 1) * interval_);
    if (near_checkpoint_step_ > step) stop = std::min(stop, near_checkpoint_step_);

    Budget slice(budget.left());
    run_to(stop, slice);
    const std::int64_t used = std::max<std::int64_t>(slice.used(), 1);
    budget.spend(used);
    furthest_ = std::max(furthest_, now_.trace.step);
    end_known_ = end_known_ || now_.ended;
    if (now_.trace.step == stop) keep_checkpoint();
    if (measuring()) {
      measuring_left_ = now_.ended ? 0 : measuring_left_ - used;
      if (!measuring()) jump_towards_sought();
    }
  }
  return arrived() ? work::Status::Solved : work::Status::Running;
}

void Playback::run_to(std::uint64_t step, Budget& budget) {
  Recorder recorder(*this, step, budget);
  const lizards::Status status = now_.solver.advance(budget, &recorder);
  // A search may or may not notice its end along with its last event, depending on where it was
  // paused. Making the end a step of its own hides the difference.
  if (status == lizards::Status::Running || recorder.stopped()) return;
  ++now_.trace.step;
  now_.trace.event.reset();
  now_.ended = true;
}

void Playback::keep_checkpoint() {
  const std::uint64_t step = now_.trace.step;
  if (step != near_checkpoint_step_ && step != checkpoints_.size() * interval_) return;
  const std::uint64_t bytes = now_.solver.statistics().peak_bytes;
  if (bytes > kMostCheckpointBytes / 3) return;
  if (step == near_checkpoint_step_) near_checkpoint_ = now_;
  if (step != checkpoints_.size() * interval_) return;
  checkpoints_.push_back(now_);
  while (checkpoints_.size() > kMostCheckpoints ||
         (checkpoints_.size() + 1) * bytes > kMostCheckpointBytes) {
    std::erase_if(checkpoints_,
                  [this](const Position& kept) { return kept.trace.step % (2 * interval_) != 0; });
    interval_ *= 2;
  }
}

Moment Playback::moment() const {
  Moment moment;
  moment.trace = now_.trace;
  if (now_.ended) {
    moment.outcome = now_.solver.outcome();
  } else {
    moment.outcome.statistics = now_.solver.statistics();
  }
  // A proof of impossibility may have ended the search while it still had lizards on the board, and
  // those are not shown.
  if (moment.outcome.status != lizards::Status::Impossible) moment.lizards = now_.solver.lizards();
  moment.ticket = seek_.ticket;
  moment.arrived = arrived();
  moment.flat_out = flat_out();
  moment.furthest = furthest_;
  moment.end_known = end_known_;
  if (moment.arrived || moment.flat_out) tree_.show(now_.cursor, seek_.room, moment);
  return moment;
}

std::unique_ptr<Job> WatchJob::make(const Request& request) {
  return std::make_unique<WatchWorker>(request);
}

}  // namespace sightline::web::lizards_page
