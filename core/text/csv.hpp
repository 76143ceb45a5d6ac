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
  /// This row's cell in the column whose heading, in the row `header`, is `heading`. Empty if there
  /// is no such column.
  std::string_view under(const CsvRow& header, std::string_view heading) const;
  bool is_blank() const;
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows;  ///< Every row of the file, blank rows included.
};

/// Reads CSV (RFC 4180) with any line ends. The separator is the comma, semicolon or tab, whichever
/// the first lines have most of.
Parsed<CsvTable> read_csv(std::string_view text);

/// A table whose columns are known by their headings. Rows above the header, such as a title, are
/// allowed.
struct HeadedTable : CsvTable {
  std::size_t header_index = 0;

  const CsvRow& header() const { return rows[header_index]; }
  /// The rows under the header that are not blank.
  std::vector<CsvRow> body() const;
};

/// Reads CSV, and takes as its header the first row that has all of `headings`. If no row does, the
/// error's message is `no_header`.
Parsed<HeadedTable> read_headed_csv(std::string_view text,
                                    std::initializer_list<std::string_view> headings,
                                    std::string no_header);

/// Writes CSV (RFC 4180), with every field as it is, and in quotes if it was read in quotes or
/// needs them. This is for a file that another program reads. For a spreadsheet, use `CsvWriter`.
std::string write_csv(const CsvTable& table);

/// Reads a number that is not negative, with a decimal point or a decimal comma. Nothing if `cell`
/// is not one.
std::optional<double> decimal_number(std::string_view cell);

/// Builds CSV that a spreadsheet opens with accents intact and takes no formula from: RFC 4180, in
/// UTF-8 with a byte order mark.
class CsvWriter {
 public:
  explicit CsvWriter(char separator = ',') : separator_(separator) {}

  /// Appends a row. Text that a spreadsheet could take for a formula gets an apostrophe before it.
  void add_row(std::span<const std::string> fields);

  const std::string& text() const { return text_; }

 private:
  char separator_;
  std::string text_ = "\xEF\xBB\xBF";
};

}  // namespace sightline
