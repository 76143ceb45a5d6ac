#pragma once

// Looks for a given number of groups that together cover every open cell a given number of times.
// It is a local search that swaps one group at a time, and makes a cell count for more the longer
// it stays uncovered (row weighting: Gao, Yao, Weise and Li, 2015).

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/packed_lists.hpp"
#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lizards/board/sight_graph.hpp"

namespace sightline::lizards {

/// The open cells of a nursery that is small enough for a short proof.
using ProofGraph = SightGraph<512>;
using CellSet = ProofGraph::Cells;
/// Groups of cells. In each, the cells all see each other.
using CliqueList = std::vector<CellSet>;

/// The open cells of each segment of one direction that has any.
CliqueList lines_of(const ProofGraph& graph, const CellSet& open, int direction);
/// The open cells of each segment that has any, in all directions.
CliqueList lines_of(const ProofGraph& graph, const CellSet& open);
/// Every clique of open cells that no other open cell could join.
CliqueList maximal_cliques(const ProofGraph& graph, const CellSet& open, Budget& budget);

class CoverSearch {
 public:
  /// Looks for `count` of the `groups` that cover each cell of `open` `times` times. A group may be
  /// chosen more than once. Every open cell must be in some group.
  CoverSearch(CliqueList groups, const CellSet& open, std::uint32_t count, int times,
              Budget& budget);

  bool covered() const { return missed_.empty(); }
  /// The open cells that are covered too few times.
  std::span<const std::uint16_t> missed() const { return missed_; }
  /// The chosen groups, as indices into `groups`.
  std::span<const std::uint32_t> chosen() const { return chosen_; }
  CliqueList cover() const;

  /// Adds a group that covers a missed cell, and drops another. There must be a missed cell.
  void swap_one(Budget& budget);
  /// Swaps until every cell is covered, but at most `swaps` times. Returns `covered()`.
  bool run(int swaps, Budget& budget);

 private:
  void add_for(std::uint32_t cell, Budget& budget);
  void drop_one(Budget& budget);
  /// The sum of `weight_` over the cells of `group` that are covered fewer than `times` times.
  std::int64_t weight_below(int times, std::uint32_t group, Budget& budget) const;

  CliqueList groups_;
  int times_;
  PackedLists cells_of_;
  PackedLists groups_of_;
  std::vector<int> load_;
  std::vector<int> weight_;
  std::vector<std::uint16_t> missed_;
  /// The indices in `groups_` of the chosen groups, the oldest first.
  std::vector<std::uint32_t> chosen_;
  std::vector<std::uint32_t> dropped_at_;
  std::uint32_t clock_ = 1;
  Random random_{1};
};

}  // namespace sightline::lizards
