#include "core/lizards/deduction/tree_walk.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "core/lizards/deduction/position.hpp"

// Links and the daily puzzle name a puzzle by its seed, so no number in this file may change.

namespace sightline::lizards::deduction {
namespace {

/// A nursery whose placement is harder to find than this is too loose to make a puzzle.
constexpr std::int64_t kWorkToFindPlacement = 30'000;

/// A tree at an edge, or beside another, may add no stretch. Small boards have little room for
/// others.
int most_idle_trees(int side) {
  return side <= 6 ? 4 : 3;
}

std::array<int, kAxes.size()> count_stretches(const Nursery& nursery) {
  std::array<int, kAxes.size()> count{};
  for (int row = 0; row < nursery.rows(); ++row) {
    for (int column = 0; column < nursery.columns(); ++column) {
      if (nursery[{row, column}] == Cell::Tree) continue;
      count[Rows] += int{column == 0 || nursery[{row, column - 1}] == Cell::Tree};
      count[Columns] += int{row == 0 || nursery[{row - 1, column}] == Cell::Tree};
    }
  }
  return count;
}

std::optional<Planting> plant(int side, const std::vector<Square>& trees, Random random) {
  Nursery nursery(side, side);
  for (const Square tree : trees) {
    if (std::exchange(nursery[tree], Cell::Tree) == Cell::Tree) return std::nullopt;
  }
  const auto [rows, columns] = count_stretches(nursery);
  const auto idle = side + std::ssize(trees) - rows;
  if (rows != columns || rows < side || idle > most_idle_trees(side)) return std::nullopt;
  Task task{Algorithm::Dfs, std::move(nursery), static_cast<std::uint32_t>(rows)};
  const Layout layout(task.nursery);
  Budget budget(kWorkToFindPlacement);
  const std::optional<Cells> lizards = complete(*Position::start(layout, task), budget, random);
  if (!lizards) return std::nullopt;
  return Planting{std::move(task), *lizards};
}

}  // namespace

TreeWalk::TreeWalk(int side, Random& random)
    : side_(side), wanted_(((side + 1) / 2) + static_cast<int>(random.below(3))) {}

std::optional<Planting> TreeWalk::step(Random& random) {
  std::vector<Square> trees = trees_;
  // Trees at the edges keep the rows and columns level only in twos.
  for (int changes = random.chance(1, 3) ? 2 : 1; changes > 0; --changes) {
    const auto row = static_cast<int>(random.below(side_));
    const auto column = static_cast<int>(random.below(side_));
    if (trees.empty() || (std::ssize(trees) < wanted_ && random.chance(1, 2))) {
      trees.push_back({row, column});
    } else {
      trees[random.below(static_cast<std::uint32_t>(trees.size()))] = {row, column};
    }
  }
  if (trees == trees_) return std::nullopt;
  std::optional<Planting> planting = plant(side_, trees, Random(random.next()));
  if (planting) trees_ = std::move(trees);
  if (std::ssize(trees_) < wanted_) return std::nullopt;
  return planting;
}

}  // namespace sightline::lizards::deduction
