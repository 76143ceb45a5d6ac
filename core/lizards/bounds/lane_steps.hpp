#pragma once

// The inner loop of the relaxation, written once for any instruction set. `Ops` supplies a `Vector`
// of all sixteen lanes, with saturating arithmetic.

#include <cstdint>

#include "core/lizards/bounds/lanes.hpp"

namespace sightline::lizards {

/// Adds up the entries of `table` at the next 2 * `pairs` byte offsets in `list`, and subtracts
/// `kUnit`, which is one lizard. Moves `list` past those offsets.
template <typename Ops>
inline auto excess_of(const Lanes* table, const std::uint32_t*& list, std::uint32_t pairs) {
  const auto at = [bytes = reinterpret_cast<const char*>(table)](std::uint32_t offset) {
    return Ops::load(reinterpret_cast<const Lanes*>(bytes + offset));
  };
  auto sum = Ops::all(-kUnit);
  do {
    sum = Ops::add(sum, Ops::add(at(list[0]), at(list[1])));
    list += 2;
  } while (--pairs != 0);
  return sum;
}

/// Works out each lane's upper bound from the mean weights, into `tables.bounds`. It is exact
/// although 16-bit sums saturate: weights are never negative, so a sum saturates only at a vertex
/// that is covered several times over, and such a vertex adds nothing to the bound.
template <typename Ops>
void measure_with(const LaneTables tables) {
  // No term is over `kUnit`, so this many fit in a 32-bit sum. `carry` then moves the sums into the
  // 64-bit bounds.
  constexpr std::uint32_t kSafeTerms = INT32_MAX / kUnit;
  std::int32_t sums[kLanes] = {};  // NOLINT(*-avoid-c-arrays): see Lanes
  std::uint32_t terms = 0;
  const auto carry = [&] {
    for (int lane = 0; lane < kLanes; ++lane) {
      tables.bounds[lane] += sums[lane];
      sums[lane] = 0;
    }
    terms = 0;
  };
  const auto add = [&](const Lanes& term) {
    for (int lane = 0; lane < kLanes; ++lane) sums[lane] += term.lane[lane];
    if (++terms == kSafeTerms) carry();
  };

  for (int lane = 0; lane < kLanes; ++lane) tables.bounds[lane] = 0;
  for (std::uint32_t clique = 0; clique < tables.clique_count; ++clique) {
    add(tables.mean_weights[clique]);
  }
  const auto zero = Ops::all(0);
  const std::uint32_t* list = tables.cliques_of_vertices;
  for (std::uint32_t vertex = 0; vertex < tables.vertex_count; ++vertex) {
    const auto excess =
        excess_of<Ops>(tables.mean_weights, list, tables.vertex_terms[vertex].pairs);
    Ops::store(tables.excess + vertex, excess);
    Lanes shortfall;
    Ops::store(&shortfall, Ops::min(Ops::max(Ops::subtract(zero, excess), zero),
                                    Ops::load(tables.ceilings + vertex)));
    add(shortfall);
  }
  carry();
}

template <typename Ops>
inline void step_with(const LaneTables tables) {
  const auto zero = Ops::all(0);
  // One half, in 2^15ths. It is for over-relaxation, in which each step goes 1.5 times as far.
  const auto half = Ops::all(1 << 14);
  const auto decay = Ops::all(tables.decay);
  const std::uint32_t* list = tables.cliques_of_vertices;
  for (std::uint32_t vertex = 0; vertex < tables.vertex_count; ++vertex) {
    const Term term = tables.vertex_terms[vertex];
    const auto before = Ops::load(tables.shares + vertex);
    const auto excess = excess_of<Ops>(tables.weights, list, term.pairs);
    auto share = Ops::subtract(before, Ops::scale(excess, Ops::all(term.step)));
    share = Ops::min(Ops::max(share, zero), Ops::load(tables.ceilings + vertex));
    const auto change = Ops::subtract(share, before);
    Ops::store(tables.shares + vertex, Ops::add(share, Ops::scale(change, half)));
    Ops::store(tables.extrapolated + vertex, Ops::add(share, change));
  }
  list = tables.vertices_of_cliques;
  for (std::uint32_t clique = 0; clique < tables.clique_count; ++clique) {
    const Term term = tables.clique_terms[clique];
    const auto before = Ops::load(tables.weights + clique);
    const auto excess = Ops::subtract(excess_of<Ops>(tables.extrapolated, list, term.pairs),
                                      Ops::scale(before, decay));
    auto weight = Ops::add(before, Ops::scale(excess, Ops::all(term.step)));
    weight = Ops::min(Ops::max(weight, zero), Ops::all(kUnit));
    Ops::store(tables.weights + clique,
               Ops::add(weight, Ops::scale(Ops::subtract(weight, before), half)));
  }
}

/// Moves each mean towards its latest value, by `part` 2^15ths of the difference.
template <typename Ops>
inline void blend_with(Lanes* means, const Lanes* latest, std::uint32_t count, std::int16_t part) {
  for (std::uint32_t index = 0; index < count; ++index) {
    const auto mean = Ops::load(means + index);
    const auto value = Ops::min(Ops::max(Ops::load(latest + index), Ops::all(0)), Ops::all(kUnit));
    Ops::store(means + index,
               Ops::add(mean, Ops::scale(Ops::subtract(value, mean), Ops::all(part))));
  }
}

template <typename Ops>
void take_steps_with(const LaneTables tables, int steps) {
  for (int samples = tables.samples; steps > 0; ++samples) {
    for (int step = 0; step < kStepsPerSample; ++step, --steps) step_with<Ops>(tables);
    // In the running means the nth sample counts n times, so that the early ones are soon
    // forgotten.
    const auto part = static_cast<std::int16_t>(2 * INT16_MAX / (2 + samples));
    blend_with<Ops>(tables.mean_shares, tables.shares, tables.vertex_count, part);
    blend_with<Ops>(tables.mean_weights, tables.weights, tables.clique_count, part);
  }
  measure_with<Ops>(tables);
}

}  // namespace sightline::lizards
