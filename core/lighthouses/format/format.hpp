#pragma once

// puzzle.txt, solution.txt and single entries. The readers take text from `decode_text`.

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

/// Which reader a text is meant for. It may still be damaged.
TextKind kind_of_text(std::string_view text);

Parsed<Puzzle> read_puzzle(std::string_view text, const Limits& limits = kProgramLimits);

/// Reads a solution.txt or a single entry. A damaged entry is returned with its damage, and spoils
/// no other. Only the size of `expected` is used, and only to tell a damaged row from a name.
Parsed<std::vector<Entry>> read_entries(std::string_view text, const Sea& expected,
                                        const Limits& limits = kProgramLimits);

/// Adds a warning that names each unreadable entry.
void append_damage_warnings(std::span<const Entry> entries, std::vector<Diagnostic>& warnings);

/// Whether an entry under this name would be read back as one: "1 2" would be taken for a row.
bool is_usable_name(std::string_view name);

std::string write_sea(const Sea& sea);
/// The line that states a puzzle's rules, without its end: "ships any lit".
std::string write_rules(std::optional<int> ships, bool lit);
std::string write_puzzle(const Puzzle& puzzle);
std::string write_entry(const Entry& entry);
/// A solution.txt: the count, then each entry.
std::string write_entries(std::span<const Entry> entries);

}  // namespace sightline::lighthouses
