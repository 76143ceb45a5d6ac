#include "core/lizards/deduction/position.hpp"

#include <cassert>
#include <utility>

namespace sightline::lizards::deduction {

std::optional<Position> Position::start(const Layout& layout, const Task& task) {
  if (std::cmp_greater(task.lizards, layout.cells().size())) return std::nullopt;
  Position position(layout, static_cast<int>(task.lizards));
  for (const Square given : task.nursery.find_all(Cell::Lizard)) {
    if (!position.can_place(id_of(given))) return std::nullopt;
    position.place(id_of(given));
  }
  if (!position.count_stretches()) return std::nullopt;
  return position;
}

std::optional<Stretch> Position::tightest() const {
  std::optional<Stretch> tightest;
  int fewest = Cells::kCapacity;
  for (const Stretch stretch : needy_) {
    const int choices = open_in(stretch).size();
    if (choices >= fewest) continue;
    tightest = stretch;
    fewest = choices;
    if (fewest == 0) break;
  }
  return tightest;
}

void Position::place(CellId cell) {
  assert(can_place(cell));
  lizards_.insert(cell);
  --lizards_left_;
  cross(layout_->seen_from(cell));
  for (const Axis axis : kAxes) needy_.erase(layout_->through(cell, axis));
}

bool Position::count_stretches() {
  for (const Axis axis : kAxes) {
    if (all_needy_[axis]) continue;
    SmallSet usable;
    for (const Stretch stretch : layout_->stretches(axis)) {
      if (!open_in(stretch).empty()) usable.insert(stretch);
    }
    if (usable.size() < lizards_left_) return false;
    all_needy_[axis] = usable.size() == lizards_left_;
    if (all_needy_[axis]) needy_ = needy_ | usable;
  }
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each lizard.
std::optional<Cells> complete(Position position, Budget& budget, Random random) {
  constexpr int kWorkForEachCellTried = 100;
  if (position.lizards_left() == 0) return position.lizards();
  while (!budget.spent() && position.count_stretches()) {
    budget.spend(kWorkForEachCellTried);
    const std::optional<Stretch> tightest = position.tightest();
    const Cells choices = tightest ? position.open_in(*tightest) : position.open();
    if (choices.empty()) break;
    const CellId cell = choices.nth(random.below(choices.size()));
    Position next = position;
    next.place(cell);
    if (const auto lizards = complete(next, budget, random)) return lizards;
    position.cross(cell);
  }
  return std::nullopt;
}

}  // namespace sightline::lizards::deduction
