#include "web/model/nursery/playback.hpp"

#include <algorithm>

namespace sightline::web::nursery {
namespace {

constexpr std::uint64_t kFootholdLead = 256;

/// A copy of a solver includes its prover, which its statistics leave out.
std::uint64_t guess_prover_bytes(const lizards::Nursery& nursery) {
  return std::min<std::uint64_t>(std::uint64_t{512} * nursery.cells().size(), 12 * kMegabyte);
}

/// Traces events, and pauses the search at one step.
class Recorder : public lizards::Observer {
 public:
  Recorder(Trace& trace, std::uint64_t stop, Budget& budget)
      : trace_(&trace), stop_(stop), budget_(&budget) {}

  void on(const lizards::Event& event) override {
    trace_->add(event);
    if (trace_->step == stop_) budget_->cancel();
  }

 private:
  Trace* trace_;
  std::uint64_t stop_;
  Budget* budget_;
};

}  // namespace

Playback::Playback(const lizards::Task& task, const lizards::SearchOptions& options)
    : prover_bytes_(options.textbook ? 0 : guess_prover_bytes(task.nursery)),
      now_{lizards::Solver(task, options), {}},
      checkpoints_{now_} {}

void Playback::seek(std::uint64_t step) {
  sought_ = step;
  if (!scouting()) jump_towards_sought();
}

void Playback::jump_towards_sought() {
  const std::uint64_t index = std::min<std::uint64_t>(sought_ / interval_, checkpoints_.size() - 1);
  const Position* start = &checkpoints_[static_cast<std::size_t>(index)];
  if (foothold_ && foothold_->trace.step <= sought_ && foothold_->trace.step > start->trace.step) {
    start = &*foothold_;
  }
  if (now_.trace.step <= sought_ && now_.trace.step >= start->trace.step) return;
  now_ = *start;
  foothold_step_ = sought_ - std::min(sought_, kFootholdLead);
}

bool Playback::advance(Budget& budget) {
  while (!arrived() && !budget.spent()) {
    const std::uint64_t step = now_.trace.step;
    std::uint64_t stop =
        std::min(scouting() ? kLastStep : sought_, ((step / interval_) + 1) * interval_);
    if (foothold_step_ > step) stop = std::min(stop, foothold_step_);

    Budget slice(budget.left());
    run_to(stop, slice);
    const std::int64_t used = std::max<std::int64_t>(slice.used(), 1);
    budget.spend(used);
    furthest_ = std::max(furthest_, now_.trace.step);
    end_known_ = end_known_ || now_.ended;
    if (now_.trace.step == stop) keep_checkpoint();
    if (scouting()) {
      scouting_left_ = now_.ended ? 0 : scouting_left_ - used;
      if (!scouting()) jump_towards_sought();
    }
  }
  return arrived();
}

void Playback::run_to(std::uint64_t step, Budget& budget) {
  Recorder recorder(now_.trace, step, budget);
  const lizards::Status status = now_.solver.advance(budget, &recorder);
  // A search may or may not notice its end along with its last event, depending on where it was
  // paused. Making the end a step of its own hides the difference.
  if (status == lizards::Status::Running || now_.trace.step == step) return;
  ++now_.trace.step;
  now_.trace.event.reset();
  now_.ended = true;
}

void Playback::keep_checkpoint() {
  const std::uint64_t step = now_.trace.step;
  if (step != foothold_step_ && step != checkpoints_.size() * interval_) return;
  const std::uint64_t bytes = now_.solver.statistics().peak_bytes + prover_bytes_;
  if (bytes > kMostCheckpointBytes / 3) return;
  if (step == foothold_step_) foothold_ = now_;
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
  Moment moment{.trace = now_.trace,
                .lizards = now_.solver.lizards(),
                .outcome = {},
                .sought = sought_,
                .arrived = arrived(),
                .furthest = furthest_,
                .end_known = end_known_};
  if (now_.ended) {
    moment.outcome = now_.solver.outcome();
  } else {
    moment.outcome.statistics = now_.solver.statistics();
  }
  return moment;
}

}  // namespace sightline::web::nursery
