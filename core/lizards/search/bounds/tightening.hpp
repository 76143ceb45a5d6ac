#pragma once

// The root bound of a subproblem, by cutting planes: improves its dual weights and adds cuts in
// turn, until the bound stops falling.

#include <cstdint>

#include "core/lizards/search/bounds/relaxation.hpp"

namespace sightline::lizards {

/// Tells when a falling bound has stopped falling.
class Stall {
 public:
  explicit Stall(int patience) : patience_(patience) {}

  void note(std::int64_t bound);
  bool stalled() const { return idle_ >= patience_; }

 private:
  int patience_;
  int idle_ = 0;
  std::int64_t mark_ = INT64_MAX;
};

/// The first cliques give most of the gain, for a part that a few nodes may settle.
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
