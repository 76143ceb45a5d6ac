#pragma once

// The options that say how programs are built and run, and the plan that is made from them.
//
// They come in layers: the class has its options, a student may have some of their own, and a
// command line gives more. `RunOptions` is one layer, in which any option may be left out.

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shell/grader/run/languages.hpp"
#include "shell/grader/run/process.hpp"

namespace sightline::grader {

/// The smallest time limit that may be given to a run or a build, in seconds.
inline constexpr double kShortestSeconds = 0.001;

/// The members of `RunLimits`, each of which may be left out.
struct GivenLimits {
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory_megabytes;
  std::optional<std::uint64_t> disk_megabytes;
  std::optional<std::uint64_t> processes;

  static GivenLimits all_of(const RunLimits& limits);
  /// These limits, with the default for each that was left out.
  RunLimits or_defaults() const;

  friend bool operator==(const GivenLimits&, const GivenLimits&) = default;
};

/// An empty member is an option that was left out.
struct RunOptions {
  std::optional<bool> programs_flag;         ///< --programs, or --programs=false.
  std::filesystem::path languages_file;      ///< --languages.
  std::string command;                       ///< --run, in which `{}` is the student's folder.
  std::string build_command;                 ///< --build, likewise.
  std::optional<double> build_seconds;       ///< --build-timeout.
  std::vector<std::filesystem::path> shown;  ///< --sandbox-show.
  GivenLimits limits;

  /// Whether the grader finds each student's program itself, as --programs asks.
  bool finds_programs() const { return programs_flag.value_or(false); }
  /// Whether answers come from running programs, and not from files that were handed in.
  bool runs() const { return finds_programs() || !command.empty(); }

  /// These options, and those of `lower` that they leave out. --programs and --run displace each
  /// other.
  RunOptions over(RunOptions lower) const;
  /// Only the options whose values are not those that `other` has, or has by default.
  RunOptions differing_from(RunOptions other) const;
  /// Without the options that do nothing: --languages without --programs, --build without --run.
  RunOptions in_effect() const;

  friend bool operator==(const RunOptions&, const RunOptions&) = default;
};

/// Options as the results store them: each name, such as "--run", with its value as text. A flag
/// that is on has an empty value.
using OptionTexts = std::map<std::string, std::string>;

/// For storing in the folder `results`. A relative path is written as seen from there.
OptionTexts to_texts(const RunOptions& options, const std::filesystem::path& results);

/// The reverse of `to_texts`. It removes from `texts` the options that it reads, and leaves any
/// others. Throws `std::invalid_argument` for a limit that is not a number in range.
RunOptions take_run_options(OptionTexts& texts, const std::filesystem::path& results);

/// As a teacher would type them: "--run 'sh {}/run.sh' --run-timeout 2".
std::string as_arguments(const RunOptions& options);

/// All that decides how one student's program is built and run.
struct RunPlan : RunOptions {
  Languages languages = usual_languages();  ///< As `languages_file` changes them.
  Isolation isolation = Isolation::Bubblewrap;

  bool is_sandboxed() const { return runs() && isolation != Isolation::None; }
};

}  // namespace sightline::grader
