#pragma once

// The breakout method (Morris, 1993), which the maximiser uses to find the last lizard or two. It
// keeps one lizard more than the best placement has, so some clash. Each segment has a weight, the
// penalty for a clash on it, and each cell a fixed penalty, its price, from `prices_of`. A step
// moves a lizard that clashes to the cell with the least penalty in all, and then adds 1 to the
// weight of every segment that still has a clash. So the search cannot stay in a local minimum, and
// learns which segments are scarce.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

class Breakout {
 public:
  /// `start` is a placement in `problem`. Each vertex must see two others, so that a lizard always
  /// has a cell to move to; that holds once none is dominated. The cells' penalties from
  /// `prices_of` are scaled to run from 0 to `max_price`, where a clash on a segment costs 1 at
  /// first.
  Breakout(Subproblem problem, std::vector<Square> start, int max_price, std::uint64_t seed);

  /// Returns Solved each time that it finds a larger placement, and may then be called again for
  /// the next. Ends as Unknown once the clash penalties have grown too large to go on: see
  /// `worn_out`.
  work::Status advance(Budget& budget);
  /// True once the penalties for clashes have grown so large that they swamp the cells' own
  /// penalties, or would overflow. The caller should then start a new `Breakout`.
  bool worn_out() const { return worn_out_; }

  const std::vector<Square>& best() const { return best_; }

 private:
  using Cost = std::int16_t;
  struct Line {
    Cost weight = 1;
    int lizards = 0;
  };

  void step(Budget& budget);
  Vertex costliest_lizard_on(std::uint32_t line) const;
  Vertex cheapest_cell() const;
  void place(Vertex vertex);
  void lift(Vertex vertex);
  void charge(std::uint32_t line, int weight);

  Subproblem problem_;
  Random random_;
  std::vector<Cost> prices_;
  /// For each vertex, the penalty for moving a lizard there: its entry in `prices_`, plus the
  /// weights of its segments that have a lizard, plus `kTaken` if it has one itself.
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
