#pragma once

// The options that `grade`, `gradescope` and `test` share.

#include <filesystem>

#include "shell/cli/lizards/settings.hpp"
#include "shell/grader/grading.hpp"

namespace sightline::cli {

/// Adds --run-timeout, --run-memory, --run-disk and --run-processes. A value that `limits` already
/// holds is shown in the help as the default.
void add_limit_options(CLI::App& command, grader::GivenLimits& limits);

/// Adds only the first two of those, which `generate` takes for its handout.
void add_time_and_memory_options(CLI::App& command, grader::GivenLimits& limits);

/// Adds --languages, whose value is the path of a table of languages.
void add_languages_option(CLI::App& command, std::filesystem::path& path);

/// A copy of `request` to which the shared options, such as --algorithm and --strict, are applied.
grader::GradingRequest with_settings(grader::GradingRequest request, const Settings& settings);

}  // namespace sightline::cli
