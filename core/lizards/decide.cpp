#include "core/lizards/decide.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sightline::lizards {
namespace {

struct Turn {
  Algorithm algorithm;
  double until;  ///< As a share of the time limit.
};

// DFS proves sooner and annealing finds sooner. Most cases end in DFS's first glance, and a long
// proof needs the longest turn, since each turn starts afresh.
constexpr std::array<Turn, 3> kTurns{
    {{Algorithm::Dfs, 0.0005}, {Algorithm::Annealing, 0.25}, {Algorithm::Dfs, 1}}};

}  // namespace

Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report) {
  const Stopwatch stopwatch;
  const ProgressReport report_total = [&](Progress progress) {
    progress.seconds = stopwatch.seconds();
    if (report) report(progress);
  };
  Outcome outcome;
  for (const Turn turn : kTurns) {
    RunControl limits = control;
    limits.time_limit_seconds =
        std::max(0.0, (turn.until * control.time_limit_seconds) - stopwatch.seconds());
    task.algorithm = turn.algorithm;
    outcome = solve(task, options, limits, report_total);
    if (outcome.status != Status::Unknown || control.interrupted()) break;
  }
  outcome.seconds = stopwatch.seconds();
  if (outcome.status == Status::Unknown && outcome.seconds >= control.time_limit_seconds) {
    outcome.reason = fmt::format("the time limit of {} s was reached", control.time_limit_seconds);
  }
  return outcome;
}

}  // namespace sightline::lizards
