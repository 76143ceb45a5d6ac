#include <limits>
#include <nlohmann/json.hpp>

#include "core/base/run_control.hpp"
#include "core/lighthouses/format.hpp"
#include "core/lighthouses/generator.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/common/json.hpp"
#include "shell/cli/puzzle/commands.hpp"

namespace sightline::cli {
namespace {

using namespace lighthouses;

ExitStatus generate_file(Request request, const std::string& output,
                         const PuzzleSettings& settings) {
  if (settings.ships_given) {
    if (!settings.ships) throw Refusal("puzzle: generate needs a number of ships, not any");
    request.ships = *settings.ships;
  }
  if (output != "-") check_writable(output);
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

}  // namespace

void declare_generate(Command& root, PuzzleSettings& settings) {
  Command command = root.subcommand("generate", "Make a puzzle with exactly one solution",
                                    "puzzle generate --seed 52 --difficulty easy -o puzzle.txt\n"
                                    "puzzle generate --rows 8 --columns 14 --ships 13 --seed 7");
  auto& request = command.keep<Request>();
  auto& output = command.keep<std::string>() = "-";
  command.integer({"--rows", "R", "The sea's height (10)"}, 1, kProgramLimits.sea_side,
                  request.rows);
  command.integer({"--columns", "C", "The sea's width (10)"}, 2, kProgramLimits.sea_side,
                  request.columns);
  command.custom({"--ships", "X", "The number of ships (12)"}, "a number of ships",
                 [&](const std::string& word) { return take_ships(word, settings); });
  command.integer({"--seed", "N", "The same seed gives the same puzzle (1)"}, 0,
                  std::numeric_limits<std::uint64_t>::max(), request.seed);
  command.choice({"--difficulty", "", "The deductions needed (medium, where the sea allows it)"},
                 {"easy", "medium", "hard"},
                 [&](std::size_t index) { request.difficulty = kDifficulties[index]; });
  command.text({"-o,--output", "FILE", "Write the puzzle here, not to standard output"}, output);
  command.flag("--json", "Print one JSON object", settings.json);
  command.flag("--strict", "Treat warnings as errors", settings.read.strict);
  command.runs([&] { return generate_file(request, output, settings); });
}

}  // namespace sightline::cli
