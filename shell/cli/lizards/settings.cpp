#include "shell/cli/lizards/settings.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/lizards/rules/format.hpp"
#include "shell/io/cores.hpp"
#include "shell/io/files.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::cli {

void add_shared_options(CLI::App& command, Settings& settings) {
  add_enum_option(command, "--algorithm", settings.algorithm, {"bfs", "dfs", "sa"},
                  "Search with this, whatever the file says");
  command.add_option("--lizards", settings.lizards, "Place this many, whatever the file says")
      ->type_name("P")
      ->transform(whole_number_in(1, std::numeric_limits<std::uint32_t>::max()));
  command
      .add_option("--time-limit", settings.time_limit_seconds,
                  "Give up after this (280; 10 for max and generate)")
      ->type_name("SECONDS")
      ->check(number_in(0, kLongestSeconds));
  const auto take_megabytes = [&settings](std::uint64_t megabytes) {
    settings.search.memory_limit_bytes = megabytes * kMegabyte;
  };
  command
      .add_option_function<std::uint64_t>("--memory-limit", take_megabytes,
                                          "The most that a search may hold (4096)")
      ->type_name("MB")
      ->transform(whole_number_in(1, kMostMegabytes));
  const auto take_seed = [&settings](std::uint64_t seed) {
    settings.search.seed = seed;
    settings.seed_given = true;
  };
  command
      .add_option_function<std::uint64_t>("--seed", take_seed,
                                          "On one thread, a seed repeats a run (1)")
      ->type_name("N")
      ->transform(whole_number_in(0, std::numeric_limits<std::uint64_t>::max()));
  command
      .add_option("--threads", settings.threads, "All cores for max, count and grade; otherwise 1")
      ->type_name("N")
      ->transform(whole_number_in(1, kMostThreads));
  command.add_flag("--textbook", settings.search.textbook,
                   "Search as a course teaches it: no bounds, reductions or widening");
  command.add_flag("--json", settings.json, "Print one JSON object, and nothing else");
  add_read_options(command, settings.reading);
}

void add_separator_option(CLI::App& command, std::optional<char>& separator) {
  const auto is_tab = [](const std::string& word) { return word == "tab" || word == "\\t"; };
  const auto is_separator = [is_tab](const std::string& word) {
    return is_tab(word) || (word.size() == 1 && word.find_first_of(",;|:\t") == 0);
  };
  const auto take = [is_tab, &separator](const std::string& word) {
    separator = is_tab(word) ? '\t' : word.front();
  };
  command
      .add_option_function<std::string>("--separator", take, "Of the CSV files written (a comma)")
      ->type_name("CHAR")
      ->check(expecting("one of , ; | : or tab", is_separator));
}

void add_level_option(CLI::App& command, std::optional<lizards::Level>& level,
                      const std::string& help) {
  add_enum_option(command, "--level", level, {"intro", "course", "contest"}, help);
}

lizards::Task load_task(const std::string& path, const Settings& settings) {
  lizards::Task task =
      load(path, settings.reading, [](std::string_view text) { return lizards::read_task(text); });
  task.algorithm = settings.algorithm.value_or(task.algorithm);
  task.lizards = settings.lizards.value_or(task.lizards);
  return task;
}

RunControl run_control(const Settings& settings, RunDefaults defaults) {
  return {.time_limit_seconds = settings.time_limit_seconds.value_or(defaults.time_limit_seconds),
          .threads = settings.threads.value_or(defaults.all_cores ? core_count() : 1)};
}

RunControl interruptible_run_control(const Settings& settings, RunDefaults defaults) {
  RunControl control = run_control(settings, defaults);
  control.interrupt = &defer_interrupts();
  return control;
}

lizards::ProgressReport search_progress() {
  return [](const lizards::Progress& progress) {
    std::string text = fmt::format("{:.0f} s, {} nodes", progress.seconds, progress.nodes);
    if (progress.lizards > 0) text += fmt::format(", {} lizards placed", progress.lizards);
    if (progress.upper_bound > 0) text += fmt::format(", at most {} fit", progress.upper_bound);
    show_progress(text);
  };
}

void check_output(const std::string& path, const Settings& settings) {
  if (path == "-" && settings.json) {
    throw Refusal("--json takes all of standard output, so give a file name instead of -");
  }
  if (!path.empty()) reserve_output(path);
}

std::string board_destination(const std::string& asked, const Settings& settings) {
  check_output(asked, settings);
  return asked.empty() && !settings.json ? "-" : asked;
}

void save_answer(const std::string& destination, const lizards::Nursery* board) {
  if (destination.empty()) return;
  if (board == nullptr) return write_file(destination, lizards::write_fail());
  DraftFile file(destination);
  lizards::write_answer(*board, [&](std::string_view piece) { file.write(piece); });
  file.commit();
}

}  // namespace sightline::cli
