#include <nlohmann/json.hpp>

#include <memory>

#include "core/lizards/marking/verify.hpp"
#include "shell/cli/lizards/commands.hpp"
#include "shell/cli/lizards/proof_file.hpp"
#include "shell/grader/intake/answers.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using lizards::Judgement;
using lizards::Verdict;

struct VerifyOptions {
  std::string input;
  std::string answer;
  std::string placement;  ///< Where to write the placement that refutes a FAIL.
  ProofFile proof;
};

std::string describe(const Judgement& judgement) {
  const std::string verdict(name_of(judgement.verdict));
  if (judgement.faults.size() <= 1) return verdict + ": " + judgement.reason + '\n';
  std::string text = verdict + ":\n";
  for (const Fault& fault : judgement.faults) text += "  " + fault.message + '\n';
  return text;
}

ExitStatus report(const Judgement& judgement, const Settings& settings,
                  const ExplainedOutcome* explained = nullptr) {
  if (settings.json) {
    Json json{{"verdict", name_of(judgement.verdict)},
              {"reason", judgement.reason},
              {"faults", faults_to_json(judgement.faults)}};
    if (explained != nullptr) explained->add_to(json);
    print_json(json);
  } else {
    print(describe(judgement));
    if (explained != nullptr) explained->tell_steps();
  }
  if (judgement.verdict == Verdict::Right) return ExitStatus::Done;
  return judgement.verdict == Verdict::Wrong ? ExitStatus::Wrong : ExitStatus::Undecided;
}

ExitStatus verify_files(const VerifyOptions& options, const Settings& settings) {
  if (options.input == "-" && options.answer == "-") {
    throw Refusal("lizards verify: only one of INPUT and OUTPUT can be standard input");
  }
  const lizards::Task task = load_task(options.input, settings);
  const auto answer =
      grader::parse_answer(load_bytes(options.answer), task.nursery.rows(), settings.reading);
  const std::string destination = board_destination(options.placement, settings);
  options.proof.check(false);
  if (!answer.value || answer.value->board) options.proof.skip("the answer is not FAIL");
  if (!answer.value) {
    tell(locate(options.answer, answer.error));
    return report(lizards::verify_malformed(answer.error), settings);
  }
  warn(options.answer, answer.warnings, settings.reading);
  if (answer.value->board) return report(verify_placement(task, *answer.value->board), settings);

  lizards::Settlement settled = lizards::settle_fail(task, {}, settings.algorithm, settings.search,
                                                     run_control(settings), search_progress());
  lizards::Outcome& truth = settled.truth;
  const ExplainedOutcome explained(task, truth, settings);
  if (!settings.json) truth.reason = explained.reason();
  const ExitStatus status = report(verify_fail(truth), settings, &explained);
  if (truth.status == lizards::Status::Unknown) tell("unknown: " + truth.reason);
  if (truth.status == lizards::Status::Solved && !destination.empty()) {
    write_file(destination, lizards::write_answer(truth.board));
  }
  options.proof.save(task, truth, explained, settings);
  return status;
}

}  // namespace

void add_verify_command(CLI::App& program, Settings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "verify", "Judge an answer (exit status 0 right, 1 wrong, 3 undecided)",
                  {"lizards verify input.txt output.txt",
                   "lizards verify input.txt output.txt --explain --proof proof.txt",
                   "lizards verify input.txt output.txt --time-limit 10 --json -o appeal.txt"});
  const auto options = std::make_shared<VerifyOptions>();
  add_argument(command, "INPUT", options->input, "The case");
  add_argument(command, "OUTPUT", options->answer, "The answer to judge");
  command
      .add_option("-o,--output", options->placement, "Write here the placement that refutes a FAIL")
      ->type_name("FILE")
      ->check(some_text());
  options->proof.add_options(command);
  add_explain_option(command, settings);
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = verify_files(*options, settings); });
}

}  // namespace sightline::cli
