#include "shell/cli/lizards/grade/running.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/safe_text.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/scratch_folder.hpp"
#include "shell/cli/lizards/grade/shell_script.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;
using lizards::Verdict;

constexpr std::size_t kLinesShown = 20;
constexpr std::size_t kLongestLine = 200;

/// With their indentation, by which compilers and Python point at a place.
std::vector<std::string> lines_of(std::string_view errors) {
  std::vector<std::string> lines;
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, errors.find_first_of("\r\n"));
    errors.remove_prefix(std::min(line.size() + 1, errors.size()));
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    lines.push_back(printable(line.substr(0, kLongestLine)));
  }
  return lines;
}

std::string joined(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string with_line(const std::string& reason, const std::string& line) {
  const std::string bare = line.substr(line.find_first_not_of(' '));
  return reason.find(bare) == std::string::npos ? reason + "; " + bare : reason;
}

/// A program may leave a link for us to follow to the answers, where it cannot go itself.
bool has_no_links(const fs::path& path) {
  std::error_code absent;
  return fs::canonical(path, absent) == path;
}

/// Gives the folder in which the program is to run.
fs::path furnish(const fs::path& scratch, const Recipe& recipe, const fs::path& student_folder) {
  {
    const std::shared_lock lock(starting_processes());
    copy_tree(student_folder, scratch);
  }
  fs::path folder = recipe.folder.empty() ? scratch : scratch / recipe.folder;
  if (!has_no_links(folder)) throw Refusal("the build took away the program's own folder");
  // Left from the student's own last run.
  fs::remove_all(folder / "input.txt");
  fs::remove_all(folder / "output.txt");
  return folder;
}

}  // namespace

void declare_limits(Command& command, ProcessLimits& limits) {
  constexpr double kShortestSeconds = 0.001;
  command.decimal({"--run-timeout", "SECONDS", fmt::format("For each run ({})", limits.seconds)},
                  kShortestSeconds, kLongestSeconds, limits.seconds);
  command.integer({"--run-memory", "MB",
                   fmt::format("Resident memory for each run ({})", limits.resident_megabytes)},
                  1, kMostMegabytes, limits.resident_megabytes);
}

void check_syntax(const std::string& what, const std::string& command, const RunControl& control) {
  if (command.empty()) return;
  const ScratchFolder scratch;
  const std::string script = "never_called() { " + to_shell_script(command) + "\n}";
  const ProcessResult result =
      Sandbox().run({script, scratch.path(), {}, {}, {}, control.interrupt});
  if (result.ending == Ending::Failed) {
    throw Refusal(what + " is not a valid command: the shell " + result.reason);
  }
}

Run run_on(const std::string& input, const Recipe& recipe, const fs::path& student_folder,
           const RunPlan& plan, const RunControl& control) {
  const ScratchFolder scratch;
  const fs::path folder =
      plan.programs ? furnish(scratch.path(), recipe, student_folder) : scratch.path();
  write_file((folder / "input.txt").string(), input);
  ProcessLimits limits = plan.limits;
  limits.file_bytes = kProgramLimits.file_bytes + 1;
  const ProcessResult result =
      plan.sandbox.run({recipe.run, scratch.path(), recipe.folder,
                        plan.programs ? "" : student_folder, limits, control.interrupt});
  Run run;
  run.interrupted = result.ending == Ending::Interrupted;
  run.seconds = result.seconds;
  if (run.interrupted) return run;

  const fs::path output = folder / "output.txt";
  std::error_code error;
  const bool written =
      fs::is_regular_file(output, error) && (!plan.sandbox.is_on() || has_no_links(output));
  // If so, it was our cap on files that ended the program.
  const bool too_large = written && fs::file_size(output, error) > kProgramLimits.file_bytes;
  if (result.ending != Ending::Succeeded && !(result.ending == Ending::Failed && too_large)) {
    run.failure = {.verdict = verdict_for(result.ending), .reason = "the program " + result.reason};
    const std::vector<std::string> lines = lines_of(result.errors);
    run.errors = joined(std::span(lines).last(std::min(kLinesShown, lines.size())));
    // The bottom of a Java stack says nothing.
    if (plan.programs && result.ending == Ending::Failed && !lines.empty() &&
        !lines.back().starts_with(" at ")) {
      run.failure->reason = with_line(run.failure->reason, lines.back());
    }
  } else if (written) {
    run.output = read_bytes(output.string(), kProgramLimits.file_bytes);
  } else {
    run.failure = {.verdict = Verdict::Missing, .reason = "the program wrote no output.txt"};
  }
  return run;
}

Verdict verdict_for(Ending ending) {
  return ending == Ending::TimedOut ? Verdict::Timeout : Verdict::Crash;
}

std::string with_linker_error(const ProcessResult& build) {
  for (const std::string& line : lines_of(build.errors)) {
    for (const std::string_view start : {"undefined reference", "multiple definition"}) {
      const std::size_t at = line.find(start);
      if (at != std::string::npos) return with_line(build.reason, line.substr(at));
    }
  }
  return build.reason;
}

std::string first_lines(const std::string& errors) {
  const std::vector<std::string> lines = lines_of(errors);
  return joined(std::span(lines).first(std::min(kLinesShown, lines.size())));
}

}  // namespace sightline::cli
