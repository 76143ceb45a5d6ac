#include "core/lizards/search/board/open_cells.hpp"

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
  segments_->for_each_cell(segment, [&](Square square) {
    const Crossing crossing = segments_->through(square);
    if (!is_open(crossing)) return;
    totals.closed_hash += hash_of(crossing);
    for (int direction = 0; direction < kDirections; ++direction) {
      totals.live[direction] -= std::uint32_t{--counts_[crossing[direction]] == 0};
    }
  });
  *totals_ = totals;
}

void OpenCells::place(Square square, Budget& budget) {
  for (const Segment segment : segments_->through(square)) close(segment, budget);
}

void OpenCells::reopen(Segment segment, const std::vector<std::uint8_t>& closed, Budget& budget) {
  budget.spend(2 + (2 * segments_->extent(segment).length));
  Totals totals = *totals_;
  segments_->for_each_cell(segment, [&](Square square) {
    const Crossing crossing = segments_->through(square);
    if (std::ranges::any_of(crossing, [&](Segment other) { return closed[other] != 0; })) return;
    ++totals.cells;
    totals.closed_hash -= hash_of(crossing);
    for (int direction = 0; direction < kDirections; ++direction) {
      totals.live[direction] += std::uint32_t{counts_[crossing[direction]]++ == 0};
    }
  });
  *totals_ = totals;
}

}  // namespace sightline::lizards
