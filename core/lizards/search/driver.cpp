#include "core/lizards/search/driver.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <string>
#include <utility>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/counting/counter.hpp"
#include "core/lizards/search/deadline.hpp"
#include "core/lizards/search/first_fit.hpp"
#include "core/lizards/search/lister.hpp"
#include "core/lizards/search/maximiser.hpp"
#include "core/lizards/search/portfolio.hpp"
#include "core/lizards/search/solver.hpp"
#include "core/lizards/search/tuning.hpp"

namespace sightline::lizards {
namespace {

using namespace tuning::driver;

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

/// Advances each racer on its own thread, until one has a verdict or all have met a limit.
template <typename Racer, typename Advance>
Outcome race(std::vector<Racer> racers, Deadline& deadline, Advance advance) {
  const auto has_verdict = [](const Racer& racer) {
    return racer.status() == Status::Solved || racer.status() == Status::Impossible;
  };
  while (std::ranges::none_of(racers, has_verdict) && !deadline.reached()) {
    std::vector<Job> jobs;
    for (Racer& racer : racers) {
      if (racer.status() != Status::Running) continue;
      jobs.emplace_back([&](Budget& budget) { return advance(racer, budget) == Status::Running; });
    }
    if (jobs.empty()) break;
    run_round(jobs, deadline);
    deadline.report_if_due([&] {
      const Statistics statistics = racers.front().statistics();
      return Progress{0, statistics.nodes, statistics.most_lizards, 0};
    });
  }
  auto first = std::ranges::find_if(racers, has_verdict);
  if (first == racers.end()) first = std::ranges::find(racers, Status::Running, &Racer::status);
  Outcome outcome = (first == racers.end() ? racers.front() : *first).outcome();
  if (outcome.status == Status::Running) {
    outcome.status = Status::Unknown;
    outcome.reason = deadline.reason();
  }
  outcome.statistics.peak_bytes = 0;
  for (const Racer& racer : racers) outcome.statistics.peak_bytes += racer.statistics().peak_bytes;
  return outcome;
}

/// Races copies made by `make(task, options)`. If each outgrows its share of the memory, one starts
/// again with all of it, so that threads never lose an answer that one thread would have found.
template <typename Make, typename Advance>
Outcome race_copies(Task task, const SearchOptions& options, int threads, Deadline& deadline,
                    Make make, Advance advance) {
  using Racers = std::vector<decltype(make(task, options))>;
  if (const auto shares = racing_options(task.nursery, options, threads); shares.size() > 1) {
    Racers racers;
    for (const SearchOptions& own : shares) racers.push_back(make(task, own));
    Outcome outcome = race(std::move(racers), deadline, advance);
    if (outcome.reason != kOutOfMemory) return outcome;
  }
  Racers alone;
  alone.push_back(make(std::move(task), options));
  return race(std::move(alone), deadline, advance);
}

Outcome unknown(const Progress& last, const char* reason) {
  Outcome outcome;
  outcome.status = Status::Unknown;
  outcome.reason = reason;
  outcome.statistics.nodes = last.nodes;
  outcome.statistics.most_lizards = last.lizards;
  return outcome;
}

Maximum maximise_until(Nursery nursery, const SearchOptions& options, int threads,
                       Deadline& deadline) {
  Maximiser maximiser(std::move(nursery), options);
  do {
    // Threads are not worth starting for work that is over in one round.
    if (threads <= 1 || deadline.seconds() < kRoundSeconds) {
      Budget budget(kSlice);
      maximiser.advance(budget);
    } else if (!maximiser.finished()) {
      maximiser.join_jobs(run_round(maximiser.fork_jobs(threads), deadline));
    }
    deadline.report_if_due([&] {
      return Progress{0, maximiser.nodes(), maximiser.lizards(), maximiser.upper_bound()};
    });
  } while (!maximiser.finished() && !deadline.reached());
  return maximiser.result();
}

}  // namespace

Outcome solve(const Task& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report) {
  const Deadline clock(control, report);
  const bool seed_matters = !options.textbook || task.algorithm == Algorithm::Annealing;
  const auto run = [options, threads = seed_matters ? control.threads : 1](Task own,
                                                                           Deadline& deadline) {
    return race_copies(
        std::move(own), options, threads, deadline,
        [](Task copy, const SearchOptions& share) { return Solver(std::move(copy), share); },
        [](Solver& solver, Budget& budget) { return solver.advance(budget); });
  };
  return TimedRun<Outcome>(clock, task, run).result(unknown);
}

Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report) {
  const auto run = [options, control](Task own, Deadline& deadline) {
    deadline.drop_time_limit();  // The portfolios keep it themselves.
    return race_copies(
        std::move(own), options, control.threads, deadline,
        [&](Task copy, const SearchOptions& share) {
          return Portfolio(std::move(copy), share, control.time_limit_seconds);
        },
        [&](Portfolio& racer, Budget& budget) {
          return racer.advance(budget, deadline.seconds());
        });
  };
  return TimedRun<Outcome>({control, report}, std::move(task), run).result(unknown);
}

Maximum maximise(const Nursery& nursery, const SearchOptions& options, const RunControl& control,
                 const ProgressReport& report) {
  const Deadline clock(control, report);
  if (auto conflict = conflict_among_givens(nursery)) {
    return {.board = {}, .conflict = std::move(*conflict)};
  }
  TimedRun<Maximum> run(clock, {Algorithm::Annealing, nursery, 0},
                        [options, threads = control.threads](Task task, Deadline& deadline) {
                          return maximise_until(std::move(task.nursery), options, threads,
                                                deadline);
                        });
  if (!needs_own_thread(nursery)) return run.result([](auto...) { return std::nullopt; });

  Maximum rough = first_fit(nursery, [&] { return clock.reached(); });
  // A late run that is still behind gives only its numbers.
  Maximum best = run.result([&](const Progress& last,
                                const char* /*reason*/) -> std::optional<Maximum> {
    if (last.lizards > rough.lizards) return std::nullopt;
    return Maximum{{}, 0, last.upper_bound > 0 ? last.upper_bound : rough.upper_bound, last.nodes};
  });
  best.upper_bound = std::min(best.upper_bound, rough.upper_bound);
  if (best.lizards < rough.lizards || best.board.cells().empty()) {
    best.board = std::move(rough.board);
    best.lizards = rough.lizards;
  }
  return best;
}

Count count(const Nursery& nursery, std::uint32_t lizards, const SearchOptions& options,
            const RunControl& control, const ProgressReport& report) {
  const Deadline clock(control, report);
  const auto unfinished = [](const Progress& last, const char* reason) {
    return Count{false, "", reason, last.nodes};
  };
  const auto run = [=, threads = std::max(control.threads, 1)](const Task& task,
                                                               Deadline& deadline) {
    Counter counter(task.nursery, task.lizards, options.memory_limit_bytes);
    const auto progress = [&] { return Progress{0, counter.nodes(), 0, 0}; };
    while (!counter.finished() && !deadline.reached()) {
      counter.join_jobs(run_round(counter.fork_jobs(threads), deadline));
      deadline.report_if_due(progress);
    }
    if (const auto& answer = counter.answer())
      return Count{true, answer->str(), "", counter.nodes()};
    return unfinished(progress(), counter.finished() ? kOutOfMemory : deadline.reason());
  };
  return TimedRun<Count>(clock, {Algorithm::Dfs, nursery, lizards}, run).result(unfinished);
}

Listing list(const Task& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report) {
  const Deadline clock(control, report);
  const auto run = [limit, options, lizards = task.lizards](Task own, Deadline& deadline) {
    Lister lister(std::move(own), limit, options);
    const Listing& found = lister.listing();
    while (!lister.finished() && !deadline.reached()) {
      Budget budget(kSlice);
      lister.advance(budget);
      deadline.report_if_due(
          [&] { return Progress{0, found.nodes, found.placements.empty() ? 0 : lizards, 0}; });
    }
    Listing listing = found;
    if (!lister.finished()) listing.reason = deadline.reason();
    return listing;
  };
  return TimedRun<Listing>(clock, task, run)
      .result([](const Progress& last, const char* reason) -> std::optional<Listing> {
        if (last.lizards > 0) return std::nullopt;
        return Listing{{}, false, false, reason, last.nodes};
      });
}

}  // namespace sightline::lizards
