#pragma once

// The constants of the branching order that tuned DFS and BFS share.

#include <cstdint>

namespace sightline::lizards::tuning::ordering {

/// Fewest choices first is used while at most this many live segments may stay empty...
inline constexpr std::uint32_t kFewToSpare = 8;
/// ...and one more for each so many open cells in the mean segment.
inline constexpr std::uint32_t kLengthPerExtraSpare = 16;
/// Above this mean length, with few segments to spare, cells are tried in random order.
inline constexpr std::uint32_t kLongSegment = 32;

}  // namespace sightline::lizards::tuning::ordering
