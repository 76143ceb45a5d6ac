#pragma once

// The constants of tuned DFS. They change its speed and the placement that it finds, but no
// verdict.

#include <cstdint>

#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards::tuning::dfs {

/// Dead ends before a restart, times Luby's sequence. Forward checking gets one more per lizard.
inline constexpr std::uint64_t kForwardCheckingDeadEnds = 100;
inline constexpr std::uint64_t kLpDeadEnds = 80;

/// Forward checking has this much work before the first LP dive: enough to end a small nursery.
inline constexpr std::int64_t kWorkBeforeLp = 100'000;
/// After that, LP dives get this many times the work of forward checking.
inline constexpr std::int64_t kLpWorkRatio = 4;
/// An LP dive adds up to a tenth of a lizard to each bound, so that restarts take different paths.
inline constexpr std::uint32_t kLpNoise = kUnit / 10;

/// The work charged for a step of each kind of attempt.
inline constexpr std::int64_t kForwardCheckingStepWork = 8;
inline constexpr std::int64_t kLpStepWork = 20;

}  // namespace sightline::lizards::tuning::dfs
