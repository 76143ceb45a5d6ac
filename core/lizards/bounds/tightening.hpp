#pragma once

// The root bound of a subproblem, by cutting planes: improves its dual weights and adds cuts in
// turn, until the bound stops falling.

#include <cstdint>

#include "core/lizards/bounds/relaxation.hpp"

namespace sightline::lizards {

/// Tells when a falling bound has stopped falling.
class Stall {
 public:
  /// The bound counts as stalled once `patience` calls of `note` in a row have hardly lowered it.
  explicit Stall(int patience) : patience_(patience) {}

  /// Records the latest value of the bound, in parts of `kUnit`, which is one lizard.
  void note(std::int64_t bound);
  bool stalled() const { return idle_ >= patience_; }

 private:
  int patience_;
  int idle_ = 0;
  std::int64_t bound_at_last_gain_ = INT64_MAX;
};

/// Which cutting planes to add. `FirstCliques` adds cliques, but stops at the first round that
/// hardly lowers the bound. That gives most of the gain, and is enough for a subproblem that a few
/// nodes of branch and bound may settle.
enum class Cuts : std::uint8_t { FirstCliques, Cliques, CliquesAndBlossoms };

class Tightening {
 public:
  Tightening() : Tightening(Cuts::Cliques) {}
  explicit Tightening(Cuts cuts);

  /// Adds cuts to `problem` and improves its dual weights, for one round. Returns the upper bound
  /// on its lizards that those weights give. Every call must be given the same problem.
  std::uint32_t step(Subproblem& problem, Budget& budget);
  bool stalled() const { return stall_.stalled(); }

 private:
  Cuts cuts_;
  Relaxation relaxation_;
  Stall stall_;
};

}  // namespace sightline::lizards
