#include "shell/grader/run/plan.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <type_traits>

#include "shell/grader/run/shell_script.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// Calls `visit` for each option, with its name and its member in each of `layers`.
void for_each_option(const auto& visit, auto&... layers) {
  visit("--programs", layers.programs_flag...);
  visit("--languages", layers.languages_file...);
  visit("--run", layers.command...);
  visit("--build", layers.build_command...);
  visit("--build-timeout", layers.build_seconds...);
  visit("--sandbox-show", layers.shown...);
  visit("--run-timeout", layers.limits.seconds...);
  visit("--run-memory", layers.limits.memory_megabytes...);
  visit("--run-disk", layers.limits.disk_megabytes...);
  visit("--run-processes", layers.limits.processes...);
}

template <typename Member>
bool is_given(const Member& member) {
  return member != Member();
}

/// `options`, with each of its paths passed through `change`.
RunOptions with_paths(RunOptions options, const auto& change) {
  if (is_given(options.languages_file)) options.languages_file = change(options.languages_file);
  for (fs::path& path : options.shown) path = change(path);
  return options;
}

// A given option's value as text, for each type of member.

std::string value_text(const std::optional<bool>& flag) {
  return *flag ? "" : "false";
}

std::string value_text(const std::string& command) {
  return command;
}

std::string value_text(const fs::path& path) {
  return path.generic_string();
}

std::string value_text(const std::vector<fs::path>& paths) {
  std::string text;
  for (const fs::path& path : paths) text += (text.empty() ? "" : ":") + path.generic_string();
  return text;
}

template <typename Number>
std::string value_text(const std::optional<Number>& number) {
  return fmt::format("{}", *number);
}

// Each `read_value` sets an option from its stored text, for one type of member.

void read_value(const std::string& text, std::optional<bool>& flag) {
  flag = text != "false";
}

void read_value(const std::string& text, std::string& command) {
  command = text;
}

void read_value(const std::string& text, fs::path& path) {
  path = text;
}

void read_value(const std::string& text, std::vector<fs::path>& paths) {
  paths = split_folders(text);
}

template <typename Number>
void read_value(const std::string& text, std::optional<Number>& limit) {
  // The command line takes no larger limit, whether in seconds, megabytes or processes.
  constexpr double kLargestLimit = 1 << 30;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const bool is_in_range = number >= kShortestSeconds && number <= kLargestLimit;
  if (*end != '\0' || !is_in_range ||
      (std::is_integral_v<Number> && number != std::floor(number))) {
    throw std::invalid_argument("'" + text + "' is not a limit");
  }
  limit = static_cast<Number>(number);
}

}  // namespace

GivenLimits GivenLimits::all_of(const RunLimits& limits) {
  return {limits.seconds, limits.memory_megabytes, limits.disk_megabytes, limits.processes};
}

RunLimits GivenLimits::or_defaults() const {
  const RunLimits usual;
  return {seconds.value_or(usual.seconds), memory_megabytes.value_or(usual.memory_megabytes),
          disk_megabytes.value_or(usual.disk_megabytes), processes.value_or(usual.processes)};
}

RunOptions RunOptions::over(RunOptions lower) const {
  if (finds_programs()) lower.command.clear();
  if (!command.empty()) lower.programs_flag.reset();
  const auto replace = [](const char* /*name*/, const auto& ours, auto& theirs) {
    if (is_given(ours)) theirs = ours;
  };
  for_each_option(replace, *this, lower);
  return lower;
}

RunOptions RunOptions::differing_from(RunOptions other) const {
  other.programs_flag = other.finds_programs();
  other.limits = GivenLimits::all_of(other.limits.or_defaults());
  const auto resolve = [](const fs::path& path) {
    std::error_code unreadable;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path), unreadable);
    return unreadable ? path : resolved;
  };
  const RunOptions these = with_paths(*this, resolve);
  const RunOptions those = with_paths(std::move(other), resolve);
  RunOptions differing = *this;
  const auto drop_if_same = [](const char* /*name*/, auto& kept, const auto& one, const auto& two) {
    if (one == two) kept = std::remove_reference_t<decltype(kept)>();
  };
  for_each_option(drop_if_same, differing, these, those);
  return differing;
}

RunOptions RunOptions::in_effect() const {
  RunOptions effective = *this;
  if (!finds_programs()) effective.languages_file.clear();
  if (command.empty()) effective.build_command.clear();
  return effective;
}

OptionTexts to_texts(const RunOptions& options, const fs::path& results) {
  const RunOptions stored =
      with_paths(options, [&](const fs::path& path) { return rebased(path, ".", results); });
  OptionTexts texts;
  const auto add = [&](const char* name, const auto& member) {
    if (is_given(member)) texts[name] = value_text(member);
  };
  for_each_option(add, stored);
  return texts;
}

RunOptions take_run_options(OptionTexts& texts, const fs::path& results) {
  RunOptions stored;
  const auto take = [&](const char* name, auto& member) {
    if (const auto entry = texts.extract(name)) read_value(entry.mapped(), member);
  };
  for_each_option(take, stored);
  return with_paths(std::move(stored),
                    [&](const fs::path& path) { return rebased(path, results, "."); });
}

std::string as_arguments(const RunOptions& options) {
  std::string line;
  const auto add = [&]<typename Member>(const char* name, const Member& member) {
    if (!is_given(member)) return;
    line.append(line.empty() ? "" : " ").append(name);
    if constexpr (std::is_same_v<Member, std::optional<bool>>) {
      if (!*member) line += "=false";
    } else if constexpr (requires { member.has_value(); }) {
      line += ' ' + value_text(member);  // A number needs no quotes.
    } else {
      line += ' ' + shell_word(value_text(member));
    }
  };
  for_each_option(add, options);
  return line;
}

}  // namespace sightline::grader
