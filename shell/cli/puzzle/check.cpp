#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/cli/puzzle/commands.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using namespace lighthouses;

struct CheckOptions {
  std::string puzzle;
  std::vector<std::string> solutions;
  std::string csv;
  std::string joined;
};

/// Prints what `describe` gives for each entry. It prints in pieces, since the whole report on a
/// large contest is many times the size of its file.
template <typename Describe>
void print_each(const Contest& contest, const Describe& describe) {
  // Text is printed whenever this many bytes have gathered.
  constexpr std::size_t kPiece = 1 << 16;
  std::string text;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    text += describe(index, contest.entries()[index]);
    if (text.size() < kPiece) continue;
    print(text);
    text.clear();
  }
  print(text);
}

void print_as_json(const Contest& contest) {
  print("{\"entries\":[");
  print_each(contest, [&](std::size_t index, const Entry& entry) {
    Json json = Json::object();
    json["name"] = entry.name;
    json["verdict"] = name_of(contest.verdict(index));
    json["faults"] = faults_to_json(faults_of(contest.puzzle(), entry));
    return (index == 0 ? "" : ",") + json.dump();
  });
  print("]}\n");
}

void print_as_text(const Contest& contest) {
  print_each(contest, [&](std::size_t index, const Entry& entry) {
    std::string text =
        fmt::format("{:<18}{}\n", name_of(contest.verdict(index)), printable(entry.name));
    for (const Fault& fault : faults_of(contest.puzzle(), entry)) {
      text += fmt::format("{:<20}{}\n", "", fault.message);
    }
    return text;
  });
  print(fmt::format("\n{} correct of {}\n", contest.count(Verdict::Correct),
                    counted(contest.entries().size(), "entry", "entries")));
}

ExitStatus check(const CheckOptions& options, const PuzzleSettings& settings) {
  const int to_output = (options.csv == "-" ? 1 : 0) + (options.joined == "-" ? 1 : 0);
  if (to_output + (settings.json ? 1 : 0) > 1) {
    throw Refusal("puzzle: only one of --json, --csv - and --join - can have standard output");
  }
  if (std::ranges::count(options.solutions, "-") + (options.puzzle == "-" ? 1 : 0) > 1) {
    throw Refusal("puzzle: only one of the files can be standard input");
  }
  const Contest contest = load_contest(options.puzzle, options.solutions, settings);
  if (!options.csv.empty()) reserve_output(options.csv);
  if (!options.joined.empty()) reserve_output(options.joined, options.solutions);
  if (!options.csv.empty()) write_file(options.csv, contest_csv(contest));
  if (!options.joined.empty()) write_file(options.joined, write_entries(contest.entries()));
  if (settings.json) {
    print_as_json(contest);
  } else if (to_output == 0) {
    print_as_text(contest);
  }
  return ExitStatus::Done;
}

}  // namespace

void add_check_command(CLI::App& program, PuzzleSettings& settings, ExitStatus& status) {
  CLI::App& command = add_command(program, "check", "Give each entry's verdict, with its reasons",
                                  {"puzzle check puzzle.txt solution.txt",
                                   "puzzle check puzzle.txt entries/*.txt --csv results.csv",
                                   "puzzle check puzzle.txt solution.txt --ships any --json"});
  const auto options = std::make_shared<CheckOptions>();
  add_argument(command, "PUZZLE", options->puzzle, "The puzzle, or - for standard input");
  command.add_option("SOLUTIONS", options->solutions, "Solution files or single entries")
      ->type_name("")
      ->required();
  command.add_option("--csv", options->csv, "Write the verdicts as a table for a spreadsheet")
      ->type_name("FILE")
      ->check(some_text());
  command.add_option("--join", options->joined, "Write all the entries as one solution file")
      ->type_name("FILE")
      ->check(some_text());
  add_shared_options(command, settings);
  command.callback([options, &settings, &status] { status = check(*options, settings); });
}

}  // namespace sightline::cli
