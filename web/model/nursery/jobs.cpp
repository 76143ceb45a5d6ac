#include "web/model/nursery/jobs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/run_control.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "core/lizards/search/solver.hpp"
#include "web/model/nursery/playback.hpp"
#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Outcome;
using lizards::Solver;
using lizards::Status;

Outcome out_of_time(Outcome outcome, double limit_seconds) {
  outcome.status = Status::Unknown;
  outcome.reason = fmt::format("the time limit of {:.0f} s was reached", limit_seconds);
  return outcome;
}

class SolveJob : public Job {
 public:
  using Request = SearchRequest;
  explicit SolveJob(Request request)
      : request_(std::move(request)), solver_(request_.task, request_.options) {}

  State advance(Budget& budget, double seconds) override {
    const Stopwatch slice;
    const bool running = solver_.advance(budget) == Status::Running;
    seconds_ = seconds + slice.seconds();
    if (!running && seconds_ < kRetimedUnderSeconds) seconds_ = std::min(seconds_, time_again());
    return running && seconds_ < request_.time_limit_seconds ? State::Working : State::Done;
  }

  Bytes report() override {
    Outcome outcome = solver_.outcome();
    outcome.seconds = seconds_;
    const double limit = request_.time_limit_seconds;
    const bool late = outcome.status == Status::Running && seconds_ >= limit;
    return encode(late ? out_of_time(outcome, limit) : outcome);
  }

 private:
  /// A short first run is mostly the browser compiling code, which would decide a race.
  static constexpr double kRetimedUnderSeconds = 0.03;

  double time_again() const {
    const Stopwatch watch;
    Budget unlimited(INT64_MAX / 2);
    Solver(request_.task, request_.options).advance(unlimited);
    return watch.seconds();
  }

  Request request_;
  Solver solver_;
  double seconds_ = 0;
};

/// Looks for a placement that keeps all the player's lizards; failing that, all but one; and
/// failing that, any. Where the placement and the board differ is the hint.
class HintJob : public Job {
 public:
  using Request = SearchRequest;
  explicit HintJob(Request request)
      : request_(std::move(request)),
        placed_(request_.task.nursery.find_all(Cell::Lizard)),
        solver_(request_.task, request_.options) {}

  State advance(Budget& budget, double seconds) override {
    const Status status = solver_.advance(budget);
    const bool sparing_one = attempt_ > 0 && !keeps_none();
    const bool stalled = sparing_one && seconds - attempt_started_ > kSecondsForEachLizard;
    if ((status == Status::Impossible && !keeps_none()) || (stalled && status != Status::Solved)) {
      attempt_started_ = seconds;
      try_next();
      return State::Working;
    }
    late_ = status == Status::Running && seconds >= request_.time_limit_seconds;
    return status == Status::Running && !late_ ? State::Working : State::Done;
  }

  Bytes report() override {
    Hint hint;
    hint.outcome = solver_.outcome();
    if (late_) hint.outcome = out_of_time(hint.outcome, request_.time_limit_seconds);
    if (hint.outcome.status != Status::Solved) return encode(hint);
    const auto unwanted = std::ranges::find_if(
        placed_, [&](Square square) { return hint.outcome.board[square] != Cell::Lizard; });
    if (unwanted != placed_.end()) {
      hint.remove = *unwanted;
    } else if (const auto added = solver_.lizards(); !added.empty()) {
      hint.add = std::ranges::min(added);
    }
    return encode(hint);
  }

 private:
  static constexpr std::size_t kMostLizardsTriedSingly = 24;
  static constexpr double kSecondsForEachLizard = 0.25;

  bool keeps_none() const {
    return placed_.empty() || attempt_ > std::min(placed_.size(), kMostLizardsTriedSingly);
  }

  void try_next() {
    ++attempt_;
    lizards::Task task = request_.task;
    if (keeps_none()) {
      std::ranges::replace(task.nursery.cells(), Cell::Lizard, Cell::Empty);
    } else {
      task.nursery[placed_[placed_.size() - attempt_]] = Cell::Empty;
    }
    solver_ = Solver(std::move(task), request_.options);
  }

  Request request_;
  std::vector<Square> placed_;
  Solver solver_;
  std::size_t attempt_ = 0;
  double attempt_started_ = 0;
  bool late_ = false;
};

class MaximumJob : public Job {
 public:
  using Request = SearchRequest;
  explicit MaximumJob(Request request)
      : maximiser_(std::move(request.task.nursery), request.options),
        limit_(request.time_limit_seconds) {}

  State advance(Budget& budget, double seconds) override {
    seconds_ = seconds;
    return maximiser_.advance(budget) || seconds >= limit_ ? State::Done : State::Working;
  }

  Bytes report() override {
    lizards::Maximum maximum = maximiser_.result();
    maximum.seconds = seconds_;
    return encode(maximum);
  }

 private:
  lizards::Maximiser maximiser_;
  double limit_;
  double seconds_ = 0;
};

class WatchJob : public Job {
 public:
  using Request = SearchRequest;
  explicit WatchJob(const Request& request) : playback_(request.task, request.options) {}

  State advance(Budget& budget, double /*seconds*/) override {
    return playback_.advance(budget) ? State::Waiting : State::Working;
  }
  void receive(std::string_view message) override {
    if (const auto step = decode<std::uint64_t>(message)) playback_.seek(*step);
  }
  Bytes report() override { return encode(playback_.moment()); }

 private:
  Playback playback_;
};

}  // namespace

std::unique_ptr<Job> make_nursery_job(std::string_view kind, std::string_view request) {
  if (kind == kSolveJob) return make_job_from<SolveJob>(request);
  if (kind == kHintJob) return make_job_from<HintJob>(request);
  if (kind == kMaximumJob) return make_job_from<MaximumJob>(request);
  if (kind == kWatchJob) return make_job_from<WatchJob>(request);
  return nullptr;
}

}  // namespace sightline::web::nursery
