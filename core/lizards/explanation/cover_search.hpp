#pragma once

// Looks for so many groups that cover every open cell so many times. It is a local search that
// swaps one group at a time, and makes a cell count for more the longer it stays uncovered (row
// weighting: Gao, Yao, Weise and Li, 2015).

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/explanation/sight_graph.hpp"

namespace sightline::lizards {

class CoverSearch {
 public:
  /// Every open cell must be in one of the `groups`. One may be chosen more than once.
  CoverSearch(CliqueList groups, const CellSet& open, std::uint32_t count, int times,
              Budget& budget);

  bool covered() const { return missed_.empty(); }
  /// The open cells that are covered too few times.
  std::span<const std::uint16_t> missed() const { return missed_; }
  /// Places in `groups`.
  std::span<const std::uint32_t> chosen() const { return chosen_; }
  CliqueList cover() const;

  /// Not once covered.
  void swap_one(Budget& budget);
  /// Swaps until covered, but no more than `swaps` times.
  bool run(int swaps, Budget& budget);

 private:
  /// Lists of numbers, end to end.
  struct Lists {
    std::vector<std::uint32_t> starts{0};
    std::vector<std::uint32_t> items;

    std::span<const std::uint32_t> operator[](std::uint32_t list) const {
      return {items.data() + starts[list], items.data() + starts[list + 1]};
    }
  };

  void add_for(std::uint32_t cell, Budget& budget);
  void drop_one(Budget& budget);
  /// The weight of the group's cells that are covered fewer than `times`.
  std::int64_t weight_below(int times, std::uint32_t group, Budget& budget) const;

  CliqueList groups_;
  int times_;
  Lists cells_of_;
  Lists groups_of_;
  std::vector<int> load_;
  std::vector<int> weight_;
  std::vector<std::uint16_t> missed_;
  std::vector<std::uint32_t> chosen_;  ///< The oldest first.
  std::vector<std::uint32_t> dropped_at_;
  std::uint32_t clock_ = 1;
  Random random_{1};
};

}  // namespace sightline::lizards
