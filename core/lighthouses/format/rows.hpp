#pragma once

// What the two readers share: cells, telling a row from other text, and gathering rows into a sea.

#include <optional>
#include <string_view>
#include <vector>

#include "core/lighthouses/rules/sea.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::lighthouses {

std::optional<Cell> read_cell(std::string_view text);

/// What a line of a file is made of, by which a row is told from a name or a title.
struct LineShape {
  int cells = 0;  ///< The words or numbers on it.
  int known = 0;  ///< Those that `read_cell` accepts.
  int dots = 0;   ///< Water written as `.` or `-`.
  bool has_ship = false;
  bool has_letter = false;
  bool has_word = false;  ///< Some unknown cell has three letters or more.

  bool is_row() const { return cells >= 2 && known == cells; }
  bool is_mostly_known() const { return 2 * known > cells; }
  /// Whether it is more likely a damaged row of a sea that is `width` wide than a name or title.
  bool resembles_row(int width) const;
};

LineShape shape_of(std::string_view line);

/// The rows that follow each other at some place in a file.
struct Run {
  int rows = 0;
  int width = 0;  ///< The cells of the first row.
};

/// The rows that come next, up to the first line that is not a row, and no more than `most`.
Run run_ahead(LineReader lines, int most);

/// Gathers rows, damaged or not. It stops keeping cells at the first damage.
class SeaBuilder {
 public:
  explicit SeaBuilder(int longest_side) : longest_side_(longest_side) {}

  void add(const Line& line, const LineShape& shape);
  void clear();

  int rows() const { return rows_; }
  /// Of the first row.
  int width() const { return width_; }
  const std::optional<Damage>& damage() const { return damage_; }
  /// The text from the first row to the last.
  std::string_view text() const { return {begin_, end_}; }
  /// Whether a line that comes next only rules off a grid whose water is 0, as "- - -" may.
  /// `rest` is what follows it.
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
  /// Where a 0 was read. Those are lighthouses if water turns out to be dots.
  std::vector<std::size_t> zeros_;
  bool dotted_ = false;
  std::optional<Damage> damage_;
};

/// Warns of lines that belong to no grid: the first few one by one, and the rest together.
class IgnoredLines {
 public:
  void add(const Line& line, std::string_view what);
  /// Whether there are so many that this must be some other kind of file. Reading on would only
  /// keep someone waiting.
  bool too_many() const { return warnings_.size() + others_ > kMost; }
  /// The error for a file that has `too_many`.
  Diagnostic refusal() const;
  void report(std::vector<Diagnostic>& warnings) const;

 private:
  static constexpr std::size_t kMost = 100'000;

  std::vector<Diagnostic> warnings_;
  std::size_t others_ = 0;
  std::size_t first_other_ = 0;
};

}  // namespace sightline::lighthouses
