#pragma once

// Reads and writes the files of a lighthouse contest: puzzle.txt, solution.txt (all the entries)
// and single entries. The readers take text from `decode_text`.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

enum class TextKind : std::uint8_t {
  Puzzle,
  Entries,  ///< A solution.txt, or a single entry.
  Other,
};

/// Guesses whether a text is a puzzle, entries or neither. Reading it as such may still fail.
TextKind kind_of_text(std::string_view text);

Parsed<Puzzle> read_puzzle(std::string_view text, const Limits& limits = kProgramLimits);
/// Whether a puzzle's text has a line such as "ships 7". Without one, `read_puzzle` assumes 12.
bool states_number_of_ships(std::string_view text);

/// Reads a solution.txt or a single entry. A damaged entry is returned with its damage, and spoils
/// no other. `expected` is the puzzle's sea. Only its size is used, and only to tell a damaged row
/// from a name.
Parsed<std::vector<Entry>> read_entries(std::string_view text, const Sea& expected,
                                        const Limits& limits = kProgramLimits);

/// Adds a warning that names each unreadable entry.
void append_damage_warnings(std::span<const Entry> entries, std::vector<Diagnostic>& warnings);

/// Whether `name`, written above an entry's grid, would be read back as a name. "1 2" would not: it
/// would be taken for a row.
bool is_usable_name(std::string_view name);

std::string write_sea(const Sea& sea);
/// The line that states a puzzle's rules, without a line end: "ships any lit".
std::string write_rules(std::optional<int> ships, bool lit);
std::string write_puzzle(const Puzzle& puzzle);
std::string write_entry(const Entry& entry);
/// The text of a solution.txt: the number of entries, and then each entry.
std::string write_entries(std::span<const Entry> entries);

}  // namespace sightline::lighthouses
