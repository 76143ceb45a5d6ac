#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <memory>

#include "core/base/run.hpp"
#include "core/lighthouses/exam/exam.hpp"
#include "core/lighthouses/exam/key.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/puzzle/generator.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/puzzle/commands.hpp"
#include "shell/io/draft_folder.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using namespace lighthouses;

struct GenerateOptions {
  Request request;
  std::string output = "-";
  std::string exam_folder;  ///< The value of --exam. Empty if it was not given.
};

/// The number of ships for --ships any: as many for each cell as the usual puzzle has, but at most
/// 2.5 for each row or column, or a lighthouse's number could pass 9.
int ships_to_hide(const Request& request) {
  const int as_usual = request.rows * request.columns * kUsualShips / (kUsualSide * kUsualSide);
  return std::clamp(as_usual, 1, 5 * std::min(request.rows, request.columns) / 2);
}

ExitStatus generate_file(Request request, const std::string& output,
                         const PuzzleSettings& settings) {
  request.lit = settings.lit;
  request.any_ships = settings.ships_given && !settings.ships;
  if (request.any_ships && !request.lit) {
    throw Refusal("puzzle: generate needs a number of ships, or --lit with --ships any");
  }
  request.ships = request.any_ships ? ships_to_hide(request) : settings.ships.value_or(kUsualShips);
  reserve_output(output);
  const Stopwatch stopwatch;
  const Generated generated = generate(request);
  const double seconds = stopwatch.seconds();
  if (!generated.puzzle) throw Refusal("puzzle: " + generated.refusal);

  const std::string text = write_puzzle(*generated.puzzle);
  if (!settings.json || output != "-") write_file(output, text);
  if (settings.json) {
    print_json({{"puzzle", text},
                {"difficulty", name_of(generated.difficulty)},
                {"seed", request.seed},
                {"seconds", seconds}});
  }
  return ExitStatus::Done;
}

/// Refuses the options that --exam leaves no choice about.
void refuse_options_beside_exam(const CLI::App& command) {
  for (const char* name : {"--rows", "--columns", "--ships", "--lit", "--difficulty", "--output"}) {
    if (command.count(name) == 0) continue;
    throw Refusal(
        fmt::format("puzzle: --exam chooses its own puzzle and files, so leave out {}", name));
  }
}

ExitStatus generate_exam(const std::string& folder, std::uint64_t seed, bool json) {
  DraftFolder draft(folder);
  const Exam exam = make_exam(seed);
  draft.write("puzzle.txt", write_puzzle(exam.puzzle));
  draft.write("solution.txt", write_entries(exam.entries));
  draft.write("key.txt", write_key(exam.puzzle, exam.entries));
  draft.commit("puzzle.txt");
  if (json) {
    print_json({{"seed", seed}, {"entries", exam.entries.size()}});
  } else {
    print(fmt::format("puzzle.txt, solution.txt with {} entries, and key.txt in {}\nseed {}\n",
                      exam.entries.size(), printable(folder), seed));
  }
  return ExitStatus::Done;
}

}  // namespace

void add_generate_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status) {
  CLI::App& command = add_command(program, "generate",
                                  "Make a puzzle with exactly one solution, or a practice exam",
                                  {"puzzle generate --seed 52 --difficulty easy -o puzzle.txt",
                                   "puzzle generate --rows 8 --columns 14 --ships 13 --seed 7",
                                   "puzzle generate --exam practice --seed 3"});
  const auto options = std::make_shared<GenerateOptions>();
  Request& request = options->request;
  command.add_option("--rows", request.rows, "The sea's height (10)")
      ->type_name("R")
      ->transform(whole_number_in(1, kProgramLimits.sea_side));
  command.add_option("--columns", request.columns, "The sea's width (10)")
      ->type_name("C")
      ->transform(whole_number_in(2, kProgramLimits.sea_side));
  add_ships_option(command, settings, "The number of ships (12); any needs --lit",
                   "a number of ships");
  command.add_flag("--lit", settings.lit, "Every ship shares a row or column with a lighthouse");
  command.add_option("--seed", request.seed, "The same seed gives the same puzzle (1)")
      ->type_name("N")
      ->transform(whole_number_in(0, std::numeric_limits<std::uint64_t>::max()));
  add_enum_option(command, "--difficulty", request.difficulty, {"easy", "medium", "hard"},
                  "The deductions needed (medium, where the sea allows it)");
  command
      .add_option("-o,--output", options->output, "Write the puzzle here, not to standard output")
      ->type_name("FILE")
      ->check(some_text());
  command
      .add_option("--exam", options->exam_folder,
                  "Write a practice exam and its key to a new or empty folder")
      ->type_name("DIR")
      ->check(some_text());
  command.add_flag("--json", settings.json, "Print one JSON object");
  command.add_flag("--strict", settings.read.strict, "Treat warnings as errors");
  command.callback([options, &command, &settings, &status] {
    if (options->exam_folder.empty()) {
      status = generate_file(options->request, options->output, settings);
    } else {
      refuse_options_beside_exam(command);
      status = generate_exam(options->exam_folder, options->request.seed, settings.json);
    }
  });
}

}  // namespace sightline::cli
