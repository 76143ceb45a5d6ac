#pragma once

// The one reader under every file format. It takes text from `decode_text`, hides how the file was
// saved (line ends, blank lines, spaces, separators, quotes, padding cells), and allocates nothing:
// all that it returns are views of the text.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline {

/// A line with something on it.
struct Line {
  std::size_t number = 0;  ///< From 1, blank lines counted.
  std::string_view text;   ///< Never empty. No spaces, separators or empty cells at either end.
};

/// Gives the lines of a text one by one, less the blank ones. Copy it to look ahead.
class LineReader {
 public:
  explicit LineReader(std::string_view text);

  std::optional<Line> next();

 private:
  std::string_view take_line();

  std::string_view text_;
  std::size_t position_ = 0;
  std::size_t number_ = 0;
  // Remembered, so that a file without one of the two is searched for it only once.
  std::size_t next_line_feed_;
  std::size_t next_return_;
};

/// Gives the cells of a line: what stands between spaces, tabs, commas, semicolons and quotes.
class CellReader {
 public:
  explicit CellReader(std::string_view line) : rest_(line) {}

  /// Empty after the last cell.
  std::string_view next();

 private:
  std::string_view rest_;
};

/// The only cell of a line, or empty if the line has none or several.
std::string_view only_cell(std::string_view line);

/// The cells of a line run together, for grids of one character a cell: `0,"2",0` gives `020`.
/// A line of digits alone is returned as it is; any other is built in `buffer`.
std::string_view joined_cells(std::string_view line, std::string& buffer);

/// A line as one piece of text, such as a name: without the quotes that a spreadsheet puts round
/// it, and with each run of spaces as one plain space.
std::string line_as_text(std::string_view line);

/// Takes "12" and "+12", and the "12.0" and "1.2E+01" that spreadsheets and NumPy write. A number
/// too large to hold becomes the largest.
std::optional<std::uint64_t> whole_number(std::string_view cell);

/// For keywords and file names: only ASCII letters are changed.
std::string lower_case(std::string text);

/// Whether the two are the same in `lower_case`.
bool equals_ignoring_case(std::string_view left, std::string_view right);

}  // namespace sightline
