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
  std::size_t number = 0;  ///< The line's number in the file, from 1. Blank lines count.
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
  // The offsets in `text_` of the next LF and the next CR. They are remembered, so that a file that
  // lacks one of those characters is searched for it only once.
  std::size_t next_line_feed_;
  std::size_t next_return_;
};

/// Gives the cells of a line: what stands between spaces, tabs, commas, semicolons and quotes.
class CellReader {
 public:
  explicit CellReader(std::string_view line) : rest_(line) {}

  /// The line's next cell, or an empty string once there are no more.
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

/// Reads a whole number: "12" or "+12", or the "12.0" and "1.2E+01" that spreadsheets and NumPy
/// write. One too large for 64 bits becomes the largest that fits. Nothing for any other text.
std::optional<std::uint64_t> whole_number(std::string_view cell);

/// `text` with its ASCII letters in lower case, for comparing keywords and file names.
std::string lower_case(std::string text);

/// Whether `left` and `right` are equal apart from the case of ASCII letters.
bool equals_ignoring_case(std::string_view left, std::string_view right);

}  // namespace sightline
