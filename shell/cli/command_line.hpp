#pragma once

// What `lizards` and `puzzle` add to CLI11: validators that word every bad value alike, examples in
// the help, and the turning of exceptions into a message and an exit status.
//
// It is all inline, because each program is one translation unit, and a source file of its own
// would make the compiler go through CLI11 once more.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <functional>
#include <new>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/text/encoding.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/console.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/input.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::cli {

/// The largest value that an option in seconds may have. It is about thirty years.
inline constexpr double kLongestSeconds = 1e9;

/// A validator that refuses a value with "--option is 'value', expected `expected`". `accepts` may
/// also rewrite the value, which takes effect if the validator is added with `transform`.
inline CLI::Validator expecting(std::string expected, std::function<bool(std::string&)> accepts) {
  auto check = [expected = std::move(expected), accepts = std::move(accepts)](std::string& word) {
    std::string rewritten = word;
    if (!accepts(rewritten)) return fmt::format("is '{}', expected {}", word, expected);
    word = std::move(rewritten);
    return std::string();
  };
  return {std::move(check), ""};
}

/// Refuses an empty value, which the commands would take for an option that was left out.
inline CLI::Validator some_text() {
  return expecting("some text", [](const std::string& word) { return !word.empty(); });
}

/// Takes decimal digits only. Add it with `transform`, so that it can drop leading zeros: CLI11 by
/// itself would read 010 as eight, and -1 as a huge number.
inline CLI::Validator whole_number_in(std::uint64_t least, std::uint64_t most) {
  return expecting(fmt::format("a whole number from {} to {}", least, most),
                   [least, most](std::string& word) {
                     std::uint64_t number = 0;
                     const char* end = word.data() + word.size();
                     const auto [stop, error] = std::from_chars(word.data(), end, number);
                     if (error != std::errc() || stop != end) return false;
                     word = std::to_string(number);
                     return number >= least && number <= most;
                   });
}

/// Takes a number with or without a fraction. Unlike `CLI::Range`, it refuses "nan".
inline CLI::Validator number_in(double least, double most) {
  return expecting(fmt::format("a number from {} to {}", least, most),
                   [least, most](const std::string& word) {
                     char* stop = nullptr;
                     const double number = std::strtod(word.c_str(), &stop);
                     return !word.empty() && *stop == '\0' && number >= least && number <= most;
                   });
}

/// Takes one of `words` in any letter case. Added with `transform`, it gives it in lower case.
inline CLI::Validator one_of(const std::vector<std::string>& words) {
  return expecting(fmt::format("one of {}", fmt::join(words, ", ")), [words](std::string& word) {
    word = lower_case(word);
    return std::ranges::count(words, word) > 0;
  });
}

/// Adds an option whose value is one of `words`, which are in the order of the values of `Enum`.
template <typename Enum>
CLI::Option* add_enum_option(CLI::App& command, const std::string& name, std::optional<Enum>& value,
                             const std::vector<std::string>& words, const std::string& help) {
  const auto take = [&value, words](const std::string& word) {
    value = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  return command.add_option_function<std::string>(name, take, help)
      ->type_name(fmt::to_string(fmt::join(words, "|")))
      ->transform(one_of(words));
}

/// Adds an argument that must be given, and has no option before it.
inline void add_argument(CLI::App& command, const std::string& name, std::string& value,
                         const std::string& help) {
  command.add_option(name, value, help)->type_name("")->required()->check(some_text());
}

/// Adds --strict and --encoding.
inline void add_read_options(CLI::App& command, ReadOptions& options) {
  command.add_flag("--strict", options.strict, "Turn warnings into errors");
  const auto take = [&options](const std::string& name) {
    options.encoding = *encoding_named(name);
    options.encoding_name = name;
  };
  const auto is_known = [](const std::string& name) { return encoding_named(name).has_value(); };
  command
      .add_option_function<std::string>("--encoding", take,
                                        "Of unmarked files that are not UTF-8 (windows-1250)")
      ->type_name("NAME")
      ->check(expecting("one of " + encoding_names(), is_known));
}

/// The end of a command's help. Each of `examples` is a command line.
inline std::string examples_footer(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

/// Adds a subcommand whose help ends with `examples`.
inline CLI::App& add_command(CLI::App& program, const std::string& name, const std::string& summary,
                             const std::vector<std::string>& examples) {
  return *program.add_subcommand(name, summary)->footer(examples_footer(examples));
}

/// Sets what `lizards` and `puzzle` have in common. Call it before any subcommand is added, since
/// they inherit these settings.
inline void set_up_program(CLI::App& program, const std::vector<std::string>& examples) {
  constexpr std::size_t kOptionColumnWidth = 32;  // In characters, before the help's text starts.
  program.get_formatter()->column_width(kOptionColumnWidth);
  program.set_version_flag("--version", program.get_name() + " " SIGHTLINE_VERSION);
  program.footer(examples_footer(examples))->require_subcommand(0, 1);
  // Otherwise a path that starts with / would be taken for an option.
  program.allow_windows_style_options(false);
}

/// Prints a mistake in the command line, and where to find the help.
inline void tell_usage_error(const CLI::App& program, std::string message) {
  // Turns CLI11's "--option: is 'value'" into the sentence "--option is 'value'".
  const std::size_t name_end = message.find(": is '");
  if (name_end != std::string::npos && name_end < message.find(' ')) message.erase(name_end, 1);
  std::string command = program.get_name();
  for (const CLI::App* asked : program.get_subcommands()) command += " " + asked->get_name();
  tell(fmt::format("{0}: {1} (see {0} --help)", command, message));
}

/// Parses the command line, which runs the callback of the command that it names. Returns the exit
/// status for `main`: what the callback left in `status`, unless something was thrown.
inline int parse_and_run(CLI::App& program, int argc, const char* const* argv,
                         const ExitStatus& status) {
  prepare_streams();
  exit_on_interrupt();
  try {
    program.parse(argc, argv);
    wipe_progress();
    return static_cast<int>(status);
  } catch (const CLI::Success& help_or_version) {
    return program.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    tell_usage_error(program, error.what());
  } catch (const Interruption&) {
    tell("interrupted");
    return static_cast<int>(ExitStatus::Interrupted);
  } catch (const std::bad_alloc&) {
    tell("out of memory");
  } catch (const std::exception& error) {
    tell(error.what());
  }
  return static_cast<int>(ExitStatus::Refused);
}

}  // namespace sightline::cli
