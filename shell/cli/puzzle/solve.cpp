#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <memory>

#include "core/base/run.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/solver/solver.hpp"
#include "shell/cli/puzzle/commands.hpp"
#include "shell/io/console.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using namespace lighthouses;

struct SolveOptions {
  std::string puzzle;
  double time_limit = RunControl().time_limit_seconds;
};

Solutions solve_within(const Puzzle& puzzle, double seconds, const Stopwatch& stopwatch) {
  // How often the progress line is redrawn.
  constexpr double kSecondsBetweenReports = 0.1;
  Solver solver(puzzle);
  double reported = 0;
  const auto is_late = [&] {
    const double now = stopwatch.seconds();
    if (now >= reported + kSecondsBetweenReports) {
      reported = now;
      show_progress(fmt::format("{:.0f} s, {} guesses, {} found", now, solver.solutions().guesses,
                                solver.solutions().found.size()));
    }
    return now >= seconds;
  };
  work::run([&](Budget& budget) { return solver.advance(budget); }, is_late);
  return solver.solutions();
}

/// The solutions for a person. Each grid has a line above it, so `puzzle check` can read the text
/// as entries.
std::string as_text(const Puzzle& puzzle, const Solutions& solutions) {
  const auto grid = [&](std::size_t index) {
    return write_sea(with_ships(puzzle.sea, solutions.found[index]));
  };
  switch (solutions.status) {
    case Status::None: return "No solution.\n";
    case Status::Unique: return "One solution:\n" + grid(0);
    case Status::Multiple: return "Several solutions. One:\n" + grid(0) + "Another:\n" + grid(1);
    case Status::Unknown: break;
  }
  if (solutions.found.empty()) return "Unknown: no solution was found in time.\n";
  return "Unknown: there may be more than this one:\n" + grid(0);
}

Json as_json(const Solutions& solutions, double seconds) {
  std::vector<std::vector<Square>> found = solutions.found;
  found.resize(2);
  return {{"status", name_of(solutions.status)},
          {"ships", squares_to_json(found[0])},
          {"other_ships", squares_to_json(found[1])},
          {"guesses", solutions.guesses},
          {"seconds", seconds}};
}

ExitStatus solve_file(const SolveOptions& options, const PuzzleSettings& settings) {
  const Puzzle puzzle = load_puzzle(options.puzzle, settings);
  const Stopwatch stopwatch;
  const Solutions solutions = solve_within(puzzle, options.time_limit, stopwatch);
  const double seconds = stopwatch.seconds();
  if (solutions.status == Status::Unknown) {
    tell(fmt::format("unknown: the time limit of {} s was reached", options.time_limit));
  }
  if (settings.json) {
    print_json(as_json(solutions, seconds));
  } else {
    print(as_text(puzzle, solutions));
  }
  if (solutions.status == Status::None) {
    // The work allowed for finding other rules under which the puzzle has a solution, in units of
    // `Budget`. It takes well under a second.
    constexpr std::int64_t kWorkOnAdvice = 60'000'000;
    for (const Advice& advice : advice_on_no_solution(puzzle, Budget(kWorkOnAdvice))) {
      tell_advice(advice, puzzle, options.puzzle);
    }
  }
  return ExitStatus::Done;
}

}  // namespace

void add_solve_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status) {
  CLI::App& command =
      add_command(program, "solve", "Say whether a puzzle has no solution, one or several",
                  {"puzzle solve puzzle.txt", "puzzle solve puzzle.txt --ships any --lit --json"});
  const auto options = std::make_shared<SolveOptions>();
  add_argument(command, "PUZZLE", options->puzzle, "The puzzle, or - for standard input");
  command.add_option("--time-limit", options->time_limit, "Give up after this long (280)")
      ->type_name("SECONDS")
      ->check(number_in(0, kLongestSeconds));
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = solve_file(*options, settings); });
}

}  // namespace sightline::cli
