#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <memory>

#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/proof_file.hpp"
#include "shell/io/interrupt.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

struct MaxOptions {
  std::string input;
  std::string output;
  ProofFile proof;
};

std::string describe(const lizards::Maximum& maximum) {
  return fmt::format("lizards: {}, upper bound: {} ({})", maximum.lizards, maximum.upper_bound,
                     maximum.lizards == maximum.upper_bound
                         ? "the maximum is proved"
                         : "stopped early, so it is unknown whether more fit");
}

/// Reports that two lizards given in the input see each other, so no board is valid at all.
void report_conflict(const lizards::Maximum& maximum, const std::string& destination,
                     const Settings& settings) {
  save_answer(destination, nullptr);
  tell("impossible: " + maximum.conflict);
  if (settings.json) {
    print_json({{"lizards", 0},
                {"upper_bound", 0},
                {"nodes", 0},
                {"seconds", maximum.seconds},
                {"status", name_of(lizards::Status::Impossible)},
                {"reason", maximum.conflict}});
  }
}

void report(const lizards::Maximum& maximum, const std::string& destination,
            const Settings& settings) {
  if (!maximum.conflict.empty()) return report_conflict(maximum, destination, settings);
  save_answer(destination, &maximum.board);
  if (!settings.json || maximum.lizards < maximum.upper_bound) tell(describe(maximum));
  if (settings.json) {
    print_json({{"lizards", maximum.lizards},
                {"upper_bound", maximum.upper_bound},
                {"nodes", maximum.nodes},
                {"seconds", maximum.seconds}});
  }
}

ExitStatus maximise_file(const MaxOptions& options, const Settings& settings) {
  const lizards::Task task = load_task(options.input, settings);
  const std::string destination = board_destination(options.output, settings);
  options.proof.check(destination != "-" && !settings.json);
  const RunControl control = interruptible_run_control(
      settings, {.time_limit_seconds = kShortTimeLimitSeconds, .all_cores = true});
  const lizards::Maximum maximum =
      lizards::maximise(task.nursery, settings.search, control, search_progress());
  report(maximum, destination, settings);
  options.proof.save(task.nursery, maximum, settings);
  stop_if_interrupted();
  return ExitStatus::Done;
}

}  // namespace

void add_max_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "max", "Place as many lizards as fit, with an upper bound",
                  {"lizards max nursery.txt", "lizards max nursery.txt --proof proof.txt",
                   "lizards max nursery.txt --time-limit 60 -o best.txt --json"});
  const auto options = std::make_shared<MaxOptions>();
  add_argument(command, "FILE", options->input,
               "The input file, whose algorithm and count are not used");
  command.add_option("-o,--output", options->output, "Write the best board here")
      ->type_name("FILE")
      ->check(some_text());
  options->proof.add_options(command);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = maximise_file(*options, settings); });
}

}  // namespace sightline::cli
