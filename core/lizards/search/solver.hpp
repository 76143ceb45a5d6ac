#pragma once

#include <memory>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// Decides a task by the search that it names. A tuned search gets the nursery reduced, part by
/// part if it has many, and takes turns with the shared prover.
class Solver {
 public:
  /// Given lizards that clash, or outnumber `task.lizards`, make the task impossible.
  Solver(Task task, const SearchOptions& options);
  /// As above, by `algorithm` in place of the task's own.
  Solver(SharedTask task, Algorithm algorithm, const SearchOptions& options);
  Solver(const Solver& other);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver other) noexcept;
  ~Solver();

  /// Runs until the task is decided or `budget` is spent. The observer is told of the steps of the
  /// search, and not of those of the prover. Where this pauses makes no difference to the outcome.
  Status advance(Budget& budget, Observer* observer = nullptr);

  Status status() const;

  /// The search's current lizards, without the given ones.
  std::vector<Square> lizards() const;
  /// The search's statistics, with the prover's tables added to `peak_bytes`.
  Statistics statistics() const;
  Outcome outcome() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
