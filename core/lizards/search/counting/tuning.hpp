#pragma once

// The constants of counting. They change its speed, and never a count.

#include <cstddef>
#include <cstdint>

namespace sightline::lizards::tuning::counting {

/// Tightening a part's bound cannot pause, so it is kept to nurseries where it takes no time.
inline constexpr std::uint32_t kMostCellsToTighten = 3'000;
/// A smaller part is counted before a second thread would have started.
inline constexpr std::uint32_t kFewestCellsToShare = 40;
/// A part that has been counted is compared with this many others, in case they are its copies.
inline constexpr std::size_t kPartsToCompare = 16;
/// Counting gets this many times the work of the prover, which may show early that the count is 0.
inline constexpr std::int64_t kWorkRatioToProver = 8;

/// The memory limit is divided by these: for the prover, the list of parts, the bit board of one
/// part, and the caches of all threads.
inline constexpr std::uint64_t kProverShare = 8;
inline constexpr std::uint64_t kPartsShare = 4;
inline constexpr std::uint64_t kBitBoardShare = 12;
inline constexpr std::uint64_t kCacheShare = 2;

/// On open ground, wherever the part is cut between two lines of the search, at least this
/// percentage of the pairs of cells in line across the cut see each other. With a wall halfway
/// across a nursery, the cache and the row sweep are about as fast as each other.
inline constexpr std::uint64_t kPercentInSightOnOpenGround = 55;

/// Boards that the row sweep extends in one go: enough to hide the cost of choosing them, and few
/// enough for all its stacks to stay in the processor's caches.
inline constexpr std::size_t kSweepBatch = 256;

/// A smaller subtree is counted again faster than it is fetched from the cache.
inline constexpr std::uint64_t kNodesWorthCaching = 64;
/// A cache doubles from the first number of slots, up to the second or its share of the memory.
inline constexpr std::size_t kFirstSlots = 16;
inline constexpr std::size_t kMostSlots = 1 << 26;

}  // namespace sightline::lizards::tuning::counting
