#include "core/lizards/search/portfolio.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace sightline::lizards {
namespace {

struct Turn {
  Algorithm algorithm;
  double until;  ///< When this algorithm gives way to the next, as a fraction of the time limit.
};

/// The algorithms to run, in order. DFS proves sooner and annealing finds sooner. Most cases end in
/// the first short run of DFS. A long proof needs the longest run, since each starts afresh.
constexpr std::array<Turn, 3> kTurns{
    {{Algorithm::Dfs, 0.0005}, {Algorithm::Annealing, 0.25}, {Algorithm::Dfs, 1}}};

}  // namespace

Portfolio::Portfolio(SharedTask task, const SearchOptions& options, double time_limit_seconds,
                     std::function<double()> seconds_used)
    : task_(std::move(task)),
      options_(options),
      time_limit_seconds_(time_limit_seconds),
      seconds_used_(std::move(seconds_used)) {
  start_turn(0);
}

bool Portfolio::is_last_turn() const {
  return turn_ + 1 == kTurns.size();
}

void Portfolio::start_turn(std::size_t turn) {
  turn_ = turn;
  solver_.emplace(task_, kTurns[turn].algorithm, options_);
}

Status Portfolio::advance(Budget& budget) {
  if (status() != Status::Running) return status();
  const double seconds = seconds_used_();
  late_ = seconds >= time_limit_seconds_;
  if (late_) return status();
  if (!is_last_turn() && seconds >= kTurns[turn_].until * time_limit_seconds_) {
    start_turn(turn_ + 1);
  }
  // Where one algorithm runs out of memory, the next may not.
  while (solver_->advance(budget) == Status::Unknown && !is_last_turn()) start_turn(turn_ + 1);
  return status();
}

Outcome Portfolio::outcome() const {
  Outcome outcome = solver_->outcome();
  if (late_) {
    outcome.status = Status::Unknown;
    outcome.limit = work::Limit::Time;
    outcome.reason = fmt::format("the time limit of {} s was reached", time_limit_seconds_);
  }
  return outcome;
}

}  // namespace sightline::lizards
