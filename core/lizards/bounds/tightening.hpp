#pragma once

// The root bound of a subproblem, by cutting planes: improves its dual weights and adds cuts in
// turn, until the bound stops falling.

#include <cstdint>

#include "core/lizards/bounds/relaxation.hpp"

namespace sightline::lizards {

/// Tells when a falling bound has stopped falling.
class Stall {
 public:
  /// The bound counts as stalled once `patience` values in a row have hardly lowered it.
  explicit Stall(int patience) : patience_(patience) {}

  void note(std::int64_t bound);
  bool stalled() const { return idle_ >= patience_; }

 private:
  int patience_;
  int idle_ = 0;
  std::int64_t mark_ = INT64_MAX;
};

/// Which cuts to add. `FirstCliques` stops at the first round without a gain: that gives most of
/// the gain, and is enough for a part that a few nodes of branch and bound may settle.
enum class Cuts : std::uint8_t { FirstCliques, Cliques, CliquesAndBlossoms };

class Tightening {
 public:
  Tightening() : Tightening(Cuts::Cliques) {}
  explicit Tightening(Cuts cuts);

  /// One round on `problem`, which must be the same each time. Returns the most lizards that fit
  /// by the weights that it leaves there.
  std::uint32_t step(Subproblem& problem, Budget& budget);
  bool stalled() const { return stall_.stalled(); }

 private:
  Cuts cuts_;
  Relaxation relaxation_;
  Stall stall_;
};

}  // namespace sightline::lizards
