#include "core/lizards/search/ordering.hpp"

#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// The search branches on the segment with the fewest open cells once the segments that have an
/// open cell, in the direction with fewest, outnumber the lizards needed by at most this many.
constexpr std::uint32_t kFewToSpare = 8;
/// `has_few_to_spare` allows one more segment to stay empty for each this many open cells in the
/// mean segment.
constexpr std::uint32_t kLengthPerExtraSpare = 16;
/// When nearly every segment needs a lizard, cells are tried in random order if the mean segment
/// has more open cells than this.
constexpr std::uint32_t kLongSegment = 32;

std::uint32_t mean_length(const Totals& totals) {
  return totals.cells / totals.room();
}

bool has_few_to_spare(const Totals& totals, std::uint32_t needed) {
  return totals.room() - needed <= kFewToSpare + (mean_length(totals) / kLengthPerExtraSpare);
}

struct Candidate {
  BranchPoint point{};
  std::uint64_t rank = UINT64_MAX;
};

void consider(Segment segment, const OpenCells& open, std::uint32_t salt, Candidate& best,
              Budget& budget) {
  open.for_each_in(segment, budget, [&](Square cell, const Crossing& crossing) {
    const std::uint64_t rank = rank_of(cell, open.cost(crossing), salt);
    if (rank < best.rank) best = {{segment, cell}, rank};
  });
}

/// The smallest of `counts` that is not 0, minus one. A count of 0 wraps round to the largest
/// number, so the loop needs no branch and the compiler turns it into vector instructions.
std::int16_t fewest_to_spare(std::span<const std::uint16_t> counts) {
  std::int16_t fewest = INT16_MAX;
  for (const std::uint16_t count : counts) {
    fewest = std::min(fewest, static_cast<std::int16_t>((count - 1) & INT16_MAX));
  }
  return fewest;
}

/// The segment with the fewest open cells, but at least one. Only the directions with the fewest
/// such segments are looked at.
Segment fewest_choices(const OpenCells& open, Budget& budget) {
  // The segments' counts are scanned this many at a time, with vector instructions.
  constexpr Segment kBatch = 64;
  const Segments& segments = open.segments();
  Segment best = 0;
  int fewest = INT16_MAX;
  for (int direction = 0; direction < kDirections; ++direction) {
    if (open.totals().live[direction] > open.totals().room()) continue;
    const Segment end = segments.first(direction + 1);
    for (Segment first = segments.first(direction); first < end && fewest > 0; first += kBatch) {
      budget.spend(kBatch / 16);
      const int its_fewest = fewest_to_spare(open.counts(first, std::min(first + kBatch, end)));
      if (its_fewest >= fewest) continue;
      fewest = its_fewest;
      best = first;
    }
  }
  while (std::cmp_not_equal(open.in(best), fewest + 1)) ++best;
  return best;
}

/// Finds a cell on which a lizard closes few others, by walking from the segment `start` to ever
/// better neighbours. That local minimum serves as well as the best cell of the whole nursery, and
/// needs no priority queue.
BranchPoint locally_cheapest(const OpenCells& open, Segment start, std::uint32_t salt,
                             Budget& budget) {
  Candidate best;
  consider(start, open, salt, best, budget);
  for (std::uint64_t before = UINT64_MAX; best.rank >> 32 < before >> 32;) {
    before = best.rank;
    const BranchPoint from = best.point;
    for (const Segment segment : open.segments().through(from.cell)) {
      if (segment != from.segment) consider(segment, open, salt, best, budget);
    }
  }
  return best.point;
}

}  // namespace

bool cost_misleads(const Totals& totals, std::uint32_t needed) {
  return mean_length(totals) > kLongSegment && has_few_to_spare(totals, needed);
}

BranchPoint choose_branch_point(const OpenCells& open, std::uint32_t needed,
                                Segment& first_live_row, std::uint32_t salt, Budget& budget) {
  assert(needed > 0 && open.totals().room() >= needed);
  while (open.in(first_live_row) == 0) ++first_live_row;
  if (!has_few_to_spare(open.totals(), needed)) {
    return locally_cheapest(open, first_live_row, salt, budget);
  }
  Candidate best;
  consider(fewest_choices(open, budget), open, salt, best, budget);
  return best.point;
}

}  // namespace sightline::lizards
