#pragma once

#include <memory>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

/// The search that a task names, taking turns with the shared prover. The prover may only say
/// "impossible"; a textbook search runs without it.
class Solver {
 public:
  /// Given lizards that clash, or outnumber `task.lizards`, make the task impossible.
  Solver(Task task, const SearchOptions& options);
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
