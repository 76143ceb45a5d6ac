#pragma once

// Dual weights for a nursery too large to list as a subproblem. The method is that of lanes.hpp,
// but with segments as the only cliques and one linear program, in two bytes a cell.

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

  /// The most lizards that can be added, by the best pass so far.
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
  std::vector<std::int16_t> shares_;   ///< By cell, in reading order.
  std::vector<std::int16_t> weights_;  ///< Negative where a given lizard has taken the segment.
  std::vector<std::int16_t> loads_;    ///< For each segment, the shares of its cells in this pass.
  Segment next_weight_ = 0;
  Segment next_row_ = 0;
  std::size_t next_cell_ = 0;
  std::int64_t total_ = 0;  ///< The weights, and the shortfalls met so far in this pass.
  std::uint32_t upper_bound_;
  Stall stall_;
};

}  // namespace sightline::lizards
