#pragma once

// The breakout method (Morris, 1993), which the maximiser uses to find the last lizard or two. It
// keeps one lizard more than the best placement has, so some clash. Each step moves a lizard that
// clashes to the cheapest cell, and then every line that still has a clash becomes dearer. So the
// search cannot stay in a trap, and learns which lines are scarce.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

class Breakout {
 public:
  /// `start` is a placement in `problem`. Each vertex must see two others, so that a lizard always
  /// has a cell to move to; that holds once none is dominated. The dearest cell costs as much as
  /// `dearest` clashes on lines of weight 1.
  Breakout(Subproblem problem, std::vector<Square> start, int dearest, std::uint64_t seed);

  /// Returns Solved each time that it finds a larger placement, and may then go on to the next.
  /// Ends as Unknown once it is worn out.
  work::Status advance(Budget& budget);
  /// The lines have become so heavy that the prices no longer count, so a new run should start.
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
  /// For each vertex: its price, plus the weights of its lines that have a lizard, plus `kTaken` if
  /// it has one itself.
  std::vector<Cost> costs_;
  std::vector<Line> lines_;
  std::vector<std::uint32_t> clashing_;
  Vertex newest_ = 0;
  std::int64_t total_weight_ = 0;
  int most_mean_weight_;
  bool worn_out_ = false;
  std::vector<Square> best_;
};

}  // namespace sightline::lizards
