#include "core/lizards/board/open_cells.hpp"

#include <cassert>

namespace sightline::lizards {
namespace {

std::uint32_t hash_of(const Crossing& crossing) {
  const std::uint32_t mixed = ((crossing[0] << 16) + crossing[1]) * 0x9E3779B1U;
  return mixed ^ (mixed >> 15);
}

}  // namespace

void OpenCells::reset() {
  for (Segment segment = 0; segment < segments_->size(); ++segment) {
    counts_[segment] = segments_->extent(segment).length;
  }
  for (int direction = 0; direction < kDirections; ++direction) {
    totals_->live[direction] = segments_->first(direction + 1) - segments_->first(direction);
  }
  totals_->cells = segments_->cells();
  totals_->closed_hash = 0;
  Budget unmetered(0);
  for (const Segment segment : segments_->taken()) close(segment, unmetered);
}

void OpenCells::close(Segment segment, Budget& budget) {
  if (in(segment) == 0) return;
  budget.spend(2 + (2 * segments_->extent(segment).length));
  Totals totals = *totals_;
  totals.cells -= in(segment);
  segments_->for_each_crossing(segment, [&](Square /*cell*/, const Crossing& crossing) {
    if (!is_open(crossing)) return;
    totals.closed_hash += hash_of(crossing);
    for (int direction = 0; direction < kDirections; ++direction) {
      totals.live[direction] -= std::uint32_t{--counts_[crossing[direction]] == 0};
    }
  });
  assert(in(segment) == 0);
  *totals_ = totals;
}

void OpenCells::place(Square cell, Budget& budget) {
  assert(is_open(segments_->through(cell)));
  for (const Segment segment : segments_->through(cell)) close(segment, budget);
}

void OpenCells::reopen(Segment segment, const std::vector<std::uint8_t>& closed, Budget& budget) {
  budget.spend(2 + (2 * segments_->extent(segment).length));
  Totals totals = *totals_;
  segments_->for_each_crossing(segment, [&](Square /*cell*/, const Crossing& crossing) {
    if (std::ranges::any_of(crossing, [&](Segment other) { return closed[other] != 0; })) return;
    ++totals.cells;
    totals.closed_hash -= hash_of(crossing);
    for (int direction = 0; direction < kDirections; ++direction) {
      totals.live[direction] += std::uint32_t{counts_[crossing[direction]]++ == 0};
    }
  });
  *totals_ = totals;
}

UndoableBoard::UndoableBoard(const Segments& segments)
    : segments_(&segments), counts_(segments.size()), closed_(segments.size()) {
  cells().reset();
  for (const Segment segment : segments.taken()) closed_[segment] = 1;
}

void UndoableBoard::close(Segment segment, Budget& budget) {
  assert(closed_[segment] == 0);
  closed_[segment] = 1;
  cells().close(segment, budget);
}

void UndoableBoard::reopen(Segment segment, Budget& budget) {
  assert(closed_[segment] == 1);
  closed_[segment] = 0;
  cells().reopen(segment, closed_, budget);
}

void UndoableBoard::place(Square cell, Budget& budget) {
  for (const Segment segment : segments_->through(cell)) close(segment, budget);
}

void UndoableBoard::lift(Square cell, Budget& budget) {
  for (const Segment segment : segments_->through(cell)) reopen(segment, budget);
}

}  // namespace sightline::lizards
