#include "core/lizards/marking/plain_annealing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/random.hpp"
#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {
namespace {

/// A move that adds more attacks than this is taken as often as one that adds this many.
constexpr int kMostAttacksAdded = 4;

struct Place {
  Crossing segments;
  Square cell;
};

}  // namespace

PlainAnnealing plain_annealing(const Nursery& nursery, const AnnealingLimits& limits,
                               std::uint64_t seed) {
  const Segments segments(nursery);
  std::vector<Place> places;  // The first `wanted` hold the lizards.
  for (const Square cell : nursery.find_all(Cell::Empty)) {
    places.push_back({segments.through(cell), cell});
  }
  const std::uint32_t wanted = limits.wanted;
  if (wanted > places.size()) return {};
  const auto empty = static_cast<std::uint32_t>(places.size() - wanted);
  Random random(seed);
  random.shuffle(places);

  std::vector<int> lizards_in(segments.size());
  const auto lizards_around = [&](const Place& place) {
    const Crossing& at = place.segments;
    return lizards_in[at[0]] + lizards_in[at[1]] + lizards_in[at[2]] + lizards_in[at[3]];
  };
  const auto add = [&](const Place& place, int change) {
    for (const Segment segment : place.segments) lizards_in[segment] += change;
  };
  int energy = 0;
  for (std::uint32_t lizard = 0; lizard < wanted; ++lizard) {
    energy += lizards_around(places[lizard]);
    add(places[lizard], 1);
  }
  // By the number of attacks added: the chance of taking the move, out of 2^32.
  std::array<std::uint64_t, kMostAttacksAdded + 1> chance{std::uint64_t{1} << 32};
  for (int added = 1; added <= kMostAttacksAdded; ++added) {
    chance[added] = chance[added - 1] / limits.odds;
  }

  PlainAnnealing result;
  for (; energy > 0; ++result.moves) {
    if (result.moves >= limits.moves || empty == 0) return result;
    Place& from = places[random.below(wanted)];
    Place& to = places[wanted + random.below(empty)];
    // The lizard is not lifted for a move that will most likely be refused, so it is counted in
    // its own four segments, and in any that it shares with its new cell.
    int added = lizards_around(to) - (lizards_around(from) - kDirections);
    for (int direction = 0; direction < kDirections; ++direction) {
      added -= int{from.segments[direction] == to.segments[direction]};
    }
    if (random.next32() >= chance[std::clamp(added, 0, kMostAttacksAdded)]) continue;
    add(from, -1);
    add(to, 1);
    std::swap(from, to);
    energy += added;
  }
  for (std::uint32_t lizard = 0; lizard < wanted; ++lizard) {
    result.lizards.push_back(places[lizard].cell);
  }
  return result;
}

}  // namespace sightline::lizards
