#pragma once

// What `verify` and `grade` share: taking an answer in, and finding out whether FAIL is right.

#include <string>

#include "core/lizards/format.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

/// Never refuses: an answer that cannot be read is a wrong answer. With --strict, so is one that
/// would get a warning.
Parsed<lizards::Answer> parse_answer(std::string bytes, int side, const ReadOptions& options);

/// Solves a case by any means, or with the algorithm that --algorithm names.
lizards::Outcome find_truth(const lizards::Task& task, const Settings& settings,
                            const RunControl& control, const lizards::ProgressReport& report = {});

}  // namespace sightline::cli
