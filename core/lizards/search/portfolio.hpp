#pragma once

// Decides a task by any means: a sequential portfolio, in which DFS and annealing each get a fixed
// share of the time. It can be paused, so the page runs the same schedule as `decide`.

#include <functional>
#include <optional>

#include "core/lizards/search/solver.hpp"

namespace sightline::lizards {

class Portfolio {
 public:
  /// The task's algorithm is not used. `seconds_used` tells how much of the time limit has gone.
  Portfolio(SharedTask task, const SearchOptions& options, double time_limit_seconds,
            std::function<double()> seconds_used);

  /// Runs the current search until `budget` is spent. Ends as Unknown at the time limit.
  Status advance(Budget& budget);

  Status status() const { return late_ ? Status::Unknown : solver_->status(); }
  /// The statistics of the search that is running now.
  Statistics statistics() const { return solver_->statistics(); }
  Outcome outcome() const;

 private:
  void start_turn(std::size_t turn);
  bool is_last_turn() const;

  SharedTask task_;
  SearchOptions options_;
  double time_limit_seconds_;
  std::function<double()> seconds_used_;
  std::size_t turn_ = 0;
  /// The current search. It is optional so that the old solver is freed before the next is made.
  std::optional<Solver> solver_;
  bool late_ = false;
};

}  // namespace sightline::lizards
