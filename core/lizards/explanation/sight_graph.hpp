#pragma once

// The safe cells of a small nursery, who sees whom among them, and the groups that they form.

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lizards/explanation/cell_set.hpp"
#include "core/lizards/search/board/open_cells.hpp"

namespace sightline::lizards {

/// Cliques: the cells of each all see each other.
using CliqueList = std::vector<CellSet>;

class SightGraph {
 public:
  /// There must be no more open cells than a `CellSet` holds. They are numbered in reading order.
  explicit SightGraph(const OpenCells& cells);

  const CellSet& all() const { return all_; }
  Square square_of(std::uint32_t cell) const { return squares_[cell]; }
  /// What is left of `open` for other lizards, once there is one on `cell`.
  CellSet spared_by(std::uint32_t cell, const CellSet& open) const;

  /// The open cells of each segment of one direction.
  CliqueList lines(const CellSet& open, int direction) const;
  /// The same in all directions.
  CliqueList lines(const CellSet& open) const;
  /// Every group of open cells that no other open cell could join.
  CliqueList maximal_cliques(const CellSet& open, Budget& budget) const;

 private:
  void extend(const CellSet& clique, CellSet candidates, CellSet tried, CliqueList& found,
              Budget& budget) const;

  CellSet all_;
  std::vector<Square> squares_;
  std::vector<CellSet> seen_;
  std::array<CliqueList, kDirections> lines_;
};

}  // namespace sightline::lizards
