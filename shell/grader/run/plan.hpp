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

/// One layer of the options for building and running programs: the class's, a student's or a
/// command line's. An empty member is an option that was left out.
struct RunOptions {
  std::optional<bool> programs_flag;         ///< --programs, or --programs=false.
  std::filesystem::path languages_file;      ///< The path that --languages gives.
  std::string command;                       ///< --run, in which `{}` is the student's folder.
  std::string build_command;                 ///< --build, in which `{}` is the student's folder.
  std::optional<double> build_seconds;       ///< The value of --build-timeout.
  std::vector<std::filesystem::path> shown;  ///< --sandbox-show: more paths that programs may read.
  GivenLimits limits;

  /// Whether the grader finds each student's program itself, as --programs asks.
  bool finds_programs() const { return programs_flag.value_or(false); }
  /// Whether answers come from running programs, and not from files that were handed in.
  bool runs() const { return finds_programs() || !command.empty(); }

  /// Merges two layers: each option comes from this object if it is set here, and otherwise from
  /// `lower`. Setting --programs here drops the --run of `lower`, and the other way round.
  RunOptions over(RunOptions lower) const;
  /// A copy with only the options whose values differ from those of `other`. A limit or --programs
  /// that `other` leaves out counts as having its default.
  RunOptions differing_from(RunOptions other) const;
  /// A copy without the options that do nothing: --languages without --programs, --build without
  /// --run.
  RunOptions in_effect() const;

  friend bool operator==(const RunOptions&, const RunOptions&) = default;
};

/// Options as the results store them: each name, such as "--run", with its value as text. A flag
/// that is on has an empty value.
using OptionTexts = std::map<std::string, std::string>;

/// `options` as text, for storing in the folder `results`. A relative path is rewritten to be
/// relative to that folder.
OptionTexts to_texts(const RunOptions& options, const std::filesystem::path& results);

/// The reverse of `to_texts`. It removes from `texts` the options that it reads, and leaves any
/// others. Throws `std::invalid_argument` for a limit that is not a number in range.
RunOptions take_run_options(OptionTexts& texts, const std::filesystem::path& results);

/// `options` as a teacher would type them: "--run 'sh {}/run.sh' --run-timeout 2".
std::string as_arguments(const RunOptions& options);

/// All that decides how one student's program is built and run.
struct RunPlan : RunOptions {
  /// How each language is built and run: the built-in table, with any changes from --languages.
  Languages languages = usual_languages();
  Isolation isolation = Isolation::Bubblewrap;

  bool is_sandboxed() const { return runs() && isolation != Isolation::None; }
};

}  // namespace sightline::grader
