#include <fmt/format.h>

#include "core/base/text_reader.hpp"
#include "core/lighthouses/format.hpp"
#include "shell/cli/common/console.hpp"
#include "shell/cli/puzzle/commands.hpp"

namespace sightline::cli {
namespace {

using lighthouses::Contest;
using lighthouses::Entry;

std::vector<Entry> load_entries(const std::string& path, const Contest& contest,
                                const ReadOptions& options) {
  std::vector<Entry> entries = load(path, options, [&](std::string_view text) {
    auto parsed = read_entries(text, contest.puzzle().sea);
    if (parsed.value) lighthouses::append_damage_warnings(*parsed.value, parsed.warnings);
    return parsed;
  });
  if (contest.entries().size() + entries.size() > kProgramLimits.entries) {
    throw Refusal(locate(path, {0, fmt::format("with this file the contest is over the limit of "
                                               "{} entries",
                                               kProgramLimits.entries)}));
  }
  return entries;
}

}  // namespace

bool take_ships(const std::string& word, PuzzleSettings& settings) {
  const auto number = whole_number(word);
  settings.ships_given = true;
  settings.ships.reset();
  if (number && *number <= lighthouses::kMostShips) settings.ships = static_cast<int>(*number);
  return settings.ships || equals_ignoring_case(word, "any");
}

void declare_settings(Command& command, PuzzleSettings& settings) {
  command.custom({"--ships", "X|any", "The number of ships, whatever the puzzle's file says"},
                 "a number of ships, or any",
                 [&](const std::string& word) { return take_ships(word, settings); });
  command.flag("--json", "Print one JSON object", settings.json);
  declare_read_options(command, settings.read);
}

lighthouses::Puzzle load_puzzle(const std::string& path, const PuzzleSettings& settings) {
  lighthouses::Puzzle puzzle = load(
      path, settings.read, [](std::string_view text) { return lighthouses::read_puzzle(text); });
  if (settings.ships_given) puzzle.ships = settings.ships;
  return puzzle;
}

Contest load_contest(const std::string& puzzle_path, const std::vector<std::string>& entry_paths,
                     const PuzzleSettings& settings) {
  Contest contest(load_puzzle(puzzle_path, settings), {});
  for (const std::string& path : entry_paths) {
    contest.add(load_entries(path, contest, settings.read));
  }
  if (contest.entries().size() > 2 && contest.puzzle_of_the_majority()) {
    tell(locate(puzzle_path, {0, "most entries answer another puzzle; is this the right file?"}));
  }
  return contest;
}

}  // namespace sightline::cli
