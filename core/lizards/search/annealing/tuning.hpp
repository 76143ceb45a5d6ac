#pragma once

// The constants of tuned annealing, fitted on nurseries from 20x20 to 300x300 with 3 % to 50 %
// trees. Beta is the inverse temperature, in thousandths: a larger value is colder.

#include <array>
#include <cstdint>

#include "core/lizards/search/annealing/cooling.hpp"

namespace sightline::lizards::tuning::annealing {

/// Beta at the start of a run.
inline constexpr Beta kStart = 5'600;
/// Added for each doubling of the mean row segment: long segments offer more ways to lose a lizard.
inline constexpr Beta kStartPerDoubledLength = 400;
/// Added again for each doubling past `kBareLength`. On a nearly bare nursery the moves that lose a
/// lizard grow as n squared, and those that gain one do not.
inline constexpr Beta kStartPerDoublingWhenBare = 1'000;
inline constexpr std::uint32_t kBareLength = 64;

/// How much beta grows over a run.
inline constexpr Beta kRange = 1'300;
/// Added for each doubling of n: a large board has more places in which to be a lizard short.
inline constexpr Beta kRangePerDoubledSide = 500;
/// Any colder, and the chance of a worse move would round to nothing in 32 bits.
inline constexpr Beta kColdest = 21'000;

/// The length of the first run, in sweeps of the board.
inline constexpr std::uint64_t kFirstSweeps = 8;
/// The chance of a move that keeps the score, in 256ths. Taking them all, in the sweep's fixed
/// order, would move the same lizards to and fro.
inline constexpr std::uint32_t kSwapsTakenOf256 = 120;

/// A nursery up to this side also gets a warm and a thrifty run after each long one. They are so
/// many times shorter, and have so many sweeps at least.
inline constexpr int kLargestSideForShortRuns = 64;
inline constexpr std::uint64_t kLongPerShortRun = 24;
inline constexpr std::uint64_t kFewestSweepsOfShortRun = 32;
/// By how much beta is lower at the start of a warm run.
inline constexpr Beta kWarmth = 4'200;
/// In a thrifty run, a swap's chance halves for so many more cells that the lizard would see.
inline constexpr int kCellsPerHalving = 2;

/// After so many long runs, a swap's chance in them halves for so much more that its cell costs.
/// Runs take turns with these, in parts of `kUnit`.
inline constexpr std::uint32_t kRunsWithoutPrices = 14;
inline constexpr std::array<int, 2> kPricesPerHalving{150, 500};

/// That is only if the bound has no more lizards than this to spare.
inline constexpr std::uint32_t kMostSpareForPrices = 1;

/// The work charged for a move.
inline constexpr int kMoveWork = 16;

}  // namespace sightline::lizards::tuning::annealing
