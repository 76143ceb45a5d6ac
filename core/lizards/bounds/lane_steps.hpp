#pragma once

// The inner loop of the relaxation, written once for any instruction set. `Ops` supplies a `Vector`
// of all sixteen lanes, with saturating arithmetic.

#include <cstddef>
#include <cstdint>

#include "core/lizards/bounds/lanes.hpp"

namespace sightline::lizards {

/// A weight goes this much further than to its pressure, in 2^15ths of the way: short of it after
/// one pass, which damps the swings, and well past it after a pass each way.
inline constexpr std::int16_t kOvershoot = -8'000;
inline constexpr std::int16_t kSymmetricOvershoot = 22'000;

/// The entry of `table` at a byte offset. It is a template so that the AVX2 file has its own copy.
template <typename Ops>
inline Lanes* entry_at(Lanes* table, std::uint32_t offset) {
  return reinterpret_cast<Lanes*>(reinterpret_cast<char*>(table) + offset);
}

/// Calls `visit(vertex, list, length)` with each vertex and its list of cliques.
template <typename Visit>
inline void for_each_list(const LaneTables tables, Visit visit) {
  const std::uint32_t* list = tables.cliques_of_vertices;
  std::uint32_t vertex = 0;
  for (std::uint32_t index = 0; index < tables.batch_count; ++index) {
    const Batch batch = tables.batches[index];
    for (std::uint32_t left = batch.vertices; left > 0; --left, list += batch.cliques_each) {
      visit(vertex++, list, batch.cliques_each);
    }
  }
}

template <typename Ops>
inline void add_to_pressures(const LaneTables& tables, const std::uint32_t* list,
                             std::uint32_t length, const typename Ops::Vector& change) {
  for (std::uint32_t clique = 0; clique < length; ++clique) {
    Lanes* const pressure = entry_at<Ops>(tables.pressures, list[clique]);
    Ops::store(pressure, Ops::add(Ops::load(pressure), change));
  }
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
#pragma GCC unroll 1  // Unrolled, the loop would not become vector instructions.
    for (int lane = 0; lane < kLanes; ++lane) sums[lane] += term.lane[lane];
    if (++terms == kSafeTerms) carry();
  };

  for (int lane = 0; lane < kLanes; ++lane) tables.bounds[lane] = 0;
  for (std::uint32_t clique = 0; clique < tables.clique_count; ++clique) {
    add(tables.mean_weights[clique]);
  }
  const auto zero = Ops::all(0);
  for_each_list(tables, [&](std::uint32_t vertex, const std::uint32_t* list, std::uint32_t length) {
    auto excess = Ops::all(-kUnit);
    for (std::uint32_t clique = 0; clique < length; ++clique) {
      excess = Ops::add(excess, Ops::load(entry_at<Ops>(tables.mean_weights, list[clique])));
    }
    Ops::store(tables.excess + vertex, excess);
    Lanes shortfall;
    Ops::store(&shortfall, Ops::min(Ops::max(Ops::subtract(zero, excess), zero),
                                    Ops::load(tables.ceilings + vertex)));
    add(shortfall);
  });
  carry();
}

/// Moves the share of a vertex against its `excess`, and returns the change.
template <typename Ops>
inline auto move_share(const LaneTables& tables, std::size_t vertex,
                       const typename Ops::Vector& excess, const typename Ops::Vector& step) {
  const auto before = Ops::load(tables.shares + vertex);
  const auto most = Ops::min(Ops::load(tables.ceilings + vertex), Ops::all(kLaneShare));
  const auto share =
      Ops::min(Ops::max(Ops::subtract(before, Ops::scale(excess, step)), Ops::all(0)), most);
  Ops::store(tables.shares + vertex, share);
  return Ops::subtract(share, before);
}

/// Moves the shares of a batch. `way` is 1 to go through it forwards, and -1 to go backwards.
template <typename Ops>
void move_shares(const LaneTables tables, const Batch batch, int way) {
  std::size_t at = way > 0 ? 0 : batch.vertices - 1;
  for (std::uint32_t left = batch.vertices; left > 0; --left, at += way) {
    const std::uint32_t* const list =
        tables.cliques_of_vertices + batch.first_slot + (at * batch.cliques_each);
    auto excess = Ops::all(-kUnit);
    for (std::uint32_t clique = 0; clique < batch.cliques_each; ++clique) {
      const auto pressure = Ops::load(entry_at<Ops>(tables.pressures, list[clique]));
      excess = Ops::add(excess, Ops::max(pressure, Ops::all(0)));
    }
    add_to_pressures<Ops>(
        tables, list, batch.cliques_each,
        move_share<Ops>(tables, batch.first_vertex + at, excess, Ops::all(batch.step)));
  }
}

/// The same for a batch whose vertices have `Cliques` cliques each, whose pressures can then stay
/// in registers.
template <typename Ops, std::uint32_t Cliques>
void move_shares_of(const LaneTables tables, const Batch batch, int way) {
  const std::uint32_t* const lists = tables.cliques_of_vertices + batch.first_slot;
  std::size_t at = way > 0 ? 0 : batch.vertices - 1;
  for (const std::size_t end = way > 0 ? batch.vertices : SIZE_MAX; at != end; at += way) {
    const std::uint32_t* const list = lists + (at * Cliques);
    typename Ops::Vector pressures[Cliques];  // NOLINT(*-avoid-c-arrays): see Lanes
    auto excess = Ops::all(-kUnit);
    for (std::uint32_t clique = 0; clique < Cliques; ++clique) {
      pressures[clique] = Ops::load(entry_at<Ops>(tables.pressures, list[clique]));
      excess = Ops::add(excess, Ops::max(pressures[clique], Ops::all(0)));
    }
    const auto change =
        move_share<Ops>(tables, batch.first_vertex + at, excess, Ops::all(batch.step));
    for (std::uint32_t clique = 0; clique < Cliques; ++clique) {
      Ops::store(entry_at<Ops>(tables.pressures, list[clique]),
                 Ops::add(pressures[clique], change));
    }
  }
}

template <typename Ops>
inline void move_all_shares(const LaneTables tables, int way) {
  for (std::uint32_t done = 0; done < tables.batch_count; ++done) {
    const Batch batch = tables.batches[way > 0 ? done : tables.batch_count - 1 - done];
    if (batch.vertices == 0) continue;
    switch (batch.cliques_each) {
      case 2: move_shares_of<Ops, 2>(tables, batch, way); break;
      case 3: move_shares_of<Ops, 3>(tables, batch, way); break;
      case 4: move_shares_of<Ops, 4>(tables, batch, way); break;
      case 5: move_shares_of<Ops, 5>(tables, batch, way); break;
      case 6: move_shares_of<Ops, 6>(tables, batch, way); break;
      case 7: move_shares_of<Ops, 7>(tables, batch, way); break;
      default: move_shares<Ops>(tables, batch, way);
    }
  }
}

/// Moves each weight to its pressure, and then `overshoot` 2^15ths of that way further.
template <typename Ops>
inline void move_weights(const LaneTables tables, std::int16_t overshoot) {
  for (std::size_t clique = 0; clique < tables.clique_count; ++clique) {
    const auto pressure = Ops::load(tables.pressures + clique);
    const auto before = Ops::load(tables.weights + clique);
    auto change = Ops::subtract(Ops::min(Ops::max(pressure, Ops::all(0)), Ops::all(kUnit)), before);
    change = Ops::add(change, Ops::scale(change, Ops::all(overshoot)));
    Ops::store(tables.pressures + clique, Ops::add(pressure, change));
    Ops::store(tables.weights + clique, Ops::add(before, change));
  }
}

template <typename Ops>
inline void take_two_steps(const LaneTables tables) {
  move_all_shares<Ops>(tables, 1);
  if (!tables.is_symmetric) move_weights<Ops>(tables, kOvershoot);
  move_all_shares<Ops>(tables, tables.is_symmetric ? -1 : 1);
  move_weights<Ops>(tables, tables.is_symmetric ? kSymmetricOvershoot : kOvershoot);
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
  if (tables.samples == 0) {
    for_each_list(tables,
                  [&](std::uint32_t vertex, const std::uint32_t* list, std::uint32_t length) {
                    add_to_pressures<Ops>(tables, list, length, Ops::load(tables.shares + vertex));
                  });
  }
  for (int samples = tables.samples; steps > 0; ++samples) {
    for (int step = 0; step < kStepsPerSample; step += 2, steps -= 2) take_two_steps<Ops>(tables);
    // In the running means the nth sample counts about n cubed times, so that the early ones are
    // soon forgotten.
    const auto part = static_cast<std::int16_t>(4 * INT16_MAX / (4 + samples));
    blend_with<Ops>(tables.mean_shares, tables.shares, tables.vertex_count, part);
    blend_with<Ops>(tables.mean_weights, tables.weights, tables.clique_count, part);
  }
  measure_with<Ops>(tables);
}

}  // namespace sightline::lizards
