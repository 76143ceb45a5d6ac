#pragma once

// How time and memory are shared among searches, the prover and threads. No verdict depends on
// these values. Work is counted in the units of `Budget`.

#include <array>
#include <cstdint>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards::tuning {

namespace driver {
/// Work between two looks at the clock: a fraction of a millisecond.
inline constexpr std::int64_t kSlice = 50'000;
/// How long threads run before they are joined.
inline constexpr double kRoundSeconds = 0.02;
inline constexpr double kSecondsBetweenReports = 0.2;
/// Up to this size every step is short. Above it a run has its own thread, and so long to stop.
inline constexpr std::uint64_t kMostCellsOnCallersThread = 10'000;
inline constexpr double kSecondsOfGrace = 0.03;
/// A copy of a search races the others only if its memory holds this many boards.
inline constexpr std::uint64_t kBoardsPerRacer = 4;
}  // namespace driver

namespace solver {
/// The search's first turn. Each later one is twice as long, up to the longest.
inline constexpr std::int64_t kFirstTurn = 5'000;
inline constexpr std::int64_t kLongestTurn = 1'000'000;
/// Added to the first turn, so that an easy nursery is solved before the prover starts.
inline constexpr std::int64_t kHeadStartPerCell = 30;
inline constexpr std::int64_t kHeadStartOfBfs = 300'000;
/// A proof is likely while the upper bound exceeds the lizards asked for by at most this.
inline constexpr std::uint32_t kPromisingSlack = 4;
/// The search's turn over the prover's: when a proof is likely, beside annealing, and unlikely.
inline constexpr int kTurnRatio = 1;
inline constexpr int kTurnRatioOfAnnealing = 2;
inline constexpr int kTurnRatioWhenUnpromising = 6;
/// Eighths of the spare memory. The last eighth is left for the allocator's waste.
inline constexpr std::uint64_t kEighthsForSearch = 6;
inline constexpr std::uint64_t kEighthsForProver = 1;
}  // namespace solver

namespace portfolio {
struct Turn {
  Algorithm algorithm;
  double until;  ///< As a share of the time limit.
};
/// DFS proves sooner and annealing finds sooner. Most cases end in DFS's first turn. A long proof
/// needs the longest turn, since each turn starts afresh.
inline constexpr std::array<Turn, 3> kTurns{
    {{Algorithm::Dfs, 0.0005}, {Algorithm::Annealing, 0.25}, {Algorithm::Dfs, 1}}};
}  // namespace portfolio

}  // namespace sightline::lizards::tuning
