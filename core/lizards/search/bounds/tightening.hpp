#pragma once

// The first bound of a subproblem: improves its weights and adds cliques until that stops paying.

#include <cstdint>

#include "core/lizards/search/bounds/relaxation.hpp"

namespace sightline::lizards {

/// Tells when a falling bound has stopped falling.
class Stall {
 public:
  explicit Stall(int patience) : patience_(patience) {}

  void note(std::int64_t bound) {
    // A fiftieth of a lizard, or a ten-thousandth of them all.
    const std::int64_t worthwhile = (kUnit / 50) + (bound / 10'000);
    if (bound + worthwhile < mark_) {
      mark_ = bound;
      idle_ = 0;
    } else {
      ++idle_;
    }
  }
  bool stalled() const { return idle_ >= patience_; }

 private:
  int patience_;
  int idle_ = 0;
  std::int64_t mark_ = INT64_MAX;
};

class Tightening {
 public:
  /// One round on `problem`, which must be the same each time. Returns the most lizards that fit
  /// by the weights that it leaves there.
  std::uint32_t step(Subproblem& problem, Budget& budget);
  bool stalled() const { return stall_.stalled(); }

 private:
  Relaxation relaxation_;
  Stall stall_{4};
};

}  // namespace sightline::lizards
