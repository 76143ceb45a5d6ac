#pragma once

// Dual weights for a nursery too large to list as a subproblem. Segments are the only cliques, and
// the weights are found by primal-dual steps (Chambolle and Pock, 2011), in two bytes a cell.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/board/segments.hpp"
#include "core/lizards/bounds/tightening.hpp"

namespace sightline::lizards {

class LineWeights {
 public:
  explicit LineWeights(SharedSegments segments);

  static std::uint64_t bytes_for(const Segments& segments) {
    return (2 * std::uint64_t{segments.cells()}) + (4 * std::uint64_t{segments.size()});
  }

  /// Goes on with a pass over the nursery, which improves the weights. It returns at the end of the
  /// pass, or sooner if the budget runs out.
  void step(Budget& budget);
  bool stalled() const { return stall_.stalled(); }

  /// An upper bound on the lizards that can be added: the lowest that any pass has given.
  std::uint32_t upper_bound() const { return upper_bound_; }

  /// A segment's weight, in parts of `kUnit`. Between passes, these are the weights that gave the
  /// last pass's bound.
  std::int16_t weight(Segment segment) const {
    return std::max<std::int16_t>(weights_[segment], 0);
  }

 private:
  void update_shares(Segment row);
  void update_weight(Segment segment);

  SharedSegments segments_;
  /// Each free cell's value in the linear relaxation, in parts of `kUnit` and in reading order.
  std::vector<std::int16_t> shares_;
  /// Each segment's dual weight, in parts of `kUnit`. It is negative if a given lizard is in the
  /// segment.
  std::vector<std::int16_t> weights_;
  /// For each segment, the sum of the extrapolated shares of its cells so far in this pass.
  std::vector<std::int16_t> loads_;
  Segment next_weight_ = 0;
  Segment next_row_ = 0;
  std::size_t next_cell_ = 0;
  /// This pass's bound so far, in parts of `kUnit`: the sum of the weights, plus what each cell
  /// visited lacks of being covered in full.
  std::int64_t total_ = 0;
  std::uint32_t upper_bound_;
  Stall stall_;
};

}  // namespace sightline::lizards
