#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <string>

#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/format/rows.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

/// What a line such as "ships 7 lit" says.
struct RulesLine {
  std::string_view fleet;
  bool lit = false;
};

std::optional<RulesLine> rules_on(std::string_view line) {
  RulesLine rules;
  CellReader cells(line);
  for (auto word = cells.next(); !word.empty(); word = cells.next()) {
    if (equals_ignoring_case(word, "lit")) {
      rules.lit = true;
      continue;
    }
    const bool ships = equals_ignoring_case(word, "ships") || equals_ignoring_case(word, "ships:");
    if (!ships || !rules.fleet.empty()) return std::nullopt;
    rules.fleet = cells.next();
    if (rules.fleet.empty()) return std::nullopt;
  }
  return rules;
}

/// Whether `line` gives the size of the grid under it, as "5 7" does, rows first or columns first.
/// `rest` gives the lines after it. Over a grid two cells wide, such a line is a row.
bool is_size_line(std::string_view line, const LineReader& rest) {
  CellReader cells(line);
  const auto first = whole_number(cells.next());
  const auto second = whole_number(cells.next());
  if (!first || !second || !cells.next().empty()) return false;
  const Run grid = run_ahead(rest, std::numeric_limits<int>::max());
  const auto rows = static_cast<std::uint64_t>(grid.rows);
  const auto width = static_cast<std::uint64_t>(grid.width);
  return width > 2 && std::minmax(*first, *second) == std::minmax(rows, width);
}

/// If the text's grid is written with dots and no spaces, as in "..3..", the same text with a space
/// between each two cells. Every line keeps its number.
std::optional<std::string> with_cells_spaced(std::string_view text) {
  const auto is_packed = [](std::string_view line) {
    return line.size() >= 2 && line.find_first_not_of(".-0123456789") == std::string_view::npos;
  };
  const auto has_dot = [](std::string_view line) {
    return line.find_first_of(".-") != std::string_view::npos;
  };
  std::size_t width = 0;
  int packed_rows = 0;
  int spaced_rows = 0;
  // A line that gives the size looks like one spaced row.
  for (LineReader lines(text); const auto line = lines.next();) {
    if (shape_of(line->text).is_row() && ++spaced_rows > 1) return std::nullopt;
    if (!is_packed(line->text) || !has_dot(line->text)) continue;
    width = line->text.size();
    ++packed_rows;
  }
  if (packed_rows < 2) return std::nullopt;
  std::string spaced;
  std::size_t number = 1;
  for (LineReader lines(text); const auto line = lines.next();) {
    spaced.append(line->number - number, '\n');
    number = line->number;
    const bool row = is_packed(line->text) && (has_dot(line->text) || line->text.size() == width);
    for (const char cell : line->text) spaced.append(1, cell).append(row ? 1 : 0, ' ');
  }
  return spaced;
}

class PuzzleReader {
 public:
  PuzzleReader(std::string_view text, const Limits& limits)
      : lines_(text), builder_(limits.sea_side) {}

  Parsed<Puzzle> read() {
    Parsed<Puzzle> result;
    for (auto line = lines_.next(); line && !error_; line = lines_.next()) take(*line);
    if (!error_ && builder_.rows() == 0) {
      error_ = {1,
                "no grid; expected rows of two or more cells, such as \"0 0 3 0\" or \". . 3 .\""};
    }
    if (error_) {
      result.error = *error_;
      return result;
    }
    ignored_.report(result.warnings);
    result.value = Puzzle{builder_.sea(), ships_, lit_};
    return result;
  }

 private:
  void take(const Line& line) {
    const LineShape shape = shape_of(line.text);
    if (const auto rules = rules_on(line.text)) {
      lit_ |= rules->lit;
      if (!rules->fleet.empty()) take_fleet(line, rules->fleet);
    } else if (builder_.rows() == 0 && is_size_line(line.text, lines_)) {
      return;
    } else if (belongs_to_grid(shape)) {
      take_row(line, shape);
    } else if (builder_.rows() == 0) {
      ignored_.add(line, "a title above the grid");
    } else {
      if (!after_grid_) after_grid_ = line;
      ignored_.add(line, "text after the grid");
    }
    if (ignored_.too_many()) error_ = ignored_.refusal();
  }

  bool belongs_to_grid(const LineShape& shape) const {
    // One row over a wider block of dots is a damaged grid, and not a tiny one with a divider.
    const bool under_lone_row = builder_.rows() == 1 && run_ahead(lines_, 1).width == shape.cells;
    if (builder_.is_ruled_off_by(shape, lines_) && !under_lone_row) return false;
    if (after_grid_) return shape.is_row() && shape.cells == builder_.width();
    if (shape.is_row()) return true;
    if (builder_.rows() > 0) {
      return shape.known == shape.cells || shape.resembles_row(builder_.width());
    }
    return shape.known > 0 && shape.resembles_row(run_ahead(lines_, 1).width);
  }

  void take_fleet(const Line& line, std::string_view fleet) {
    const auto number = whole_number(fleet);
    if (fleet_given_) {
      error_ = {line.number, "a second number of ships; expected one at most"};
    } else if (equals_ignoring_case(fleet, "any")) {
      ships_.reset();
    } else if (number && *number <= kMostShips) {
      ships_ = static_cast<int>(*number);
    } else {
      error_ = {line.number, fmt::format("{} ships; expected a number from 0 to {}, or \"any\"",
                                         excerpt(fleet), kMostShips)};
    }
    fleet_given_ = true;
  }

  void take_row(const Line& line, const LineShape& shape) {
    builder_.add(line, shape);
    if (after_grid_) {
      error_ = {after_grid_->number,
                fmt::format("{} stands between rows; expected one grid, with {} cells in each row",
                            excerpt(after_grid_->text), builder_.width())};
    } else if (const auto& damage = builder_.damage()) {
      error_ = damage->cause;
    } else if (shape.has_ship) {
      error_ = {line.number,
                "a ship (11), as in an entry; expected a puzzle, with only water and lighthouses"};
    }
  }

  LineReader lines_;
  SeaBuilder builder_;
  IgnoredLines ignored_;
  std::optional<int> ships_ = kUsualShips;
  bool lit_ = false;
  bool fleet_given_ = false;
  std::optional<Line> after_grid_;
  std::optional<Diagnostic> error_;
};

}  // namespace

Parsed<Puzzle> read_puzzle(std::string_view text, const Limits& limits) {
  const std::optional<std::string> spaced = with_cells_spaced(text);
  return PuzzleReader(spaced ? std::string_view(*spaced) : text, limits).read();
}

bool states_number_of_ships(std::string_view text) {
  for (LineReader lines(text); const auto line = lines.next();) {
    if (const auto rules = rules_on(line->text); rules && !rules->fleet.empty()) return true;
  }
  return false;
}

TextKind kind_of_text(std::string_view text) {
  if (with_cells_spaced(text)) return TextKind::Puzzle;
  int numbers_above = 0;
  bool named = false;  // Whether the line above the first grid could be an entrant's name.
  int grids = 0;
  bool in_grid = false;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    if (grids == 0 && is_size_line(line->text, lines)) continue;
    const LineShape shape = shape_of(line->text);
    const bool row = shape.is_row() || (shape.cells > 2 && shape.resembles_row(shape.cells) &&
                                        shape.is_mostly_known());
    if (row && shape.has_ship) return TextKind::Entries;
    if (row && !in_grid) ++grids;
    in_grid = row;
    if (grids > 0) continue;
    const bool number = whole_number(only_cell(line->text)).has_value();
    named = !number && !rules_on(line->text);
    numbers_above += number ? 1 : 0;
  }
  // Two numbers above a grid mean a lizard input file, which gives its side and its lizards there.
  if (grids == 0 || numbers_above > 1) return TextKind::Other;
  return named && (numbers_above == 1 || grids > 1) ? TextKind::Entries : TextKind::Puzzle;
}

}  // namespace sightline::lighthouses
