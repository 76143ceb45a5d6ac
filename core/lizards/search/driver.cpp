#include "core/lizards/search/driver.hpp"

#include <algorithm>
#include <future>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/counting/counter.hpp"
#include "core/lizards/search/lister.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "core/lizards/search/portfolio.hpp"
#include "core/lizards/search/solver.hpp"
#include "core/lizards/search/tuning.hpp"

namespace sightline::lizards {
namespace {

using namespace tuning::driver;

/// The clock of one run: when it must stop, and when to report progress.
class Deadline {
 public:
  Deadline(const RunControl& control, const ProgressReport& report)
      : control_(control), report_(report) {}

  double seconds() const { return stopwatch_.seconds(); }
  bool reached() const {
    return control_.interrupted() || seconds() >= control_.time_limit_seconds;
  }
  const char* reason() const {
    return control_.interrupted() ? "the run was interrupted" : "the time limit was reached";
  }

  template <typename Measure>
  void report_if_due(Measure measure) {
    if (!report_ || seconds() < reported_ + kSecondsBetweenReports) return;
    Progress progress = measure();
    progress.seconds = reported_ = seconds();
    report_(progress);
  }

 private:
  const RunControl& control_;
  const ProgressReport& report_;
  Stopwatch stopwatch_;
  double reported_ = 0;
};

/// Runs each job on a thread of its own, until one has nothing more to do or the round is over.
/// Returns the work that the first did.
std::int64_t run_round(const std::vector<Job>& jobs, const Deadline& deadline) {
  const double end = deadline.seconds() + kRoundSeconds;
  std::atomic<bool> over = false;
  const auto run = [&](const Job& job) {
    std::int64_t work = 0;
    do {
      Budget budget(kSlice);
      if (!job(budget) || deadline.seconds() >= end) over = true;
      work += budget.used();
    } while (!over);
    return work;
  };
  if (jobs.empty()) return 0;
  std::vector<std::future<std::int64_t>> others;
  for (const Job& job : std::span(jobs).subspan(1)) {
    others.push_back(std::async(std::launch::async, run, std::cref(job)));
  }
  const std::int64_t work = run(jobs.front());
  for (auto& other : others) other.get();
  return work;
}

/// The options of each copy of a search that races on `threads` threads: another seed, and a share
/// of the memory. There are fewer copies if the memory would not hold them.
std::vector<SearchOptions> racing_options(const Nursery& nursery, SearchOptions options,
                                          int threads) {
  std::uint64_t count = std::max(threads, 1);
  if (count > 1) {
    const std::uint64_t needed = kBoardsPerRacer * bytes_to_search(nursery, options.textbook);
    count = std::clamp<std::uint64_t>(options.memory_limit_bytes / (needed + 1), 1, count);
  }
  options.memory_limit_bytes /= count;
  std::vector<SearchOptions> all;
  for (; all.size() < count; ++options.seed) all.push_back(options);
  return all;
}

/// Advances each racer on its own thread, and returns the outcome of the first to end.
template <typename Racer, typename Advance>
Outcome race(std::vector<Racer>& racers, Deadline& deadline, Advance advance) {
  std::vector<Job> jobs;
  jobs.reserve(racers.size());
  for (Racer& racer : racers) {
    jobs.emplace_back([&](Budget& budget) { return advance(racer, budget) == Status::Running; });
  }
  const auto has_ended = [](const Racer& racer) { return racer.status() != Status::Running; };
  while (std::ranges::none_of(racers, has_ended) && !deadline.reached()) {
    run_round(jobs, deadline);
    deadline.report_if_due([&] {
      const Statistics statistics = racers.front().statistics();
      return Progress{0, statistics.nodes, statistics.most_lizards, 0};
    });
  }
  // A verdict counts before a limit that another racer met in the same round.
  auto first = std::ranges::find_if(racers, [&](const Racer& racer) {
    return has_ended(racer) && racer.status() != Status::Unknown;
  });
  if (first == racers.end()) first = std::ranges::find_if(racers, has_ended);
  Outcome outcome = (first == racers.end() ? racers.front() : *first).outcome();
  if (outcome.status == Status::Running) {
    outcome.status = Status::Unknown;
    outcome.reason = deadline.reason();
  }
  outcome.seconds = deadline.seconds();
  return outcome;
}

}  // namespace

Outcome solve(const Task& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report) {
  Deadline deadline(control, report);
  const bool seed_matters = !options.textbook || task.algorithm == Algorithm::Annealing;
  std::vector<Solver> solvers;
  for (const SearchOptions& own :
       racing_options(task.nursery, options, seed_matters ? control.threads : 1)) {
    solvers.emplace_back(task, own);
  }
  return race(solvers, deadline,
              [](Solver& solver, Budget& budget) { return solver.advance(budget); });
}

Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report) {
  // The portfolios keep the time limit themselves.
  RunControl unlimited = control;
  unlimited.time_limit_seconds = std::numeric_limits<double>::infinity();
  Deadline deadline(unlimited, report);
  const std::vector<SearchOptions> all = racing_options(task.nursery, options, control.threads);
  std::vector<Portfolio> portfolios;
  for (const SearchOptions& own : std::span(all).first(all.size() - 1)) {
    portfolios.emplace_back(task, own, control.time_limit_seconds);
  }
  portfolios.emplace_back(std::move(task), all.back(), control.time_limit_seconds);
  return race(portfolios, deadline, [&](Portfolio& portfolio, Budget& budget) {
    return portfolio.advance(budget, deadline.seconds());
  });
}

Maximum maximise(const Nursery& nursery, const SearchOptions& options, const RunControl& control,
                 const ProgressReport& report) {
  if (auto conflict = conflict_among_givens(nursery)) {
    return {.board = {}, .conflict = std::move(*conflict)};
  }
  Deadline deadline(control, report);
  Maximiser maximiser(nursery, options);
  do {
    // Threads are not worth starting for work that is over in one round.
    if (control.threads <= 1 || deadline.seconds() < kRoundSeconds) {
      Budget budget(kSlice);
      maximiser.advance(budget);
    } else if (!maximiser.finished()) {
      maximiser.join_jobs(run_round(maximiser.fork_jobs(control.threads), deadline));
    }
    deadline.report_if_due([&] {
      return Progress{0, maximiser.nodes(), maximiser.lizards(), maximiser.upper_bound()};
    });
  } while (!maximiser.finished() && !deadline.reached());
  Maximum maximum = maximiser.result();
  maximum.seconds = deadline.seconds();
  return maximum;
}

Count count(const Nursery& nursery, std::uint32_t lizards, const SearchOptions& options,
            const RunControl& control, const ProgressReport& report) {
  Deadline deadline(control, report);
  Counter counter(nursery, lizards, options.memory_limit_bytes);
  while (!counter.finished() && !deadline.reached()) {
    counter.join_jobs(run_round(counter.fork_jobs(std::max(control.threads, 1)), deadline));
    deadline.report_if_due([&] { return Progress{0, counter.nodes(), 0, 0}; });
  }
  Count result;
  if (const std::optional<BigCount>& answer = counter.answer()) {
    result.finished = true;
    result.placements = answer->str();
  } else {
    result.reason = counter.finished() ? kOutOfMemory : deadline.reason();
  }
  result.nodes = counter.nodes();
  result.seconds = deadline.seconds();
  return result;
}

Listing list(const Task& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report) {
  Deadline deadline(control, report);
  Lister lister(task, limit, options);
  while (!lister.finished() && !deadline.reached()) {
    Budget budget(kSlice);
    lister.advance(budget);
    deadline.report_if_due([&] { return Progress{0, lister.listing().nodes, 0, 0}; });
  }
  Listing listing = lister.listing();
  if (!lister.finished()) listing.reason = deadline.reason();
  listing.seconds = deadline.seconds();
  return listing;
}

}  // namespace sightline::lizards
