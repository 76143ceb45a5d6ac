#pragma once

// Reads tables as spreadsheets and course sites save them, and writes tables that they can open.
// The text to read comes from `decode_text`.

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"

namespace sightline {

struct CsvField {
  std::string text;
  bool quoted = false;
};

struct CsvRow {
  std::size_t line = 0;  ///< The line of the file on which the row starts, from 1.
  std::vector<CsvField> fields;

  /// The text of a column, without spaces at its ends. Empty past the end of the row.
  std::string_view cell(std::size_t column) const;
  /// The first column that holds `heading`, in any letter case.
  std::optional<std::size_t> find(std::string_view heading) const;
  /// The cell in the column that `header` gives that heading. Empty if there is none.
  std::string_view under(const CsvRow& header, std::string_view heading) const;
  bool is_blank() const;
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows;  ///< Including the blank ones.
};

/// RFC 4180 with any line ends, and with commas, semicolons or tabs: whichever the first lines
/// have most of.
Parsed<CsvTable> read_csv(std::string_view text);

/// A table whose columns are known by their headings. Rows above the header, as a title, are
/// allowed.
struct HeadedTable : CsvTable {
  std::size_t header_index = 0;

  const CsvRow& header() const { return rows[header_index]; }
  /// The rows under the header that are not blank.
  std::vector<CsvRow> body() const;
};

/// The header is the first row that has all of `headings`. If there is none, the error is
/// `no_header`.
Parsed<HeadedTable> read_headed_csv(std::string_view text,
                                    std::initializer_list<std::string_view> headings,
                                    std::string no_header);

/// RFC 4180, with every field as it is, and in quotes if it was read in quotes or needs them. This
/// is for a file that another program reads. For a spreadsheet, use `CsvWriter`.
std::string write_csv(const CsvTable& table);

/// A number that is not negative, with a decimal point or a decimal comma.
std::optional<double> decimal_number(std::string_view cell);

/// Builds CSV that a spreadsheet opens with accents intact and takes no formula from: RFC 4180, in
/// UTF-8 with a byte order mark.
class CsvWriter {
 public:
  explicit CsvWriter(char separator = ',') : separator_(separator) {}

  /// The first row is the header. Whatever could pass for a formula gets a leading apostrophe.
  void add_row(std::span<const std::string> fields);

  const std::string& text() const { return text_; }

 private:
  char separator_;
  std::string text_ = "\xEF\xBB\xBF";
};

}  // namespace sightline
