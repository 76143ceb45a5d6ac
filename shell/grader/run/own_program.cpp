#include "shell/grader/run/own_program.hpp"

#include <algorithm>
#include <deque>
#include <iomanip>
#include <sstream>
#include <utility>

#include "core/base/limits.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/grader/run/sources.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

bool is_a_run_file(const std::string& name) {
  return equals_ignoring_case(name, "input.txt") || equals_ignoring_case(name, "output.txt");
}

/// The files in and under `folder`, the nearest first, without virtual environments. The list is
/// cut short, since a program may lie in someone's home or among their downloads.
std::vector<fs::path> nearest_files(const fs::path& folder) {
  constexpr std::size_t kMostLookedAt = 2000;
  std::vector<fs::path> files;
  std::size_t looked_at = 0;
  std::error_code error;
  for (std::deque folders{folder}; !folders.empty() && looked_at < kMostLookedAt;
       folders.pop_front()) {
    for (const auto& entry : fs::directory_iterator(folders.front(), error)) {
      ++looked_at;
      const std::string name = name_of(entry.path());
      if (is_junk_file(name) || is_a_run_file(name)) continue;
      if (entry.is_regular_file(error)) files.push_back(entry.path());
      if (entry.is_directory(error) && !fs::exists(entry.path() / "pyvenv.cfg", error)) {
        folders.push_back(entry.path());
      }
    }
  }
  return files;
}

/// Copies `first`, and then as many of `others` as a submission might hold, from `folder` to
/// `copy`. Every run copies them again.
void copy_files(const fs::path& folder, std::vector<fs::path> first,
                const std::vector<fs::path>& others, const fs::path& copy) {
  constexpr std::size_t kMostFiles = 200;
  std::uintmax_t room = 4 * kMegabyte;
  std::error_code unreadable;
  for (const fs::path& file : others) {
    const std::uintmax_t bytes = fs::file_size(file, unreadable);
    if (bytes > room || first.size() >= kMostFiles) continue;
    room -= bytes;
    first.push_back(file);
  }
  for (const fs::path& file : first) {
    const fs::path target = copy / file.lexically_relative(folder);
    fs::create_directories(target.parent_path());
    fs::copy_file(file, target, fs::copy_options::skip_existing, unreadable);
  }
}

/// The words of a typed command. On Windows, where names often hold spaces, quotes make one word.
std::vector<std::string> words_of_command(const std::string& command) {
  std::vector<std::string> words;
  if (kOnWindows) {
    std::istringstream text(command);
    constexpr char kNoEscape = '\0';
    for (std::string word; text >> std::quoted(word, '"', kNoEscape);) words.push_back(word);
  } else {
    CellReader text(command);
    for (auto word = text.next(); !word.empty(); word = text.next()) words.emplace_back(word);
  }
  return words;
}

/// The files and folders that `command` names by a path from the current folder, as `python3
/// homework.py` does. Also protects each file that it names from being overwritten by an output
/// (see claims.hpp).
std::vector<fs::path> named_here(const std::string& command) {
  std::error_code absent;
  std::vector<fs::path> named;
  for (std::string word : words_of_command(command)) {
    if (word.starts_with("{}/") || (kOnWindows && word.starts_with("{}\\"))) {
      word = (fs::current_path() / word.substr(3)).string();
    }
    if (word.starts_with("..") && fs::is_regular_file(word, absent)) {
      throw Refusal("lizards test: each run starts in a scratch folder, so write {}/" + word);
    }
    if (is_a_run_file(word) || word.starts_with("..")) continue;
    if (fs::is_regular_file(word, absent)) claim_input(word);
    if (fs::path(word).is_absolute()) continue;
    for (const std::string& path :
         {word, word + ".exe", word.substr(0, word.find('.')) + ".class"}) {
      if (fs::exists(path, absent)) named.push_back(fs::current_path() / path);
    }
  }
  return named;
}

}  // namespace

OwnProgram::OwnProgram(const std::string& named, RunPlan plan, const std::atomic<bool>* interrupt)
    : plan_(std::move(plan)), runner_({Isolation::None, {}, {}}, 1, interrupt) {
  plan_.isolation = Isolation::None;
  std::error_code absent;
  const bool is_source = !languages_of(named, plan_.languages).empty();
  if ((is_source && fs::is_regular_file(named, absent)) ||
      (fs::is_directory(named, absent) && !find_on_path(named))) {
    take_sources(named);
  } else if (is_source && named.find(' ') == std::string::npos && !named.starts_with("{}") &&
             !find_on_path(named)) {
    throw Refusal(named + ": no such file");
  } else {
    take_command(named);
  }
}

void OwnProgram::take_sources(const fs::path& named) {
  const bool is_folder = fs::is_directory(named);
  const fs::path folder = is_folder ? fs::absolute(named) : fs::absolute(named).parent_path();
  std::vector<fs::path> files = nearest_files(folder);
  const auto is_code = [&](const fs::path& file) {
    return is_header(file) || !languages_of(file, plan_.languages).empty();
  };
  std::ranges::stable_partition(files, is_code);
  for (const fs::path& file : files) {
    if (is_code(file)) claim_input(file.string());
  }
  // A Makefile would build its own choice of file, and not the one that was named.
  std::erase_if(files, [&](const fs::path& file) {
    return !is_folder && lower_case(name_of(file)).ends_with("makefile");
  });
  const fs::path file = is_folder ? "" : named.filename();
  copy_files(folder, is_folder ? std::vector<fs::path>() : std::vector{folder / file}, files,
             copy_.path());

  const RunLimits limits = plan_.limits.or_defaults();
  FoundProgram found = find_program(copy_.path(), plan_.languages, limits.memory_megabytes, file);
  if (!found.program) throw Refusal(named.string() + ": " + found.failure);
  if (!found.program->foreign_path.empty()) {
    warnings_.push_back("The grader's machine may lack this path: " + found.program->foreign_path +
                        '.');
  }
  plan_.programs_flag = true;
  found_.emplace(std::move(*found.program), copy_.path(), false, plan_, limits, runner_);
}

void OwnProgram::take_command(const std::string& command) {
  runner_.check_syntax("lizards test: COMMAND", command);
  const fs::path here = fs::current_path();
  commanded_ = {to_shell_script(command), {}, here, {}};
  std::vector<fs::path> named = named_here(command);
  if (named.empty()) return;
  // Each run starts in a scratch folder, where the command must still find those files. They are
  // copied, so that the run changes none of them.
  std::vector<fs::path> files = nearest_files(here);
  // Folders and large files are linked instead, except on Windows, where few users may make links.
  const auto is_nested = [&](const fs::path& file) { return file.parent_path() != here; };
  const auto is_not_copied = [&](const fs::path& path) {
    return fs::is_directory(path) || (!kOnWindows && is_nested(path.lexically_normal()));
  };
  std::erase_if(files, is_not_copied);
  std::erase_if(named, is_not_copied);
  copy_files(here, named, files, copy_.path());
  for (const fs::path& entry :
       kOnWindows ? fs::directory_iterator() : fs::directory_iterator(here)) {
    const fs::path link = copy_.path() / entry.filename();
    if (!fs::exists(link) && !is_a_run_file(name_of(entry))) fs::create_symlink(entry, link);
  }
  commanded_ = {commanded_.script, {}, copy_.path(), fs::path(), here};
}

Run OwnProgram::run(const std::string& input) {
  Run run =
      found_ ? found_->run(input) : runner_.run(commanded_, input, plan_.limits.or_defaults());
  if (!run.trouble.empty() && !std::exchange(has_told_trouble_, true)) {
    warnings_.push_back("The program may not be at fault: " + run.trouble + '.');
  }
  return run;
}

}  // namespace sightline::grader
