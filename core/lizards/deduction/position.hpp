#pragma once

#include <array>
#include <optional>

#include "core/base/budget.hpp"
#include "core/base/random.hpp"
#include "core/lizards/deduction/layout.hpp"

namespace sightline::lizards::deduction {

/// A board partway through a game. A cell is open if it has no cross and no lizard sees it.
class Position {
 public:
  /// The task's own, or nothing if its given lizards or its stretches rule out a placement.
  /// `layout` is of the task's nursery, and must outlive the position and its copies.
  static std::optional<Position> start(const Layout& layout, const Task& task);

  const Layout& layout() const { return *layout_; }
  const Cells& lizards() const { return lizards_; }
  const Cells& open() const { return open_; }
  Cells open_in(Stretch stretch) const { return open_ & layout_->cells_of(stretch); }
  int lizards_left() const { return lizards_left_; }

  /// The stretches that have no lizard yet, and are known to need one.
  const SmallSet& needy() const { return needy_; }
  /// The first of those with the fewest open cells.
  std::optional<Stretch> tightest() const;

  bool can_place(CellId cell) const { return lizards_left_ > 0 && open_.contains(cell); }
  void place(CellId cell);
  void cross(const Cells& cells) { open_ = open_ - cells; }
  void cross(CellId cell) { open_.erase(cell); }

  /// A stretch holds at most one lizard. So if as many stretches of an axis have an open cell as
  /// there are lizards left, each needs one: this notes them. False if it finds too few.
  bool count_stretches();

 private:
  Position(const Layout& layout, int lizards)
      : layout_(&layout), open_(layout.cells()), lizards_left_(lizards) {}

  const Layout* layout_;
  Cells open_;
  Cells lizards_;
  SmallSet needy_;
  int lizards_left_;
  std::array<bool, kAxes.size()> all_needy_{};
};

/// The lizards of a placement that agrees with the position, by backtracking in a random order. If
/// there is none and the budget is not spent, none exists. Its order and its work decide which
/// puzzle a seed makes.
std::optional<Cells> complete(Position position, Budget& budget, Random random = Random(1));

}  // namespace sightline::lizards::deduction
