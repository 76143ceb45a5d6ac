#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "core/base/run.hpp"

namespace sightline::grader {

/// Calls `work` with each index from 0 to `count` - 1, on up to `control.threads` threads, starting
/// the calls in order. The progress line shows "`activity`: 3 of 50 done". After Ctrl-C or an
/// exception no more calls start, and the exception is thrown again here.
void parallel_for(std::string_view activity, std::size_t count, const RunControl& control,
                  const std::function<void(std::size_t)>& work);

}  // namespace sightline::grader
