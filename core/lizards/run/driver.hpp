#pragma once

// Solves, maximises, counts and lists within a time limit, on as many threads as the caller allows.
// This folder has the only threads of the core, and the only clocks apart from core/base/run.hpp.
//
// On a nursery over 100 x 100, a run that meets its limit in a long step is left to finish that
// step on a thread of its own, and frees its memory then.

#include <functional>

#include "core/base/run.hpp"
#include "core/lizards/search/outcome.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

struct Progress {
  double seconds = 0;
  std::uint64_t nodes = 0;
  std::uint32_t lizards = 0;      ///< The number of lizards in the best placement so far.
  std::uint32_t upper_bound = 0;  ///< The most lizards that could fit. It is 0 unless maximising.
};

/// A function that is told of a run's progress, on the caller's thread, a few times a second.
using ProgressReport = std::function<void(const Progress&)>;

Outcome solve(const Task& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report = {});

/// Finds a placement or proves that there is none, by any means: the task's algorithm is not used.
Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report = {});

/// Finds the most lizards that fit. Returns the best placement and bound so far if a limit or an
/// interruption ends it.
Maximum maximise(const Nursery& nursery, const SearchOptions& options, const RunControl& control,
                 const ProgressReport& report = {});

Count count(const Nursery& nursery, std::uint32_t lizards, const SearchOptions& options,
            const RunControl& control, const ProgressReport& report = {});

/// Up to `limit` different placements, on one thread. Returns those found so far when a limit or an
/// interruption ends it.
Listing list(const Task& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report = {});

// The functions above copy the nursery, since a run may outlive the call. These share it instead.

Outcome solve(const SharedTask& task, const SearchOptions& options, const RunControl& control,
              const ProgressReport& report = {});
Count count(const SharedTask& task, const SearchOptions& options, const RunControl& control,
            const ProgressReport& report = {});
Listing list(const SharedTask& task, std::uint64_t limit, const SearchOptions& options,
             const RunControl& control, const ProgressReport& report = {});

}  // namespace sightline::lizards
