#pragma once

#include "core/lizards/search/driver.hpp"

namespace sightline::lizards {

/// Finds a placement or proves that there is none, by any means: the task's algorithm is not used.
Outcome decide(Task task, const SearchOptions& options, const RunControl& control,
               const ProgressReport& report = {});

}  // namespace sightline::lizards
