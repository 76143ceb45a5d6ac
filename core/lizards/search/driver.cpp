#include "core/lizards/search/driver.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <string>

#include "core/lizards/search/counting/counter.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "core/lizards/search/solver.hpp"
#include "core/lizards/search/wording.hpp"

namespace sightline::lizards {
namespace {

/// Work between two looks at the clock: a fraction of a millisecond.
constexpr std::int64_t kSlice = 50'000;
constexpr double kRoundSeconds = 0.02;
constexpr double kSecondsBetweenReports = 0.2;

/// Keeps the time of one run.
class Referee {
 public:
  Referee(const RunControl& control, const ProgressReport& report)
      : control_(control), report_(report) {}

  double seconds() const { return stopwatch_.seconds(); }
  bool must_stop() const {
    return control_.interrupted() || seconds() >= control_.time_limit_seconds;
  }
  const char* why_stopped() const {
    return control_.interrupted() ? "the run was interrupted" : "the time limit was reached";
  }

  /// Threads are not worth starting for work that is over in one round.
  std::size_t hands() const {
    return seconds() < kRoundSeconds ? 1 : std::max(control_.threads, 1);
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
std::int64_t play_round(const std::vector<Job>& jobs, const Referee& referee) {
  const double end = referee.seconds() + kRoundSeconds;
  std::atomic<bool> over = false;
  const auto run = [&](const Job& job) {
    std::int64_t work = 0;
    do {
      Budget budget(kSlice);
      if (!job(budget) || referee.seconds() >= end) over = true;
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

/// More threads race copies of the search with other seeds; one thread repeats exactly.
std::vector<Solver> make_solvers(const Task& task, SearchOptions options, int threads) {
  const bool seed_matters = !options.textbook || task.algorithm == Algorithm::Annealing;
  std::uint64_t count = seed_matters ? std::max(threads, 1) : 1;
  if (count > 1) {
    const std::uint64_t affordable =
        options.memory_limit_bytes / (4 * bytes_to_search(task.nursery, options.textbook) + 1);
    count = std::clamp<std::uint64_t>(affordable, 1, count);
  }
  options.memory_limit_bytes /= count;
  std::vector<Solver> solvers;
  for (; solvers.size() < count; ++options.seed) solvers.emplace_back(task, options);
  return solvers;
}

}  // namespace

Outcome solve(const Task& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report) {
  Referee referee(control, report);
  std::vector<Solver> solvers = make_solvers(task, options, control.threads);
  std::vector<Job> jobs;
  jobs.reserve(solvers.size());
  for (Solver& solver : solvers) {
    jobs.emplace_back([&](Budget& budget) { return solver.advance(budget) == Status::Running; });
  }
  const auto has_ended = [](const Solver& solver) { return solver.status() != Status::Running; };
  while (std::ranges::none_of(solvers, has_ended) && !referee.must_stop()) {
    play_round(jobs, referee);
    referee.report_if_due([&] {
      const Statistics statistics = solvers.front().statistics();
      return Progress{0, statistics.nodes, statistics.most_lizards, 0};
    });
  }
  const auto ended = std::ranges::find_if(solvers, has_ended);
  Outcome outcome = (ended == solvers.end() ? solvers.front() : *ended).outcome();
  if (outcome.status == Status::Running) {
    outcome.status = Status::Unknown;
    outcome.reason = referee.why_stopped();
  }
  outcome.seconds = referee.seconds();
  return outcome;
}

Maximum maximise(const Nursery& nursery, const SearchOptions& options, const RunControl& control,
                 const ProgressReport& report) {
  Referee referee(control, report);
  Maximiser maximiser(nursery, options);
  do {
    if (const std::size_t hands = referee.hands(); hands == 1) {
      Budget budget(kSlice);
      maximiser.advance(budget);
    } else if (!maximiser.finished()) {
      maximiser.gather(play_round(maximiser.deal(hands), referee));
    }
    referee.report_if_due([&] {
      return Progress{0, maximiser.nodes(), maximiser.lizards(), maximiser.upper_bound()};
    });
  } while (!maximiser.finished() && !referee.must_stop());
  Maximum maximum = maximiser.result();
  maximum.seconds = referee.seconds();
  return maximum;
}

Count count(const Nursery& nursery, std::uint32_t lizards, const SearchOptions& options,
            const RunControl& control, const ProgressReport& report) {
  Referee referee(control, report);
  Counter counter(nursery, lizards, options.memory_limit_bytes);
  while (!counter.finished() && !referee.must_stop()) {
    counter.gather(play_round(counter.deal(std::max(control.threads, 1)), referee));
    referee.report_if_due([&] { return Progress{0, counter.nodes(), 0, 0}; });
  }
  Count result;
  if (const std::optional<BigCount>& answer = counter.answer()) {
    result.finished = true;
    result.placements = answer->to_string();
  } else {
    result.reason = counter.finished() ? kOutOfMemory : referee.why_stopped();
  }
  result.nodes = counter.nodes();
  result.seconds = referee.seconds();
  return result;
}

}  // namespace sightline::lizards
