#include "core/lizards/search/focus.hpp"

namespace sightline::lizards {
namespace {

constexpr std::uint32_t kFewToSpare = 8;
constexpr std::uint32_t kLongSegment = 32;

std::uint32_t mean_length(const Totals& totals) {
  return totals.cells / totals.room();
}

bool has_few_to_spare(const Totals& totals, std::uint32_t needed) {
  return totals.room() - needed <= kFewToSpare + (mean_length(totals) / 16);
}

struct Candidate {
  Focus focus{};
  std::uint64_t rank = UINT64_MAX;
};

void consider(Segment segment, const OpenCells& open, std::uint32_t salt, Candidate& best,
              Budget& budget) {
  open.for_each_in(segment, budget, [&](Square square, const Crossing& crossing) {
    const std::uint64_t rank = rank_of(square, open.cost(crossing), salt);
    if (rank < best.rank) best = {{segment, square}, rank};
  });
}

/// The live segment with the fewest open cells, in the directions that have the fewest segments.
Segment most_constrained(const OpenCells& open, Budget& budget) {
  const Segments& segments = open.segments();
  Segment best = 0;
  std::uint32_t fewest = UINT32_MAX;
  for (int direction = 0; direction < kDirections; ++direction) {
    if (open.totals().live[direction] > open.totals().room()) continue;
    const Segment end = segments.first(direction + 1);
    budget.spend((end - segments.first(direction)) / 4);
    for (Segment segment = segments.first(direction); segment < end; ++segment) {
      // A dead segment wraps round to the largest number.
      if (open.in(segment)-1 >= fewest) continue;
      fewest = open.in(segment)-1;
      best = segment;
    }
  }
  return best;
}

/// Walks from neighbour to cheaper neighbour. The cell where that ends serves as well as the
/// cheapest of the whole nursery, and needs no priority queue.
Focus locally_cheapest(const OpenCells& open, Segment start, std::uint32_t salt, Budget& budget) {
  Candidate best;
  consider(start, open, salt, best, budget);
  for (std::uint64_t before = UINT64_MAX; best.rank >> 32 < before >> 32;) {
    before = best.rank;
    const Focus from = best.focus;
    for (const Segment segment : open.segments().through(from.square)) {
      if (segment != from.segment) consider(segment, open, salt, best, budget);
    }
  }
  return best.focus;
}

}  // namespace

bool cost_misleads(const Totals& totals, std::uint32_t needed) {
  return mean_length(totals) > kLongSegment && has_few_to_spare(totals, needed);
}

Focus choose_focus(const OpenCells& open, std::uint32_t needed, Segment& first_live_row,
                   std::uint32_t salt, Budget& budget) {
  while (open.in(first_live_row) == 0) ++first_live_row;
  if (!has_few_to_spare(open.totals(), needed)) {
    return locally_cheapest(open, first_live_row, salt, budget);
  }
  Candidate best;
  consider(most_constrained(open, budget), open, salt, best, budget);
  return best.focus;
}

}  // namespace sightline::lizards
