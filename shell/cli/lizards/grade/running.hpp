#pragma once

// One run of one program on one case, for `grade`, `gradescope` and `test`.

#include <filesystem>
#include <optional>
#include <string>

#include "core/base/diagnostic.hpp"
#include "core/base/run_control.hpp"
#include "core/lizards/grading.hpp"
#include "shell/cli/common/command_line.hpp"
#include "shell/cli/lizards/grade/programs.hpp"
#include "shell/cli/lizards/grade/sandbox.hpp"

namespace sightline::cli {

/// How the students' programs are built and run.
struct RunPlan {
  bool programs = false;  ///< Each is found, and runs in a copy of its folder.
  std::string command;
  std::string build_command;
  ProcessLimits limits;
  std::optional<double> build_seconds;
  std::optional<int> jobs;
  Sandbox sandbox;
};

/// --run-timeout and --run-memory, whose defaults are what `limits` holds now.
void declare_limits(Command& command, ProcessLimits& limits);

/// Throws `Refusal` for a command that the shell cannot read, since a typing mistake must not pass
/// for a crash. `what` starts the message.
void check_syntax(const std::string& what, const std::string& command, const RunControl& control);

struct Run {
  bool interrupted = false;
  double seconds = 0;
  std::optional<lizards::Mark> failure;  ///< If there is no output to judge.
  Parsed<std::string> output;
  std::string errors;  ///< The end of standard error, after a crash or a timeout.
};

Run run_on(const std::string& input, const Recipe& recipe,
           const std::filesystem::path& student_folder, const RunPlan& plan,
           const RunControl& control);

lizards::Verdict verdict_for(ProcessResult::Ending ending);

/// A failed build's reason, with what the linker missed: its own "error:" line does not say.
std::string with_linker_error(const ProcessResult& build);

/// As much of a program's errors as a person will read, made printable line by line.
std::string first_lines(const std::string& errors);

}  // namespace sightline::cli
