#include <fmt/format.h>

#include <span>

#include "core/lighthouses/contest/contest.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/cli/puzzle/commands.hpp"
#include "shell/io/console.hpp"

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

/// Names each entry that has the same name and grid as an earlier one. That is no error even with
/// --strict, since two entrants with one name may both have the right answer. `files` has, for each
/// entry, the index of its file in `paths`.
void tell_repeats(std::span<const Entry> entries, std::span<const std::size_t> files,
                  std::span<const std::string> paths) {
  // The most duplicates that are named one by one. The rest are only counted.
  constexpr std::size_t kMostNamed = 10;
  std::size_t repeats = 0;
  for (const auto& [entry, earlier, same_grid] : lighthouses::find_duplicates(entries)) {
    if (!same_grid || ++repeats > kMostNamed) continue;
    const std::string file = files[earlier] == files[entry] ? "" : " of " + paths[files[earlier]];
    tell(locate(paths[files[entry]],
                {entries[entry].line,
                 fmt::format("a duplicate: the entry of {} has the same name and grid as that on "
                             "line {}{}; both were judged",
                             excerpt(entries[entry].name), entries[earlier].line, file)}));
  }
  if (repeats > kMostNamed) tell("and " + counted(repeats - kMostNamed, "more duplicate"));
}

}  // namespace

void add_ships_option(CLI::App& command, PuzzleSettings& settings, const std::string& help,
                      const std::string& expected) {
  const auto is_valid = [](const std::string& word) {
    const auto number = whole_number(word);
    return (number && *number <= lighthouses::kMostShips) || equals_ignoring_case(word, "any");
  };
  const auto take = [&settings](const std::string& word) {
    settings.ships_given = true;
    settings.ships.reset();
    if (const auto number = whole_number(word)) settings.ships = static_cast<int>(*number);
  };
  command.add_option_function<std::string>("--ships", take, help)
      ->type_name("X|any")
      ->check(expecting(expected, is_valid));
}

void add_shared_options(CLI::App& command, PuzzleSettings& settings) {
  add_ships_option(command, settings, "The number of ships, whatever the puzzle's file says",
                   "a number of ships, or any");
  command.add_flag("--lit", settings.lit,
                   "Every ship must share a row or column with a lighthouse");
  command.add_flag("--json", settings.json, "Print one JSON object");
  add_read_options(command, settings.read);
}

lighthouses::Puzzle load_puzzle(const std::string& path, const PuzzleSettings& settings) {
  lighthouses::Puzzle puzzle = load(
      path, settings.read, [](std::string_view text) { return lighthouses::read_puzzle(text); });
  if (settings.ships_given) puzzle.ships = settings.ships;
  puzzle.lit |= settings.lit;
  return puzzle;
}

void tell_advice(const lighthouses::Advice& advice, const lighthouses::Puzzle& puzzle,
                 const std::string& puzzle_path) {
  const std::string line = lighthouses::write_rules(advice.ships, advice.lit);
  const std::string options =
      fmt::format("--ships {}{}", advice.ships ? std::to_string(*advice.ships) : "any",
                  advice.lit ? " --lit" : "");
  // No option takes the lit rule away, so only the file can.
  const std::string where =
      puzzle.lit && !advice.lit
          ? fmt::format("Make \"{}\" the file's first line, and give neither --lit nor --ships.",
                        line)
          : fmt::format("Use {}, or make \"{}\" the file's first line.", options, line);
  tell(locate(puzzle_path, {0, fmt::format("{} {}", finding_with_ships(advice), where)}));
}

Contest load_contest(const std::string& puzzle_path, const std::vector<std::string>& entry_paths,
                     const PuzzleSettings& settings) {
  Contest contest(load_puzzle(puzzle_path, settings), {});
  std::vector<std::size_t> files;
  for (std::size_t file = 0; file < entry_paths.size(); ++file) {
    contest.add(load_entries(entry_paths[file], contest, settings.read));
    files.resize(contest.entries().size(), file);
  }
  tell_repeats(contest.entries(), files, entry_paths);
  if (const auto advice = advice_on_ship_count(contest)) {
    tell_advice(*advice, contest.puzzle(), puzzle_path);
  }
  if (contest.entries().size() > 2 && contest.puzzle_of_the_majority()) {
    tell(locate(puzzle_path, {0, "most entries answer another puzzle; is this the right file?"}));
  }
  return contest;
}

}  // namespace sightline::cli
