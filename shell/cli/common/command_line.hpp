#pragma once

// Declares a program's commands and options. CLI11 does the parsing, in one source file, because it
// is slow to compile and every file that includes it adds work to the program's start-up.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/cli/common/exit_status.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace sightline::cli {

using Job = std::function<ExitStatus()>;

/// How `--help` shows an option: {"-o,--output", "FILE", "Where the answer goes"}. A name without a
/// dash is a positional argument.
struct Option {
  std::string names;
  std::string placeholder;
  std::string help;
  bool required = false;
};

/// The program, or one of its subcommands. The variables given to it must outlive the job: see
/// `keep`.
class Command {
 public:
  /// `examples` are command lines, one a line.
  Command subcommand(const std::string& name, const std::string& summary,
                     const std::string& examples);

  /// What to do when this is the command that was asked for.
  void runs(Job job);

  void argument(const std::string& name, const std::string& help, std::string& value);
  /// One or more.
  void arguments(const std::string& name, const std::string& help,
                 std::vector<std::string>& values);
  void flag(const std::string& names, const std::string& help, bool& value);
  void text(const Option& option, std::string& value);

  /// `take` returns false for a value that is not what `expected` describes.
  void custom(const Option& option, const std::string& expected,
              std::function<bool(const std::string&)> take);

  /// `take` gets the index of the word, in any letter case. The placeholder may be left empty.
  void choice(Option option, const std::vector<std::string>& words,
              std::function<void(std::size_t)> take);

  /// A whole number from `least` to `most`, into an integer or optional integer that holds them.
  template <typename Integer>
  void integer(const Option& option, std::uint64_t least, std::uint64_t most, Integer& value) {
    integer(option, least, most,
            [&](std::uint64_t number) { value = static_cast<Integer>(number); });
  }
  template <typename Integer>
  void integer(const Option& option, std::uint64_t least, std::uint64_t most,
               std::optional<Integer>& value) {
    integer(option, least, most,
            [&](std::uint64_t number) { value = static_cast<Integer>(number); });
  }
  void integer(const Option& option, std::uint64_t least, std::uint64_t most,
               std::function<void(std::uint64_t)> take);

  /// Any number from `least` to `most`, into a double or an optional one.
  template <typename Decimal>
  void decimal(const Option& option, double least, double most, Decimal& value) {
    decimal(option, least, most, [&](double number) { value = number; });
  }
  void decimal(const Option& option, double least, double most, std::function<void(double)> take);

  /// A new variable that lives as long as the program runs, for options to fill.
  template <typename Value>
  Value& keep() {
    const auto value = std::make_shared<Value>();
    shared_->kept.push_back(value);
    return *value;
  }

 private:
  friend class CommandLine;

  struct Shared {
    Job chosen;
    std::vector<std::shared_ptr<void>> kept;
  };

  Command(CLI::App& app, Shared& shared) : app_(&app), shared_(&shared) {}

  CLI::App* app_;
  Shared* shared_;
};

struct Program {
  std::string name;
  std::string summary;
  std::string examples;  ///< Command lines, one a line.
};

/// All that `main` does: has `declare` describe the commands, and runs the one that was asked for.
int run_program(const Program& program, int argc, const char* const* argv,
                const std::function<void(Command&)>& declare);

/// Runs a job, and turns whatever it throws into a message and an exit status.
int run_job(const Job& job);

}  // namespace sightline::cli
