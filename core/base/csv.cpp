#include "core/base/csv.hpp"

#include <string_view>

#include "core/base/safe_text.hpp"

namespace sightline {
namespace {

bool could_be_formula(std::string_view field) {
  const std::size_t first = field.find_first_not_of(' ');
  return first != std::string_view::npos &&
         std::string_view("=+-@").find(field[first]) != std::string_view::npos;
}

void append_field(std::string& text, std::string_view raw) {
  std::string field = printable(raw);
  if (could_be_formula(field)) field.insert(field.begin(), '\'');
  // Semicolons too, since spreadsheets in much of Europe split on them.
  if (field.find_first_of(",;\"") == std::string::npos) {
    text += field;
    return;
  }
  text += '"';
  for (const char letter : field) text.append(letter == '"' ? 2 : 1, letter);
  text += '"';
}

}  // namespace

void CsvWriter::add_row(std::span<const std::string> fields) {
  std::string_view separator;
  for (const std::string& field : fields) {
    text_ += separator;
    append_field(text_, field);
    separator = ",";
  }
  text_ += "\r\n";
}

}  // namespace sightline
