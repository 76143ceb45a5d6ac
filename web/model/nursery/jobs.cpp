#include "web/model/nursery/jobs.hpp"
#include "web/model/nursery/experiments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/run_control.hpp"
#include "core/lizards/proof.hpp"
#include "core/lizards/search/portfolio.hpp"
#include "core/lizards/search/solver.hpp"
#include "web/model/nursery/lessons/rehearsal.hpp"
#include "web/model/nursery/maximum_job.hpp"
#include "web/model/nursery/playback.hpp"
#include "web/model/nursery/sweep.hpp"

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

class HintJob : public Job {
 public:
  using Request = HintRequest;
  explicit HintJob(Request request)
      : hinter_(std::move(request.search.task), std::move(request.placed), request.search.options,
                request.gentle ? kMostSpared : 0),
        limit_(request.search.time_limit_seconds) {}

  State advance(Budget& budget, double seconds) override {
    const bool running = hinter_.advance(budget) == Status::Running;
    late_ = running && seconds >= limit_;
    return running && !late_ ? State::Working : State::Done;
  }

  Bytes report() override {
    lizards::Hint hint = hinter_.hint();
    if (late_) hint.outcome = out_of_time(hint.outcome, limit_);
    return encode(hint);
  }

 private:
  static constexpr std::size_t kMostSpared = 24;

  lizards::Hinter hinter_;
  double limit_;
  bool late_ = false;
};

class DecideJob : public Job {
 public:
  using Request = SearchRequest;
  explicit DecideJob(Request request)
      : portfolio_(std::move(request.task), request.options, request.time_limit_seconds) {}

  State advance(Budget& budget, double seconds) override {
    return portfolio_.advance(budget, seconds) == Status::Running ? State::Working : State::Done;
  }
  Bytes report() override { return encode(portfolio_.outcome()); }

 private:
  lizards::Portfolio portfolio_;
};

class ProofJob : public Job {
 public:
  using Request = SearchRequest;
  explicit ProofJob(Request request)
      : writer_(
            std::move(request.task), [this](std::string_view piece) { text_ += piece; },
            {.bytes = kPageLimits.file_bytes, .memory_bytes = request.options.memory_limit_bytes}) {
  }

  State advance(Budget& budget, double /*seconds*/) override {
    status_ = writer_.advance(budget);
    return status_ == lizards::ProofStatus::Running ? State::Working : State::Done;
  }

  Bytes report() override {
    if (status_ == lizards::ProofStatus::Running) return encode(Proof{});
    if (status_ == lizards::ProofStatus::Written) return encode(Proof{.text = std::move(text_)});
    return encode(Proof{.refusal = writer_.reason()});
  }

 private:
  std::string text_;
  lizards::ProofWriter writer_;
  lizards::ProofStatus status_ = lizards::ProofStatus::Running;
};

class ExplainJob : public Job {
 public:
  using Request = SearchRequest;
  explicit ExplainJob(Request request)
      : explainer_(std::move(request.task), request.options.memory_limit_bytes) {}

  State advance(Budget& budget, double /*seconds*/) override {
    return explainer_.advance(budget) ? State::Done : State::Working;
  }
  Bytes report() override { return encode(explainer_.explanation()); }

 private:
  lizards::Explainer explainer_;
};

class WatchJob : public Job {
 public:
  using Request = SearchRequest;
  explicit WatchJob(const Request& request) : playback_(request.task, request.options) {}

  State advance(Budget& budget, double /*seconds*/) override {
    return playback_.advance(budget) ? State::Waiting : State::Working;
  }
  void receive(std::string_view message) override {
    if (const auto seek = decode<Seek>(message)) playback_.seek(*seek);
  }
  Bytes report() override { return encode(playback_.moment()); }

 private:
  Playback playback_;
};

}  // namespace

std::unique_ptr<Job> make_nursery_job(std::string_view kind, std::string_view request) {
  if (kind == kSolveJob) return make_job_from<SolveJob>(request);
  if (kind == kDecideJob) return make_job_from<DecideJob>(request);
  if (kind == kRehearsalJob) return make_rehearsal_job(request);
  if (kind == kSweepJob) return make_sweep_job(request);
  if (kind == kHintJob) return make_job_from<HintJob>(request);
  if (kind == kProofJob) return make_job_from<ProofJob>(request);
  if (kind == kExplainJob) return make_job_from<ExplainJob>(request);
  if (kind == kMaximumJob) return make_job_from<MaximumJob>(request);
  if (kind == kExperimentsJob) return make_experiments_job(request);
  if (kind == kWatchJob) return make_job_from<WatchJob>(request);
  return nullptr;
}

}  // namespace sightline::web::nursery
