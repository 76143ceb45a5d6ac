#pragma once

// The constants of tuned BFS. They change its speed and the placement that it finds, but no
// verdict.

#include <cstdint>

namespace sightline::lizards::tuning::bfs {

/// The first beam width is this over n cubed, so that a pass costs about the same at any size...
inline constexpr std::uint64_t kFirstWidthTimesCube = 1'000'000'000;
/// ...but is kept between these two.
inline constexpr std::uint64_t kLeastFirstWidth = 4;
inline constexpr std::uint64_t kMostFirstWidth = 1'000;
/// Each pass of one kind of beam is this many times as wide as the last.
inline constexpr std::uint64_t kWidening = 2;

/// The cell-count beam has this much work, for each cell and lizard, before the first LP beam.
inline constexpr std::int64_t kWorkBeforeLp = 2'000;
/// After that, the LP beam gets this many times the work of the other.
inline constexpr std::int64_t kLpWorkRatio = 8;
/// An estimate of what a state of the LP beam holds, for the memory limit.
inline constexpr std::uint64_t kLpBytesPerCell = 70;

/// The work charged for any step, and on top of that for building a state of each kind of beam.
inline constexpr std::int64_t kStepWork = 8;
inline constexpr std::int64_t kCellCountStateWork = 30;
inline constexpr std::int64_t kLpStateWork = 20;

}  // namespace sightline::lizards::tuning::bfs
