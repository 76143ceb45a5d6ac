#pragma once

// The options that the commands of `lizards` share, and what follows from them.

#include <cstdint>
#include <optional>
#include <string>

#include "core/lizards/marking/tiered_suite.hpp"
#include "core/lizards/run/driver.hpp"
#include "shell/cli/command_line.hpp"
#include "shell/io/console.hpp"
#include "shell/io/input.hpp"

namespace sightline::cli {

/// The options that every command of `lizards` takes, before or after its name.
struct Settings {
  std::optional<lizards::Algorithm> algorithm;
  std::optional<std::uint32_t> lizards;
  std::optional<double> time_limit_seconds;
  std::optional<int> threads;
  lizards::SearchOptions search;
  /// Whether --seed was given. If it was not, `search.seed` is the default seed.
  bool seed_given = false;
  ReadOptions reading;
  bool json = false;
  bool explain = false;  ///< --explain, which only `solve`, `verify` and the bare program take.
};

/// What a command uses where --time-limit or --threads was left out.
struct RunDefaults {
  double time_limit_seconds = 280;  ///< Just under the 300 s at which the course ends a run.
  bool all_cores = false;  ///< Whether to use a thread for each core, instead of one thread.
};

/// The default time limit of `lizards max` and `generate`, in seconds.
inline constexpr double kShortTimeLimitSeconds = 10;
/// The largest value of an option in megabytes. As bytes, it still fits in 64 bits.
inline constexpr std::uint64_t kMostMegabytes = std::uint64_t{1} << 30;
/// The largest value of --threads and --jobs.
inline constexpr std::uint64_t kMostThreads = 1024;

/// Adds the options that fill `settings`, except --explain.
void add_shared_options(CLI::App& command, Settings& settings);

/// Adds --separator, for the commands that write CSV.
void add_separator_option(CLI::App& command, std::optional<char>& separator);

/// Adds --level, for the commands that make a suite in tiers.
void add_level_option(CLI::App& command, std::optional<lizards::Level>& level,
                      const std::string& help);

/// Reads an input file, and applies --algorithm and --lizards to it. Throws `Refusal`.
lizards::Task load_task(const std::string& path, const Settings& settings);

/// The time limit and the number of threads for a search. Ctrl-C still ends the program at once.
RunControl run_control(const Settings& settings, RunDefaults defaults = {});

/// As `run_control`, for work that has something to save. After this call Ctrl-C only sets the
/// control's `interrupt` flag, and the work must notice it.
RunControl interruptible_run_control(const Settings& settings, RunDefaults defaults);

/// A callback that shows a search's time and nodes on the terminal's progress line.
lizards::ProgressReport search_progress();

/// Throws `Refusal` now for an output that could not be written after the work. An empty `path`
/// means that no file was asked for.
void check_output(const std::string& path, const Settings& settings);

/// The path that a board is written to: `asked`, or if that is empty, `-` for standard output. With
/// --json, which needs standard output, an empty `asked` stays empty, and no board is written.
std::string board_destination(const std::string& asked, const Settings& settings);

/// Writes an answer file to a `board_destination`, if there is one. A null `board` is FAIL.
void save_answer(const std::string& destination, const lizards::Nursery* board);

}  // namespace sightline::cli
