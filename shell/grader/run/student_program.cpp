#include "shell/grader/run/student_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/text_reader.hpp"
#include "shell/grader/run/messages.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;
using lizards::Verdict;

/// The limits for a build: those of a run, raised where they are too tight for a compiler.
/// `seconds` is --build-timeout, if that was given.
RunLimits limits_for_building(const RunLimits& run, std::optional<double> seconds) {
  // A build gets at least 30 s of processor time, and the default of every other limit.
  constexpr RunLimits kLeast{.seconds = 30};
  return {.seconds = seconds.value_or(std::max(kLeast.seconds, run.seconds)),
          .memory_megabytes = std::max(kLeast.memory_megabytes, run.memory_megabytes),
          .disk_megabytes = std::max(kLeast.disk_megabytes, run.disk_megabytes),
          .processes = std::max(kLeast.processes, run.processes)};
}

/// The result that each case gets after a failed build. `found` is true if --programs chose the
/// commands, and false if they are the teacher's.
Run failed_build(const ProcessResult& result, bool found) {
  const Verdict verdict = found                               ? Verdict::BuildFailed
                          : result.ending == Ending::TimedOut ? Verdict::Timeout
                                                              : Verdict::Crash;
  const std::string reason = "the build " + with_cause(result);
  const std::string complaints = first_complaints(result.errors);
  Run run = failed_run(verdict, reason,
                       result.ending == Ending::Failed ? what_is_lacking(complaints) : reason);
  run.build_errors = complaints;
  return run;
}

/// Whether a build failed only because the compiler is too old for an option, such as -std=gnu++20.
/// The MinGW that comes with some editors for Windows is.
bool is_from_an_old_mingw(const Run& failure) {
  return kOnWindows &&
         failure.build_errors.find("error: unrecognized command") != std::string::npos;
}

}  // namespace

Program commanded_program(const RunPlan& plan) {
  Recipe recipe{"", {}, to_shell_script(plan.command), {}, {}};
  if (!plan.build_command.empty()) recipe.builds = {to_shell_script(plan.build_command)};
  // Any word of the commands that names a program on the PATH is taken for a tool. python3 is
  // always added, since a student's script may start it.
  std::string words = "python3 " + plan.command + ' ' + plan.build_command;
  std::ranges::replace_if(
      words,
      [](char letter) { return std::string_view("&|()`'<>\n").find(letter) != std::string::npos; },
      ' ');
  CellReader reader(words);
  for (std::string word(reader.next()); !word.empty(); word = reader.next()) {
    if (find_on_path(word)) recipe.tools.insert(word);
  }
  return {{}, {}, {std::move(recipe)}, {}, {}};
}

StudentProgram::StudentProgram(Program program, fs::path folder, bool in_place, const RunPlan& plan,
                               const RunLimits& limits, Runner& runner)
    : program_(std::move(program)),
      folder_(std::move(folder)),
      in_place_(in_place),
      plan_(plan),
      limits_(limits),
      runner_(runner),
      built_(program_.recipes.size()) {}

void StudentProgram::build() {
  built(0);
}

Tools StudentProgram::tools() const {
  Tools tools;
  for (const Recipe& recipe : program_.recipes)
    tools.insert(recipe.tools.begin(), recipe.tools.end());
  return tools;
}

const StudentProgram::Built& StudentProgram::built(std::size_t recipe) {
  const std::scoped_lock lock(building_);
  if (!built_[recipe]) {
    auto fresh = std::make_unique<Built>();
    prepare(program_.recipes[recipe], *fresh);
    built_[recipe] = std::move(fresh);
  }
  return *built_[recipe];
}

void StudentProgram::prepare(const Recipe& recipe, Built& built) {
  // Checks that each tool starts, but only with --programs. With --run, the tools are only guessed
  // from the words of the teacher's command.
  for (const std::string& tool : plan_.finds_programs() ? recipe.tools : Tools()) {
    const std::string trouble = runner_.sandbox().trouble_with(tool);
    if (trouble.empty()) continue;
    const std::string reason = fmt::format("{} needs {}, which {}", recipe.language, tool, trouble);
    built.failure = failed_run(Verdict::Undecided, reason, reason);
    return;
  }
  fs::path folder = folder_;
  const bool only_read = recipe.builds.empty() && program_.renames.empty() &&
                         (plan_.finds_programs() || plan_.is_sandboxed());
  if (!in_place_ && !only_read) {
    runner_.write_safely([&] { copy_tree(folder_, built.copy.emplace().path()); });
    folder = built.copy->path();
    for (const auto& [own, proper] : program_.renames) fs::rename(folder / own, folder / proper);
  }
  built.executable = {recipe.run, recipe.tools, folder, {}};
  if (plan_.finds_programs()) built.executable.inside = program_.folder;

  for (const std::string& script : recipe.builds) {
    const ProcessResult result = runner_.build({script, recipe.tools, folder, program_.folder,
                                                plan_.finds_programs() ? "" : folder,
                                                limits_for_building(limits_, plan_.build_seconds)});
    if (result.ending == Ending::Succeeded) {
      built.messages = result.errors;
      built.failure.reset();
      return;
    }
    // The errors that are kept are those of the first attempt that got as far as the sources.
    if (!built.failure || is_from_an_old_mingw(*built.failure)) {
      built.failure = failed_build(result, plan_.finds_programs());
    }
    if (result.ending != Ending::Failed) return;
  }
}

Run StudentProgram::run_as(std::size_t recipe, const std::string& input) {
  const Built& ready = built(recipe);
  return ready.failure ? *ready.failure : runner_.run(ready.executable, input, limits_);
}

Run StudentProgram::with_second_chances(Run first, const std::string& input) {
  const std::string messages = built(0).messages + '\n' + first.errors + first.build_errors;
  bool crashed = first.failure->verdict == Verdict::Crash;
  for (std::size_t index = 1; index < program_.recipes.size(); ++index) {
    const Recipe& recipe = program_.recipes[index];
    const std::string sign = line_with(messages, recipe.signs);
    if (sign.empty()) continue;
    Run second = run_as(index, input);
    const Verdict verdict = second.failure ? second.failure->verdict : Verdict::Right;
    if (verdict == Verdict::Undecided) {
      first.trouble =
          fmt::format("it may be in {} ({}), but {}", recipe.language, sign, second.trouble);
    } else if (verdict == Verdict::Crash || verdict == Verdict::BuildFailed) {
      // The program failed in both languages. Either may be its author's, so both reasons are
      // given.
      first.failure->reason += fmt::format("; as {}, {}", recipe.language, second.failure->reason);
      first.trouble = second.trouble;
      crashed = true;
      if (second.output && !first.output) first.output = std::move(second.output);
    } else {
      return second;
    }
  }
  // A missing `return` that did no harm on the author's machine may crash with this compiler.
  const std::string warning =
      line_with(built(0).messages, std::vector<std::string>{"-Wreturn-type"});
  if (crashed && first.trouble.empty() && !warning.empty()) {
    first.trouble = "it crashed, and the compiler had warned: " + warning;
  }
  return first;
}

std::string StudentProgram::with_own_names(std::string text) const {
  for (const auto& [own_path, proper_path] : program_.renames) {
    const std::string own = name_of(own_path);
    const std::string proper = name_of(proper_path);
    // The name is replaced only before a colon, which is how a message cites a line of a file.
    for (std::size_t at = 0; (at = text.find(proper + ':', at)) != std::string::npos;
         at += own.size()) {
      text.replace(at, proper.size(), own);
    }
  }
  return text;
}

Run StudentProgram::run(const std::string& input) {
  Run run = run_as(0, input);
  if (run.failure) run = with_second_chances(std::move(run), input);
  if (run.failure) run.failure->reason = with_own_names(run.failure->reason);
  for (std::string* text : {&run.errors, &run.build_errors, &run.trouble}) {
    *text = with_own_names(*text);
  }
  return run;
}

}  // namespace sightline::grader
