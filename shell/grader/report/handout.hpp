#pragma once

// What a teacher gives the class with the assignment. Nothing in it depends on the suite's seed.

#include <string>
#include <vector>

#include "core/lizards/marking/tiered_suite.hpp"
#include "shell/grader/run/process.hpp"

namespace sightline::grader {

struct HandoutFile {
  std::string path;  ///< Relative to the handout's folder.
  std::string text;
};

/// The page index.html, and the files of the sample cases that it shows. `suite` is what `request`
/// gave. Only its totals for each tier are used, which are the same for every seed.
std::vector<HandoutFile> handout_files(const lizards::TieredRequest& request,
                                       const lizards::TieredSuite& suite, const RunLimits& limits);

}  // namespace sightline::grader
