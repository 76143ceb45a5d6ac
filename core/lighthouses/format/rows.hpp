#pragma once

// What the readers of puzzles and of entries share: reading a cell, telling a row from other text,
// and gathering rows into a sea.

#include <optional>
#include <string_view>
#include <vector>

#include "core/lighthouses/rules/sea.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::lighthouses {

std::optional<Cell> read_cell(std::string_view text);

/// What a line of a file is made of, by which a row is told from a name or a title.
struct LineShape {
  int cells = 0;  ///< How many words or numbers the line has.
  int known = 0;  ///< How many of the line's cells `read_cell` accepts.
  int dots = 0;   ///< How many of the line's cells are water written as `.` or `-`.
  bool has_ship = false;
  bool has_letter = false;
  bool has_word = false;  ///< Some cell that `read_cell` refuses has three letters or more.

  bool is_row() const { return cells >= 2 && known == cells; }
  bool is_mostly_known() const { return 2 * known > cells; }
  /// Whether the line is more likely a damaged row, of a sea `width` cells wide, than a name or a
  /// title.
  bool resembles_row(int width) const;
};

LineShape shape_of(std::string_view line);

/// The size of a block of consecutive lines that are all rows of a grid.
struct Run {
  int rows = 0;
  int width = 0;  ///< The number of cells in the first row.
};

/// Measures the block of grid rows that `lines` would give next. It stops at the first line that is
/// not a row, or after `most` rows.
Run run_ahead(LineReader lines, int most);

/// Builds a sea from a file's rows. After the first damaged row it still counts rows, but keeps no
/// more cells.
class SeaBuilder {
 public:
  explicit SeaBuilder(int longest_side) : longest_side_(longest_side) {}

  void add(const Line& line, const LineShape& shape);
  void clear();

  int rows() const { return rows_; }
  /// The number of cells in the first row that was added.
  int width() const { return width_; }
  const std::optional<Damage>& damage() const { return damage_; }
  /// The file's text from the first row that was added to the last.
  std::string_view text() const { return {begin_, end_}; }
  /// Whether the line with this `shape` is a divider such as "- - -", above or below a grid that
  /// writes water as 0, and so is not a row of water. `rest` gives the lines after it.
  bool is_ruled_off_by(const LineShape& shape, LineReader rest) const;
  bool is_dotted() const { return dotted_; }
  /// The sea of the rows so far. There must be no damage.
  Sea sea() const;

 private:
  void keep_cells(const Line& line, const LineShape& shape);

  int longest_side_;
  int rows_ = 0;
  int width_ = 0;
  std::size_t first_line_ = 0;
  const char* begin_ = nullptr;
  const char* end_ = nullptr;
  std::vector<Cell> cells_;
  /// The indices in `cells_` at which a 0 was read. If the grid turns out to write water as dots,
  /// each 0 is a lighthouse that sees no ship.
  std::vector<std::size_t> zeros_;
  bool dotted_ = false;
  std::optional<Damage> damage_;
};

/// Warns of lines that belong to no grid: the first few one by one, and the rest together.
class IgnoredLines {
 public:
  void add(const Line& line, std::string_view what);
  /// Whether so many lines were ignored that the file must be of some other kind. Reading on would
  /// only keep the user waiting.
  bool too_many() const { return warnings_.size() + others_ > kMostIgnoredLines; }
  /// The error to report once `too_many()` is true.
  Diagnostic refusal() const;
  void report(std::vector<Diagnostic>& warnings) const;

 private:
  /// A file in which more lines than this belong to no grid is refused.
  static constexpr std::size_t kMostIgnoredLines = 100'000;

  std::vector<Diagnostic> warnings_;
  std::size_t others_ = 0;
  std::size_t first_other_ = 0;
};

}  // namespace sightline::lighthouses
