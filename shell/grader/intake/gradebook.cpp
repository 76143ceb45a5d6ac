#include "shell/grader/intake/gradebook.hpp"

#include <algorithm>

#include "core/lizards/marking/rubric.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::grader {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool have_same_shape(const CsvTable& one, const CsvTable& other) {
  const auto width = [](const CsvRow& row) { return row.fields.size(); };
  return one.separator == other.separator &&
         std::ranges::equal(one.rows, other.rows, {}, width, width);
}

}  // namespace

Gradebook::Gradebook(std::string path, std::string bytes, const std::string& assignment,
                     const ReadOptions& reading)
    : path_(std::move(path)),
      table_(accept(read_csv(accept(decode_text(bytes, reading.encoding), path_, reading)), path_,
                    reading)),
      has_byte_order_mark_(bytes.starts_with(kByteOrderMark)),
      layout_(find_layout(table_.rows, assignment, path_)) {
  // In any encoding that has ASCII's own bytes, the cells can be told apart without decoding them.
  if (has_byte_order_mark_) bytes.erase(0, kByteOrderMark.size());
  auto raw = read_csv(bytes).value;
  const bool keeps_bytes =
      bytes.find('\0') == std::string::npos && raw && have_same_shape(*raw, table_);
  as_saved_ = keeps_bytes ? std::move(*raw) : table_;
  // A Canvas gradebook with separate LastName and FirstName columns gets no byte order mark, since
  // Canvas then compares the first heading exactly.
  has_byte_order_mark_ = (has_byte_order_mark_ || !keeps_bytes) && layout_.names.size() < 2;
}

std::string Gradebook::id_in(std::size_t index, std::size_t column) const {
  const std::string_view cell = row(index).cell(column);
  if (layout_.site == Site::Moodle) return std::string(last_digits(cell));
  // A spreadsheet may have turned the id 1001 into 1001.0.
  const auto number = column == layout_.ids.front() ? whole_number(cell) : std::nullopt;
  return number ? std::to_string(*number) : std::string(cell);
}

std::string Gradebook::name_in(std::size_t index) const {
  std::string name;
  for (const std::size_t column : layout_.names) {
    name.append(name.empty() ? "" : ", ").append(row(index).cell(column));
  }
  return name;
}

std::optional<double> Gradebook::points_possible() const {
  const auto most = decimal_number(layout_.most);
  return most > 0 ? most : std::nullopt;
}

std::string Gradebook::filled(const std::map<std::size_t, double>& marks,
                              std::optional<char> separator) const {
  const std::size_t point = layout_.most.find_last_of(".,");
  const char decimal_mark = point == std::string::npos ? '.' : layout_.most[point];
  CsvTable upload{separator.value_or(as_saved_.separator), {}};
  for (std::size_t index = 0; index < as_saved_.rows.size(); ++index) {
    std::vector<CsvField> fields = as_saved_.rows[index].fields;
    if (const auto mark = marks.find(index); mark != marks.end()) {
      if (fields.size() <= layout_.marks) fields.resize(layout_.marks + 1);
      std::string& text = fields[layout_.marks].text;
      text = lizards::format_points(mark->second);
      std::ranges::replace(text, '.', decimal_mark);
    }
    CsvRow& uploaded = upload.rows.emplace_back();
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (std::ranges::count(layout_.uploaded, column) > 0)
        uploaded.fields.push_back(fields[column]);
    }
  }
  return std::string(has_byte_order_mark_ ? kByteOrderMark : "") + write_csv(upload);
}

}  // namespace sightline::grader
