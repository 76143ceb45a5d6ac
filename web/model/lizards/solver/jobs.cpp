#include "web/model/lizards/solver/jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/run.hpp"
#include "core/lizards/search/portfolio.hpp"
#include "core/lizards/search/solver.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Outcome;
using work::Status;

void note_time_limit(Outcome& outcome, double limit_seconds) {
  outcome.status = Status::Unknown;
  outcome.limit = work::Limit::Time;
  outcome.reason = fmt::format("the time limit of {:.0f} s was reached", limit_seconds);
}

class SolveWorker : public JobOf<SolveJob> {
 public:
  explicit SolveWorker(SearchRequest request)
      : request_(std::move(request)), solver_(request_.task, request_.options) {
    set_time_limit(request_.time_limit_seconds);
  }

 private:
  /// A search that ends within this many seconds is timed a second time. Its first run was mostly
  /// the browser compiling code, which would decide a race.
  static constexpr double kRetimedUnderSeconds = 0.03;

  Status advance(Budget& budget) override { return solver_.advance(budget); }

  std::optional<Outcome> report() override {
    Outcome outcome = solver_.outcome();
    outcome.seconds = seconds();
    if (out_of_time()) {
      note_time_limit(outcome, time_limit_seconds());
    } else if (done() && seconds() < kRetimedUnderSeconds) {
      outcome.seconds = std::min(seconds(), time_again());
    }
    return outcome;
  }

  double time_again() const {
    const Stopwatch watch;
    Budget unlimited(INT64_MAX / 2);
    lizards::Solver(request_.task, request_.options).advance(unlimited);
    return watch.seconds();
  }

  SearchRequest request_;
  lizards::Solver solver_;
};

class DecideWorker : public JobOf<DecideJob> {
 public:
  explicit DecideWorker(SearchRequest request)
      : portfolio_(std::make_shared<const lizards::Task>(std::move(request.task)), request.options,
                   request.time_limit_seconds, [this] { return seconds(); }) {}

 private:
  Status advance(Budget& budget) override { return portfolio_.advance(budget); }
  std::optional<Outcome> report() override { return portfolio_.outcome(); }

  lizards::Portfolio portfolio_;
};

class HintWorker : public JobOf<HintJob> {
 public:
  explicit HintWorker(HintRequest request)
      : hinter_(std::move(request.search.task), std::move(request.placed), request.search.options,
                request.gentle ? kMostTriedForRemoval : 0) {
    set_time_limit(request.search.time_limit_seconds);
  }

 private:
  /// If no placement keeps all the player's lizards, a hint tries taking back one at a time. It
  /// tries at most this many, from the end of `HintRequest::placed`.
  static constexpr std::size_t kMostTriedForRemoval = 24;

  Status advance(Budget& budget) override { return hinter_.advance(budget); }

  std::optional<lizards::Hint> report() override {
    lizards::Hint hint = hinter_.hint();
    if (out_of_time()) note_time_limit(hint.outcome, time_limit_seconds());
    return hint;
  }

  lizards::Hinter hinter_;
};

}  // namespace

std::unique_ptr<Job> SolveJob::make(Request request) {
  return std::make_unique<SolveWorker>(std::move(request));
}

std::unique_ptr<Job> DecideJob::make(Request request) {
  return std::make_unique<DecideWorker>(std::move(request));
}

std::unique_ptr<Job> HintJob::make(Request request) {
  return std::make_unique<HintWorker>(std::move(request));
}

}  // namespace sightline::web::lizards_page
