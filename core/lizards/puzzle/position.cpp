#include "core/lizards/puzzle/position.hpp"

#include <cassert>
#include <utility>

#include "core/lizards/board/segments.hpp"

namespace sightline::lizards::deduction {

Layout layout_of(const Nursery& nursery) {
  assert(nursery.rows() <= kLargestSide);
  std::vector<Square> free;
  for (int row = 0; row < nursery.rows(); ++row) {
    for (int column = 0; column < nursery.columns(); ++column) {
      if (nursery[{row, column}] != Cell::Tree) free.push_back({row, column});
    }
  }
  return {Segments(nursery), std::move(free)};
}

std::optional<Position> Position::start(const Layout& layout, const Task& task) {
  if (std::cmp_greater(task.lizards, layout.all().size())) return std::nullopt;
  Position position(layout, static_cast<int>(task.lizards));
  for (const Square given : task.nursery.find_all(Cell::Lizard)) {
    if (!position.can_place(layout.number_of(given))) return std::nullopt;
    position.place(layout.number_of(given));
  }
  if (!position.count_segments()) return std::nullopt;
  return position;
}

std::optional<SegmentId> Position::tightest() const {
  std::optional<SegmentId> tightest;
  int fewest = Cells::kCapacity;
  for (const SegmentId segment : unfilled_) {
    const int choices = open_in(segment).size();
    if (choices >= fewest) continue;
    tightest = segment;
    fewest = choices;
    if (fewest == 0) break;
  }
  return tightest;
}

void Position::place(CellId cell) {
  assert(can_place(cell));
  lizards_.insert(cell);
  --lizards_left_;
  open_ = layout_->left_after(cell, open_);
  for (const int axis : kAxes) unfilled_.erase(layout_->through(cell, axis));
}

bool Position::count_segments() {
  for (const int axis : kAxes) {
    if (is_axis_full_[axis]) continue;
    SegmentSet usable;
    for (SegmentId segment = layout_->first(axis); segment < layout_->first(axis + 1); ++segment) {
      if (!open_in(segment).empty()) usable.insert(segment);
    }
    if (usable.size() < lizards_left_) return false;
    is_axis_full_[axis] = usable.size() == lizards_left_;
    if (is_axis_full_[axis]) unfilled_ = unfilled_ | usable;
  }
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each lizard.
std::optional<Cells> complete(Position position, Budget& budget, Random random) {
  // In the units of `Budget`.
  constexpr int kWorkForEachCellTried = 100;
  if (position.lizards_left() == 0) return position.lizards();
  while (!budget.spent() && position.count_segments()) {
    budget.spend(kWorkForEachCellTried);
    const std::optional<SegmentId> tightest = position.tightest();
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
