#pragma once

// What the two readers share: cells, telling a row from other text, and gathering rows into a sea.

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/text_reader.hpp"
#include "core/lighthouses/entry.hpp"

namespace sightline::lighthouses {

std::optional<Cell> read_cell(std::string_view text);

/// What a line is made of. A name with spaces has several cells too, but they are not known ones.
struct LineShape {
  int cells = 0;
  int known = 0;
  int dots = 0;  ///< Water written as `.` or `-`.
  bool has_ship = false;
  bool has_letter = false;
  bool has_word = false;  ///< Three letters in one cell.

  bool is_row() const { return cells >= 2 && known == cells; }
  bool is_mostly_known() const { return 2 * known > cells; }
  /// Whether it is more likely a damaged row of a sea that is `width` wide than a name or title.
  bool resembles_row(int width) const;
};

LineShape shape_of(std::string_view line);

/// The rows that come next, up to the first other line or to `most`.
struct Run {
  int rows = 0;
  int width = 0;  ///< Of the first.
};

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
  /// Only without damage.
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
  std::vector<std::size_t> zeros_;  ///< Lighthouses, if the water turns out to be dots.
  bool dotted_ = false;
  std::optional<Damage> damage_;
};

/// Warns of lines that belong to no grid: the first few one by one, and the rest together.
class IgnoredLines {
 public:
  void add(const Line& line, std::string_view what);
  /// So many that this is some other kind of file, and reading on would only keep someone waiting.
  bool too_many() const { return warnings_.size() + others_ > kMost; }
  /// Only if there are too many.
  Diagnostic refusal() const;
  void report(std::vector<Diagnostic>& warnings) const;

 private:
  static constexpr std::size_t kMost = 100'000;

  std::vector<Diagnostic> warnings_;
  std::size_t others_ = 0;
  std::size_t first_other_ = 0;
};

}  // namespace sightline::lighthouses
