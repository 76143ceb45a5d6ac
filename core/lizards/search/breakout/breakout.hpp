#pragma once

// The breakout method (Morris, 1993), which the maximiser uses to find the last lizard or two. It
// keeps one lizard more than the best placement has, so some clash. Each step moves a lizard that
// clashes to the cheapest cell, and then every line that still has a clash becomes dearer. So the
// search cannot stay in a trap, and learns which lines are scarce.

#include <cstdint>
#include <vector>

#include "core/base/budget.hpp"
#include "core/base/random.hpp"
#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

class Breakout {
 public:
  /// `start` is a placement in `problem`, each of whose vertices sees two others, as is so once
  /// none is dominated. So a lizard always has a cell to move to. A cell's price counts for up to
  /// `dearest` clashes.
  Breakout(Subproblem problem, std::vector<Square> start, int dearest, std::uint64_t seed);

  /// Stops early at a better placement.
  void advance(Budget& budget);
  /// The lines have become so dear that the prices no longer count. Another run should follow.
  bool worn_out() const { return worn_out_; }
  const std::vector<Square>& best() const { return best_; }

 private:
  using Cost = std::int16_t;
  struct Line {
    Cost weight = 1;
    int lizards = 0;
  };

  void step(Budget& budget);
  Vertex dearest_lizard_on(std::uint32_t line) const;
  Vertex cheapest_cell() const;
  void place(Vertex vertex);
  void lift(Vertex vertex);
  void charge(std::uint32_t line, int weight);

  Subproblem problem_;
  Random random_;
  std::vector<Cost> prices_;
  std::vector<Cost> costs_;  ///< The price, the weights of the lines in use, and more if taken.
  std::vector<Line> lines_;
  std::vector<std::uint32_t> clashing_;
  Vertex newest_ = 0;
  std::int64_t total_weight_ = 0;
  int most_mean_weight_;
  bool worn_out_ = false;
  std::vector<Square> best_;
};

}  // namespace sightline::lizards
