#pragma once

// The inner loop of the relaxation, written once for any instruction set. `Ops` supplies a `Vector`
// of all sixteen lanes, with saturating arithmetic.

#include <cstdint>

#include "core/lizards/search/bounds/lanes.hpp"

namespace sightline::lizards {

/// By how much the next list of operands adds up to more than 1.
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

/// Adds up each lane's bound. It is exact although 16-bit sums saturate: weights are never
/// negative, so only the excess of a vertex that is covered several times over can be understated.
template <typename Ops>
void measure_with(const LaneTables tables) {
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
    add(tables.weights[clique]);
  }
  const auto zero = Ops::all(0);
  const std::uint32_t* list = tables.cliques_of_vertices;
  for (std::uint32_t vertex = 0; vertex < tables.vertex_count; ++vertex) {
    const auto excess = excess_of<Ops>(tables.weights, list, tables.vertex_terms[vertex].pairs);
    Ops::store(tables.excess + vertex, excess);
    Lanes shortfall;
    Ops::store(&shortfall, Ops::min(Ops::max(Ops::subtract(zero, excess), zero),
                                    Ops::load(tables.ceilings + vertex)));
    add(shortfall);
  }
  carry();
}

template <typename Ops>
void take_steps_with(const LaneTables tables, int steps) {
  const auto zero = Ops::all(0);
  const auto one = Ops::all(kUnit);
  const auto pull = [](const Lanes* table, const std::uint32_t*& list, Term term) {
    return Ops::scale(excess_of<Ops>(table, list, term.pairs), Ops::all(term.step));
  };
  for (; steps > 0; --steps) {
    const std::uint32_t* list = tables.cliques_of_vertices;
    for (std::uint32_t vertex = 0; vertex < tables.vertex_count; ++vertex) {
      const auto before = Ops::load(tables.shares + vertex);
      auto share = Ops::subtract(before, pull(tables.weights, list, tables.vertex_terms[vertex]));
      share = Ops::min(Ops::max(share, zero), Ops::load(tables.ceilings + vertex));
      Ops::store(tables.shares + vertex, share);
      Ops::store(tables.extrapolated + vertex, Ops::add(share, Ops::subtract(share, before)));
    }
    list = tables.vertices_of_cliques;
    for (std::uint32_t clique = 0; clique < tables.clique_count; ++clique) {
      const auto weight = Ops::add(Ops::load(tables.weights + clique),
                                   pull(tables.extrapolated, list, tables.clique_terms[clique]));
      Ops::store(tables.weights + clique, Ops::min(Ops::max(weight, zero), one));
    }
  }
  measure_with<Ops>(tables);
}

}  // namespace sightline::lizards
