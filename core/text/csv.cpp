#include "core/text/csv.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"

namespace sightline {
namespace {

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\xC2\xA0"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

char likeliest_separator(std::string_view text) {
  constexpr int kLinesLookedAt = 10;
  constexpr std::string_view kSeparators = ",;\t";
  std::vector<int> counts(kSeparators.size());
  bool quoted = false;
  int lines = 0;
  for (std::size_t at = 0; at < text.size() && lines < kLinesLookedAt; ++at) {
    quoted = quoted != (text[at] == '"');
    if (quoted) continue;
    if (const std::size_t kind = kSeparators.find(text[at]); kind < counts.size()) ++counts[kind];
    if (text[at] == '\n') ++lines;
  }
  return kSeparators[std::ranges::max_element(counts) - counts.begin()];
}

void append_row(std::string& text, const CsvRow& row, char separator) {
  for (const CsvField& field : row.fields) {
    if (&field != row.fields.data()) text += separator;
    const bool quoted =
        field.quoted || field.text.find_first_of({'"', '\r', '\n', separator}) != std::string::npos;
    if (quoted) text += '"';
    for (const char letter : field.text) text.append(letter == '"' ? 2 : 1, letter);
    if (quoted) text += '"';
  }
  text += "\r\n";
}

bool could_be_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \"");
  return first != std::string_view::npos && text.find_first_of("=+-@", first) == first;
}

/// Puts an apostrophe wherever a spreadsheet could take a formula to start.
std::string without_formulas(std::string_view field, char separator) {
  std::string text;
  for (bool starts_cell = true; !field.empty(); field.remove_prefix(1)) {
    if (starts_cell && could_be_formula(field)) text += '\'';
    text += field[0];
    // A spreadsheet whose locale has another separator splits on that, inside our quotes too.
    starts_cell = (field[0] == ';' || field[0] == ',') && field[0] != separator;
  }
  return text;
}

}  // namespace

std::string_view CsvRow::cell(std::size_t column) const {
  return column < fields.size() ? trimmed(fields[column].text) : "";
}

std::optional<std::size_t> CsvRow::find(std::string_view heading) const {
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (equals_ignoring_case(cell(column), heading)) return column;
  }
  return std::nullopt;
}

std::string_view CsvRow::under(const CsvRow& header, std::string_view heading) const {
  const auto column = header.find(heading);
  return column ? cell(*column) : "";
}

bool CsvRow::is_blank() const {
  return std::ranges::all_of(fields, [](const auto& field) { return trimmed(field.text).empty(); });
}

Parsed<CsvTable> read_csv(std::string_view text) {
  CsvTable table{.separator = likeliest_separator(text), .rows = {}};
  std::size_t line = 1;
  bool in_row = false;
  bool in_quotes = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!in_row) table.rows.push_back({line, {CsvField()}});
    in_row = true;
    CsvField& field = table.rows.back().fields.back();
    const std::string_view rest = text.substr(at);
    const bool ends_line = rest[0] == '\n' || (rest[0] == '\r' && !rest.starts_with("\r\n"));
    line += ends_line ? 1 : 0;
    if (in_quotes && rest.starts_with(R"("")")) {
      field.text += text[++at];
    } else if (in_quotes && rest[0] == '"') {
      in_quotes = false;
    } else if (!in_quotes && rest[0] == '"' && !field.quoted && trimmed(field.text).empty()) {
      field = {.text = "", .quoted = true};
      in_quotes = true;
    } else if (!in_quotes && rest[0] == table.separator) {
      table.rows.back().fields.emplace_back();
    } else if (!in_quotes && ends_line) {
      in_row = false;
    } else if (in_quotes || rest[0] != '\r') {
      field.text += rest[0];
    }
  }
  if (!in_quotes) return {.value = std::move(table), .error = {}, .warnings = {}};
  return {.value = {},
          .error = {table.rows.back().line, "a quote is never closed, expected another"},
          .warnings = {}};
}

std::vector<CsvRow> HeadedTable::body() const {
  std::vector<CsvRow> body;
  std::ranges::remove_copy_if(std::span(rows).subspan(header_index + 1), std::back_inserter(body),
                              &CsvRow::is_blank);
  return body;
}

Parsed<HeadedTable> read_headed_csv(std::string_view text,
                                    std::initializer_list<std::string_view> headings,
                                    std::string no_header) {
  Parsed<CsvTable> table = read_csv(text);
  if (!table.value) return {.value = {}, .error = std::move(table.error), .warnings = {}};
  const std::vector<CsvRow>& rows = table.value->rows;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto is_there = [&](std::string_view heading) {
      return rows[index].find(heading).has_value();
    };
    if (!std::ranges::all_of(headings, is_there)) continue;
    return {.value = HeadedTable{std::move(*table.value), index}, .error = {}, .warnings = {}};
  }
  return {.value = {}, .error = {1, std::move(no_header)}, .warnings = {}};
}

std::string write_csv(const CsvTable& table) {
  std::string text;
  for (const CsvRow& row : table.rows) append_row(text, row, table.separator);
  return text;
}

std::optional<double> decimal_number(std::string_view cell) {
  // The number is parsed by hand, since libc++ has no from_chars for a double. A cell of more
  // characters than this is refused.
  constexpr std::size_t kLongest = 24;
  const std::size_t point = cell.find_last_of(".,");
  double digits = 0;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    // In 1,000.00 and 1.000,00, the last mark is the decimal one, and the other kind groups digits.
    const bool is_mark = cell[at] == '.' || cell[at] == ',';
    if (is_mark && (at == point || cell[at] != cell[point])) continue;
    if (cell[at] < '0' || cell[at] > '9') return std::nullopt;
    digits = (digits * 10) + (cell[at] - '0');
  }
  if (cell.size() > kLongest || cell.find_first_not_of(".,") == std::string_view::npos) return {};
  return point == std::string_view::npos ? digits : digits / std::pow(10, cell.size() - point - 1);
}

void CsvWriter::add_row(std::span<const std::string> fields) {
  CsvRow row;
  for (const std::string& field : fields) {
    std::string text = without_formulas(printable(field), separator_);
    // A field with a comma or a semicolon is quoted whichever our separator is, since a spreadsheet
    // splits on the one that its locale has.
    const bool quoted = text.find_first_of(",;") != std::string::npos;
    row.fields.push_back({std::move(text), quoted});
  }
  append_row(text_, row, separator_);
}

}  // namespace sightline
