#pragma once

// Every tuning constant of the bounds, the prover and the maximiser. They decide how soon a bound
// is found, and never whether it is true. Work is counted in the units of `Budget`, and weights in
// parts of `kUnit`.

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/lizards/search/bounds/lanes.hpp"

namespace sightline::lizards::tuning::prover {

// Which argument is tried on how large a nursery or part.

/// Up to this many open cells, the first cover uses all cliques; beyond it, only segments.
inline constexpr std::uint32_t kMostCellsForCliques = 5'000;
/// The prover lists and draws no larger nursery, which keeps the memory of a cell small.
inline constexpr std::uint32_t kMostCellsToList = 100'000;
/// The maximiser lists no larger nursery, and so neither reduces nor splits it.
inline constexpr std::uint32_t kMostCellsToReduce = 1'000'000;
/// From this size the maximiser also weighs the segments of the whole nursery.
inline constexpr std::uint32_t kLeastCellsForLineWeights = 20'000;
/// Over so many cells luck evens out: a second annealer would only be slow to set up.
inline constexpr std::uint32_t kMostCellsForRivalAnnealers = 2'000'000;
/// A larger part keeps its starting weights, since one round would take too long.
inline constexpr std::uint32_t kMostVerticesToTighten = 20'000;
/// A larger part is not branched on, since the tree would never end.
inline constexpr std::uint32_t kMostVerticesToBranch = 5'000;

// The primal-dual method.

/// Step sizes, in parts of 2^15, before division by the length of a list. Tuned on nurseries from
/// 15x15 to 50x50; the method diverges if their product is over 16/15 of 2^30.
inline constexpr std::uint32_t kSharePace = 120'000;
inline constexpr std::uint32_t kWeightPace = 9'500;
/// Enough to move the weights off a single direction.
inline constexpr std::int16_t kWeightDecay = 2'000;
/// Steps in one round of tightening: one for so many vertices, within these limits.
inline constexpr std::uint32_t kVerticesPerFirstStep = 16;
inline constexpr std::uint32_t kVerticesPerStep = 4;
inline constexpr int kFewestStepsToTighten = 24;
inline constexpr int kMostStepsToTighten = 120;
/// A round gains nothing unless the bound falls by this much, plus this fraction of itself.
inline constexpr int kLeastGain = kUnit / 50;
inline constexpr int kBoundPerLeastGain = 10'000;
/// Rounds in a row without gain that end tightening, and passes that end the weighing of lines.
inline constexpr int kFirstPatience = 1;
inline constexpr int kTighteningPatience = 4;
inline constexpr int kBlossomPatience = 3;
inline constexpr int kLineWeightsPatience = 100;
/// Steps for each batch of children that DFS or BFS looks ahead to.
inline constexpr int kLookaheadSteps = 96;
/// Looking for the largest share, chance decides between those that are about so close.
inline constexpr std::uint32_t kEqualShares = kUnit / 10;

// Separation of clique cuts.

/// Off a line a clique has five cells at most, so a violated one has a share over a fifth.
inline constexpr int kLeastSeedShare = kUnit / 5;
/// A vertex with a smaller share is not tried as a member.
inline constexpr int kLeastMemberShare = kUnit / 32;
/// A clique is added only if its shares add up to more than this.
inline constexpr int kViolatedShares = kUnit + (kUnit / 25);

// Blossom cuts and rooms.

/// A part gets blossoms once branch and bound has spent so many nodes on it.
inline constexpr std::uint64_t kNodesBeforeBlossoms = 60;
/// The search for blossoms ignores a smaller share, and a clique with smaller shares in all.
inline constexpr int kLeastPetalShare = kUnit / 32;
inline constexpr int kLeastSideShares = kUnit / 2;
/// A blossom has a bit of a word for each side.
inline constexpr std::size_t kMostSides = 25;
/// A blossom is added if it wastes less than the first, and no longer grown past the second.
inline constexpr int kMostBlossomWaste = kUnit * 3 / 4;
inline constexpr int kHopelessWaste = kUnit * 5 / 2;
/// No blossom is grown from a clique that is in so many of this round's.
inline constexpr int kBlossomsPerSeed = 2;
/// Rooms are bounded one by one unless there are more, or one has more of the part.
inline constexpr std::uint32_t kMostRooms = 256;
inline constexpr std::uint32_t kLargestRoomPercent = 80;
/// Branching settles a smaller part as soon.
inline constexpr std::uint32_t kLeastVerticesForRooms = 150;
/// Corridors are set apart only if the bound has so many lizards for each.
inline constexpr int kLizardsPerCorridor = 2;
/// The maximum of a room of up to so many vertices is found exactly, in one step.
inline constexpr std::uint32_t kMostVerticesOfSmallRoom = 64;

// Strong branching.

/// Of the eight probes, so many go by the guess, and the others by their own doubt.
inline constexpr std::size_t kProbesByGuess = 6;
/// A cell's merit is a mean over about so many probes, and counts for this much beside the guess.
inline constexpr int kProbesRemembered = 4;
inline constexpr int kMeritPercent = 45;
/// In 256ths of a doubling. It is positive so that every likely cell gets a try.
inline constexpr std::int16_t kMeritOfUntried = 100;
/// The weights are spread if the first bound of a search has less than this to spare.
inline constexpr int kFlatSpare = kUnit / 100;
/// Each probe gets so many rounds of so many steps. A node may fail after any round.
inline constexpr int kProbeRounds = 4;
inline constexpr int kStepsPerProbeRound = 24;
/// Added to each side's fall in the bound, so that a side with none does not zero the score.
inline constexpr int kLeastFall = kUnit / 40;

// The prices of cells, and the breakout method.

/// A cell costs this much more each time that its share halves, down to about the least.
inline constexpr int kPriceOfHalvedShare = 80;
inline constexpr int kLeastPricedShare = 30;
/// What the dearest cell costs, in clashes. Runs take turns with these.
inline constexpr std::array<int, 3> kDearestCells{80, 400, 1000};
/// A run ends when the mean weight of a line is this much of that.
inline constexpr int kMeanWeightPercent = 70;
inline constexpr int kBreakoutStepWork = 70;
/// The method has this much of the work of finding, on a nursery of up to so many cells.
inline constexpr std::int64_t kBreakoutPercent = 88;
inline constexpr std::uint32_t kMostCellsForBreakout = 5'000;

// How the maximiser divides its work between finding and proving.

/// On one thread, turns start this short and grow by this fraction of themselves.
inline constexpr std::int64_t kShortestTurn = 16'000;
inline constexpr std::int64_t kLongestTurn = 1'000'000;
inline constexpr std::int64_t kTurnPerGrowth = 8;
/// Finding is stale once it has worked this many times as long as it took to its last gain.
inline constexpr std::int64_t kStaleFactor = 8;
/// The proof is out of reach at a gap between the bounds over the first, or over the second after
/// this much work: each lizard of the gap makes a proof some fifteen times as long.
inline constexpr std::uint32_t kWideGap = 12;
inline constexpr std::uint32_t kNarrowGap = 2;
inline constexpr std::int64_t kLongProof = 100'000'000;
/// The work of finding over the prover's, while the proof is out of reach.
inline constexpr std::int64_t kFindingRatio = 6;
/// The prover's work over that of stale finding: one lizard apart, where it may as well be the
/// placement that is missing, and further apart.
inline constexpr std::int64_t kProvingRatioOneApart = 2;
inline constexpr std::int64_t kProvingRatio = 10;
/// Finding, per cell of the nursery, between two hand-overs of the incumbent to the prover.
inline constexpr std::int64_t kWorkPerCellBetweenOffers = 5;
/// The spare memory is divided by these: for listing the nursery, and for each other user.
inline constexpr std::uint64_t kMemoryPerListing = 2;
inline constexpr std::uint64_t kMemoryPerUser = 8;

}  // namespace sightline::lizards::tuning::prover
