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

// The prover runs beside both. Annealing finds most placements sooner, but DFS gets an early turn
// too, so that one which only it finds does not wait for minutes.
constexpr std::array<Turn, 3> kTurns{
    {{Algorithm::Annealing, 0.01}, {Algorithm::Dfs, 0.02}, {Algorithm::Annealing, 1}}};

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
