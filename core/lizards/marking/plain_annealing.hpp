#pragma once

// Measures what a nursery costs a student's plain annealer. All the lizards are put down at random,
// a move takes one to a random empty cell, and the energy is the number of pairs that share a
// segment. Unlike `TextbookAnnealing` it keeps one temperature and reports no events, since a suite
// is chosen by some hundred million moves.

#include <cstdint>
#include <vector>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

struct AnnealingLimits {
  std::uint32_t wanted = 1;  ///< The number of lizards in a placement, from 1 up.
  std::int64_t moves = 0;    ///< Annealing gives up after this many moves.
  /// Stands for the temperature, as e^(1 / temperature). A move that adds k attacks is taken with
  /// the chance 1 / `odds`^k.
  std::uint32_t odds = 1;
};

struct PlainAnnealing {
  std::vector<Square> lizards;  ///< The placement found. Empty if annealing gave up.
  std::int64_t moves = 0;
};

/// Anneals at one temperature until no lizards clash, or the moves run out. The nursery must have
/// no given lizards.
PlainAnnealing plain_annealing(const Nursery& nursery, const AnnealingLimits& limits,
                               std::uint64_t seed);

}  // namespace sightline::lizards
