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
  Portfolio(Task task, const SearchOptions& options, double time_limit_seconds,
            std::function<double()> seconds_used);

  /// At the time limit it ends as Unknown.
  Status advance(Budget& budget);

  Status status() const { return late_ ? Status::Unknown : solver_->status(); }
  /// The statistics of the search whose turn it is.
  Statistics statistics() const { return solver_->statistics(); }
  Outcome outcome() const;

 private:
  void start_turn(std::size_t turn);
  bool is_last_turn() const;

  Task task_;
  SearchOptions options_;
  double time_limit_seconds_;
  std::function<double()> seconds_used_;
  std::size_t turn_ = 0;
  std::optional<Solver> solver_;  ///< Optional so that one is freed before the next is made.
  bool late_ = false;
};

}  // namespace sightline::lizards
