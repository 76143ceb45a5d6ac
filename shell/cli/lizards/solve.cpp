#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <memory>

#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/proof_file.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using lizards::Outcome;
using lizards::Status;
using lizards::Task;

struct SolveOptions {
  std::string input;
  std::string output;
  ProofFile proof;
};

Json to_json(const Task& task, const Outcome& outcome, const ExplainedOutcome& explained) {
  Json json{{"status", name_of(outcome.status)},          {"reason", outcome.reason},
            {"algorithm", name_of(task.algorithm)},       {"lizards", task.lizards},
            {"nodes", outcome.statistics.nodes},          {"seconds", outcome.seconds},
            {"peak_bytes", outcome.statistics.peak_bytes}};
  if (task.algorithm == lizards::Algorithm::Bfs) {
    json["levels"] = outcome.statistics.levels;
    json["dropped"] = outcome.statistics.dropped;
  }
  explained.add_to(json);
  return json;
}

/// Prints the status on standard error. The answer file says FAIL both for "impossible" and for
/// "unknown", and only this line tells them apart.
void tell_status(const Outcome& outcome, const ExplainedOutcome& explained,
                 const Settings& settings) {
  const bool worth_saying =
      outcome.status == Status::Unknown ||
      (!settings.json && (outcome.status == Status::Impossible || is_terminal(stderr)));
  if (worth_saying) tell(std::string(name_of(outcome.status)) + ": " + explained.reason());
}

ExitStatus solve_and_prove(const SolveOptions& options, const Settings& settings) {
  const auto shared_task = std::make_shared<const Task>(load_task(options.input, settings));
  const Task& task = *shared_task;
  const std::string destination = board_destination(options.output, settings);
  options.proof.check(destination != "-" && !settings.json);
  const Outcome outcome =
      lizards::solve(shared_task, settings.search, run_control(settings), search_progress());
  save_answer(destination, outcome.status == Status::Solved ? &outcome.board : nullptr);
  const ExplainedOutcome explained(task, outcome, settings);
  tell_status(outcome, explained, settings);
  if (settings.json) {
    print_json(to_json(task, outcome, explained));
  } else {
    explained.tell_steps();
  }
  options.proof.save(task, outcome, explained, settings);
  return ExitStatus::Done;
}

}  // namespace

ExitStatus solve_in_current_folder(const Settings& settings) {
  return solve_and_prove({"input.txt", "output.txt", {}}, settings);
}

void add_solve_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command = add_command(
      program, "solve", "Place the lizards of an input file",
      {"lizards solve nursery.txt", "lizards solve nursery.txt --lizards 12 -o answer.txt",
       "lizards solve nursery.txt --explain --proof proof.txt",
       "lizards solve nursery.txt --algorithm bfs --textbook --json"});
  const auto options = std::make_shared<SolveOptions>();
  add_argument(command, "FILE", options->input, "The input file, or - for standard input");
  command
      .add_option("-o,--output", options->output, "Write the answer here, not to standard output")
      ->type_name("FILE")
      ->check(some_text());
  options->proof.add_options(command);
  add_explain_option(command, settings);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = solve_and_prove(*options, settings); });
}

}  // namespace sightline::cli
