#include "core/base/csv.hpp"

#include "core/base/safe_text.hpp"

namespace sightline {
namespace {

bool could_be_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \"");
  return first != std::string_view::npos && text.find_first_of("=+-@", first) == first;
}

}  // namespace

void CsvWriter::add_row(std::span<const std::string> fields) {
  for (const std::string& raw : fields) {
    if (&raw != fields.data()) text_ += separator_;
    const std::string field = printable(raw);
    const bool quoted = field.find_first_of({',', ';', '"', separator_}) != std::string::npos;
    if (quoted) text_ += '"';
    bool starts_cell = true;
    for (std::string_view rest = field; !rest.empty(); rest.remove_prefix(1)) {
      if (starts_cell && could_be_formula(rest)) text_ += '\'';
      text_.append(rest[0] == '"' ? 2 : 1, rest[0]);
      // A spreadsheet whose locale has another separator splits on that, inside our quotes too.
      starts_cell = (rest[0] == ';' || rest[0] == ',') && rest[0] != separator_;
    }
    if (quoted) text_ += '"';
  }
  text_ += "\r\n";
}

}  // namespace sightline
