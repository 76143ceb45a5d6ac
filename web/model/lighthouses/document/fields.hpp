#pragma once

// How the lighthouse types of core/ are written as bytes and read back. Links hold these bytes, so
// they must not change.

#include <algorithm>
#include <optional>
#include <string>
#include <type_traits>

#include "core/lighthouses/rules/sea.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/dates.hpp"
#include "web/model/storage/archive.hpp"

namespace sightline::web {

/// Stores a sea without ships. A cell's code is 0 for water, or one more than its lighthouse's
/// number.
void fields(auto& archive, lighthouses::Sea& sea) {
  using lighthouses::Cell;
  Grid<std::uint16_t> codes(sea.rows(), sea.columns());
  std::ranges::transform(sea.cells(), codes.cells().begin(),
                         [](Cell cell) { return cell.is_lighthouse() ? cell.number() + 1 : 0; });
  archive(codes);
  if constexpr (std::is_same_v<decltype(archive), Reader&>) {
    archive.check(std::max(codes.rows(), codes.columns()) <= kPageLimits.sea_side);
    sea = lighthouses::Sea(codes.rows(), codes.columns());
    std::ranges::transform(codes.cells(), sea.cells().begin(), [&](int code) {
      archive.check(code <= Cell::kLargestNumber + 1);
      return code == 0 ? Cell::water() : Cell::lighthouse(code - 1);
    });
  }
}

void fields(auto& archive, lighthouses::Puzzle& puzzle) {
  archive(puzzle.sea, puzzle.ships);
  if (archive.version() >= 3) archive(puzzle.lit);
  archive.check(puzzle.sea.rows() >= 1 && puzzle.sea.columns() >= 2);
  archive.check(puzzle.ships.value_or(0) >= 0 && puzzle.ships <= lighthouses::kMostShips);
}

void fields(auto& archive, lighthouses::Damage& damage) {
  archive(damage.cause.line, damage.cause.message, damage.squares, damage.rows);
}

/// Stores an entry. A cell's code is 0 for water, 1 for a ship, or two more than its lighthouse's
/// number. Each takes a byte or more, so damaged bytes cannot ask for much more memory than their
/// size.
void fields(auto& archive, lighthouses::Entry& entry) {
  using lighthouses::Cell;
  std::uint8_t rows = entry.sea.rows();
  std::uint8_t columns = entry.sea.columns();
  std::vector<std::uint16_t> codes;
  for (const Cell cell : entry.sea.cells()) {
    codes.push_back(cell.is_lighthouse() ? cell.number() + 2 : static_cast<int>(cell.is_ship()));
  }
  archive(entry.name, entry.line, entry.damage, rows, columns, codes);
  if constexpr (std::is_same_v<decltype(archive), Reader&>) {
    const bool whole = codes.size() == std::size_t{rows} * columns;
    archive.check(whole && std::max(rows, columns) <= kPageLimits.sea_side);
    archive.check(codes.empty() == entry.damage.has_value());
    if (!whole) return;
    entry.sea = lighthouses::Sea(rows, columns);
    std::ranges::transform(codes, entry.sea.cells().begin(), [&](int code) {
      archive.check(code <= Cell::kLargestNumber + 2);
      if (code >= 2) return Cell::lighthouse(code - 2);
      return code == 1 ? Cell::ship() : Cell::water();
    });
  }
}

namespace lighthouses_page {

/// What a puzzle asks of a solution, apart from its lighthouses.
struct Rules {
  /// How many ships a solution has. Nothing if any number will do.
  std::optional<int> ships = lighthouses::kUsualShips;
  bool lit = false;  ///< Whether every ship must share a row or column with a lighthouse.

  static Rules of(const lighthouses::Puzzle& puzzle) { return {puzzle.ships, puzzle.lit}; }
  lighthouses::Puzzle on(lighthouses::Sea sea) const { return {std::move(sea), ships, lit}; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

void fields(auto& archive, Rules& rules) {
  archive(rules.ships, rules.lit);
  archive.check(rules.ships.value_or(0) >= 0 && rules.ships <= lighthouses::kMostShips);
}

/// What a contest's link tells its players, besides the puzzle. Any part may be left out.
struct Announcement {
  std::string title{};
  std::optional<Day> closing_date{};  ///< The last day on which entries are taken.
  std::string send_to{};              ///< Where to send entries, in the organiser's own words.

  /// The closing date and the address, a line each, as a player reads them on the date `today`.
  std::string details(Day today) const {
    std::string text;
    if (closing_date) {
      text = (today > *closing_date ? "Closed on " : "Closes on ") + as_date(*closing_date) + '.';
    }
    if (!send_to.empty())
      text += (text.empty() ? "" : "\n") + ("Send entries to: " + printable(send_to));
    return text;
  }

  friend bool operator==(const Announcement&, const Announcement&) = default;
};

void fields(auto& archive, Announcement& announcement) {
  archive(announcement.title, announcement.closing_date, announcement.send_to);
  archive.check(announcement.closing_date <= kLastDay);
}

/// A puzzle, and how far a player has got with it.
struct Position {
  lighthouses::Puzzle puzzle;
  lighthouses::Marks marks;
};

inline bool marks_fit(const lighthouses::Marks& marks, const lighthouses::Sea& sea) {
  using lighthouses::kWater;
  return marks.rows() == sea.rows() && marks.columns() == sea.columns() &&
         std::ranges::equal(marks.cells(), sea.cells(), [](CellMark mark, auto cell) {
           return mark <= (cell.is_lighthouse() ? CellMark::Open : kWater);
         });
}

void fields(auto& archive, Position& position) {
  archive(position.puzzle, position.marks);
  archive.check(marks_fit(position.marks, position.puzzle.sea));
}

}  // namespace lighthouses_page
}  // namespace sightline::web
