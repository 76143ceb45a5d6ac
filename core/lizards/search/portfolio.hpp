#pragma once

// Decides a task by any means: a sequential portfolio, in which DFS and annealing each get a fixed
// share of the time. It can be paused, so the page runs the same schedule as `decide`.

#include <cstddef>
#include <optional>

#include "core/lizards/search/solver.hpp"

namespace sightline::lizards {

class Portfolio {
 public:
  /// The task's algorithm is not used.
  Portfolio(Task task, const SearchOptions& options, double time_limit_seconds);

  /// `seconds` is the time used so far. At the time limit it ends as Unknown.
  Status advance(Budget& budget, double seconds);

  Status status() const { return late_ ? Status::Unknown : solver_->status(); }
  /// Of the current turn.
  Statistics statistics() const { return solver_->statistics(); }
  Outcome outcome() const;

 private:
  void start_turn(std::size_t turn);
  bool is_last_turn() const;

  Task task_;
  SearchOptions options_;
  double time_limit_seconds_;
  std::size_t turn_ = 0;
  std::optional<Solver> solver_;  ///< Optional so that one is freed before the next is made.
  bool late_ = false;
};

}  // namespace sightline::lizards
