#include "core/lizards/run/driver.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <new>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "core/lizards/enumerate/counter.hpp"
#include "core/lizards/enumerate/lister.hpp"
#include "core/lizards/optimise/first_fit.hpp"
#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/run/background.hpp"
#include "core/lizards/run/timed_run.hpp"
#include "core/lizards/search/portfolio.hpp"
#include "core/lizards/search/solver.hpp"

namespace sightline::lizards {
namespace {

using work::Limit;
using work::ThreadJob;

/// Copies of a search race each other only if each one's share of the memory is this many times
/// what it needs to begin.
constexpr std::uint64_t kBoardsPerRacer = 4;

/// Calls `work`, and returns false if the system refused it memory. Under `ulimit -v` that may
/// happen well before the memory limit. A search that was stopped that way is partway through a
/// step: it must not be advanced again, and its status means nothing.
template <typename Work>
bool fits_in_memory(Work work) {
  try {
    work();
    return true;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

/// Runs each job on a thread of its own, until one has nothing more to do or the round is over.
/// Jobs for which the system has no thread take turns with the first, on the caller's.
/// Returns the work that the first did.
std::int64_t run_round(const std::vector<ThreadJob>& jobs, const Deadline& deadline) {
  const double end = deadline.seconds() + kRoundSeconds;
  std::atomic<bool> over = false;
  const auto run = [&](std::span<const ThreadJob> own) {
    std::int64_t work_of_first = 0;
    const auto advance = [&](const Budget& slice) {
      for (const ThreadJob& job : own) {
        Budget budget = slice;
        if (!job(budget)) over = true;
        if (&job == own.data()) work_of_first += budget.used();
      }
      return Status::Running;
    };
    work::run(advance, [&] { return over || deadline.seconds() >= end; });
    return work_of_first;
  };
  if (jobs.empty()) return 0;
  std::span<const ThreadJob> left = jobs;
  std::deque<Background<std::int64_t>> others;
  for (; left.size() > 1; left = left.first(left.size() - 1)) {
    try {
      others.emplace_back(
          std::packaged_task<std::int64_t()>([&run, own = left.last(1)] { return run(own); }));
    } catch (const std::system_error&) {
      break;
    }
  }
  const std::int64_t work = run(left);
  for (auto& other : others) other.result().get();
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
/// `last` gets the first racer's statistics after each whole round.
template <typename Racer>
Outcome race(std::vector<Racer> racers, Deadline& deadline, Statistics& last) {
  const auto has_verdict = [](const Racer& racer) {
    return racer.status() == Status::Solved || racer.status() == Status::Impossible;
  };
  while (std::ranges::none_of(racers, has_verdict) && !deadline.reached()) {
    std::vector<ThreadJob> jobs;
    for (Racer& racer : racers) {
      if (racer.status() != Status::Running) continue;
      jobs.emplace_back([&](Budget& budget) { return racer.advance(budget) == Status::Running; });
    }
    if (jobs.empty()) break;
    run_round(jobs, deadline);
    last = racers.front().statistics();
    deadline.report_if_due([&] { return Progress{0, last.nodes, last.most_lizards, 0}; });
  }
  auto first = std::ranges::find_if(racers, has_verdict);
  if (first == racers.end()) first = std::ranges::find(racers, Status::Running, &Racer::status);
  Outcome outcome = (first == racers.end() ? racers.front() : *first).outcome();
  if (outcome.status == Status::Running) {
    outcome.status = Status::Unknown;
    outcome.limit = deadline.limit();
    outcome.reason = describe(outcome.limit);
  }
  outcome.statistics.peak_bytes = 0;
  for (const Racer& racer : racers) outcome.statistics.peak_bytes += racer.statistics().peak_bytes;
  return outcome;
}

Outcome unknown(const Progress& last, Limit limit) {
  Outcome outcome;
  outcome.status = Status::Unknown;
  outcome.limit = limit;
  outcome.reason = describe(limit);
  outcome.statistics.nodes = last.nodes;
  outcome.statistics.most_lizards = last.lizards;
  return outcome;
}

/// Races copies made by `make(options)`. If each outgrows its share of the memory, one starts
/// again with all of it, so that threads never lose an answer that one thread would have found
/// within the memory limit. One also starts again if the system refuses any of them memory.
template <typename Make>
Outcome race_copies(const Nursery& nursery, const SearchOptions& options, int threads,
                    Deadline& deadline, Make make) {
  const auto race_with = [&](const std::vector<SearchOptions>& shares) {
    Outcome outcome = unknown({}, Limit::Memory);
    fits_in_memory([&] {
      std::vector<decltype(make(options))> racers;
      racers.reserve(shares.size());
      for (const SearchOptions& own : shares) racers.push_back(make(own));
      outcome = race(std::move(racers), deadline, outcome.statistics);
    });
    return outcome;
  };
  if (const auto shares = racing_options(nursery, options, threads); shares.size() > 1) {
    Outcome outcome = race_with(shares);
    if (outcome.limit != Limit::Memory) return outcome;
  }
  return race_with({options});
}

/// `make_task()`, for a run to share. Null if the system refuses the memory for it.
template <typename MakeTask>
SharedTask shared(MakeTask make_task) {
  SharedTask task;
  fits_in_memory([&] { task = std::make_shared<const Task>(make_task()); });
  return task;
}

/// The result of a `TimedRun`. `give_up` also answers if the system refuses memory before the
/// search has begun, as it has if `task` is null.
template <typename Result, typename Run, typename GiveUp>
Result run_timed(const Deadline& clock, const SharedTask& task, Run run, GiveUp give_up) {
  std::optional<Result> result;
  const auto work = [&] { result = TimedRun<Result>(clock, task, run).result(give_up); };
  if (task == nullptr || !fits_in_memory(work)) {
    result = give_up(Progress{}, Limit::Memory);
    result->seconds = clock.seconds();
  }
  return std::move(*result);
}

/// Maximises until the deadline. The board of the result is empty if there was no memory left to
/// make it.
Maximum maximise_until(const SharedTask& task, const SearchOptions& options, int threads,
                       Deadline& deadline) {
  Maximiser maximiser(task, options);
  const auto advance = [&](Budget& budget) {
    // Threads are not worth starting for work that is over in one round.
    if (threads <= 1 || deadline.seconds() < kRoundSeconds) return maximiser.advance(budget);
    if (maximiser.status() == Status::Running)
      maximiser.join_jobs(run_round(maximiser.fork_jobs(threads), deadline));
    return maximiser.status();
  };
  const auto must_stop = [&] {
    deadline.report_if_due([&] {
      return Progress{0, maximiser.nodes(), maximiser.lizards(), maximiser.upper_bound()};
    });
    return deadline.reached();
  };
  fits_in_memory([&] { work::run(advance, must_stop); });
  // The result holds even after half a step: the bound falls only between whole steps, and the
  // board has to pass the judge.
  Maximum best{{}, 0, maximiser.upper_bound(), maximiser.nodes()};
  fits_in_memory([&] { best = maximiser.result(); });
  return best;
}

/// Combines two results for one nursery: the board with more lizards, and the lower upper bound.
Maximum better_of(Maximum best, Maximum rough) {
  best.upper_bound = std::min(best.upper_bound, rough.upper_bound);
  if (best.lizards < rough.lizards || best.board.cells().empty()) {
    best.board = std::move(rough.board);
    best.lizards = rough.lizards;
  }
  return best;
}

Count unfinished(const Progress& last, Limit limit) {
  return {false, "", describe(limit), last.nodes};
}

Count count_until(const Task& task, const SearchOptions& options, int threads, Deadline& deadline) {
  Progress last;
  Count result;
  const bool fitted = fits_in_memory([&] {
    Counter counter(task.nursery, task.lizards, options.memory_limit_bytes);
    while (counter.status() == Status::Running && !deadline.reached()) {
      counter.join_jobs(run_round(counter.fork_jobs(threads), deadline));
      last.nodes = counter.nodes();
      deadline.report_if_due([&] { return last; });
    }
    const auto& answer = counter.answer();
    result = answer ? Count{true, answer->str(), "", last.nodes}
                    : unfinished(last, counter.status() == Status::Unknown ? Limit::Memory
                                                                           : deadline.limit());
  });
  if (fitted) return result;
  // Each thread has tables of its own, so one thread may fit where several did not.
  return threads > 1 ? count_until(task, options, 1, deadline) : unfinished(last, Limit::Memory);
}

}  // namespace

Outcome solve(const Task& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report) {
  return solve(shared([&] { return task; }), options, control, report);
}

Outcome solve(const SharedTask& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report) {
  const auto run = [options, threads = control.threads](const SharedTask& own, Deadline& deadline) {
    const bool seed_matters = !options.textbook || own->algorithm == Algorithm::Annealing;
    return race_copies(
        own->nursery, options, seed_matters ? threads : 1, deadline,
        [&](const SearchOptions& share) { return Solver(own, own->algorithm, share); });
  };
  return run_timed<Outcome>({control, report}, task, run, unknown);
}

Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report) {
  const auto run = [options, control](const SharedTask& own, Deadline& deadline) {
    deadline.drop_time_limit();  // Each `Portfolio` keeps to the time limit itself.
    return race_copies(own->nursery, options, control.threads, deadline,
                       [&](const SearchOptions& share) {
                         return Portfolio(own, share, control.time_limit_seconds,
                                          [&deadline] { return deadline.seconds(); });
                       });
  };
  return run_timed<Outcome>({control, report}, shared([&] { return std::move(task); }), run,
                            unknown);
}

Maximum maximise(const Nursery& nursery, const SearchOptions& options, const RunControl& control,
                 const ProgressReport& report) {
  const Deadline clock(control, report);
  if (auto conflict = conflict_among_givens(nursery)) {
    return {.board = {}, .conflict = std::move(*conflict)};
  }
  const auto search = [options, threads = control.threads](const SharedTask& task,
                                                           Deadline& deadline) {
    return maximise_until(task, options, threads, deadline);
  };
  Maximum best{{}, 0, UINT32_MAX};
  std::optional<Maximum> rough;
  const auto fit_roughly = [&] { rough = first_fit(nursery, [&] { return clock.reached(); }); };
  fits_in_memory([&] {
    TimedRun<Maximum> run(clock, std::make_shared<const Task>(Task{.nursery = nursery}), search);
    if (needs_own_thread(nursery)) fits_in_memory(fit_roughly);
    // If the run is late and has not beaten first fit, only its bound and its node count are taken.
    best = run.result([&](const Progress& last, Limit /*limit*/) -> std::optional<Maximum> {
      if (!rough || last.lizards > rough->lizards) return std::nullopt;
      return Maximum{{}, 0, last.upper_bound > 0 ? last.upper_bound : UINT32_MAX, last.nodes};
    });
  });
  // The search had no memory for a board. It has ended now, and freed what it held.
  if (!rough && best.board.cells().empty()) fit_roughly();
  best.seconds = clock.seconds();
  return rough ? better_of(std::move(best), std::move(*rough)) : std::move(best);
}

Count count(const Nursery& nursery, std::uint32_t lizards, const SearchOptions& options,
            const RunControl& control, const ProgressReport& report) {
  return count(shared([&] { return Task{.nursery = nursery, .lizards = lizards}; }), options,
               control, report);
}

Count count(const SharedTask& task, const SearchOptions& options, const RunControl& control,
            const ProgressReport& report) {
  const auto run = [options, threads = std::max(control.threads, 1)](const SharedTask& own,
                                                                     Deadline& deadline) {
    return count_until(*own, options, threads, deadline);
  };
  return run_timed<Count>({control, report}, task, run, unfinished);
}

Listing list(const Task& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report) {
  return list(shared([&] { return task; }), limit, options, control, report);
}

Listing list(const SharedTask& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report) {
  const auto run = [limit, options](const SharedTask& own, Deadline& deadline) {
    Lister lister(own, limit, options);
    const Listing& found = lister.listing();
    const auto must_stop = [&] {
      deadline.report_if_due(
          [&] { return Progress{0, found.nodes, found.placements.empty() ? 0 : own->lizards, 0}; });
      return deadline.reached();
    };
    const bool fitted = fits_in_memory([&] {
      if (!must_stop())
        work::run([&](Budget& budget) { return lister.advance(budget); }, must_stop);
    });
    const bool finished = fitted && lister.status() != Status::Running;
    // The lister is freed here, which leaves memory for the reason.
    Listing listing = Lister(std::move(lister)).take_listing();
    if (finished) return listing;
    listing.complete = listing.has_more = false;
    listing.reason = describe(fitted ? deadline.limit() : Limit::Memory);
    return listing;
  };
  const auto give_up = [](const Progress& last, Limit reached) -> std::optional<Listing> {
    if (last.lizards > 0) return std::nullopt;
    return Listing{{}, false, false, describe(reached), last.nodes};
  };
  return run_timed<Listing>({control, report}, task, run, give_up);
}

}  // namespace sightline::lizards
