#include "shell/grader/intake/overrides.hpp"

#include <string>
#include <utility>

#include "core/lizards/marking/rubric.hpp"
#include "core/text/csv.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/intake/names.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

/// The row's note. One typed without quotes is cut at each separator, so its pieces are joined
/// again.
std::string note_in(const CsvRow& row, const CsvRow& header, char separator) {
  std::string note(row.under(header, "note"));
  if (header.find("note") != header.fields.size() - 1) return note;
  for (std::size_t column = header.fields.size(); column < row.fields.size(); ++column) {
    if (!row.cell(column).empty()) note += separator + row.fields[column].text;
  }
  return note;
}

/// A message that says what is wrong with the row's score. Empty if nothing is.
std::string objection_to_score(const CsvRow& row, const CsvRow& header, char separator,
                               double max_score) {
  const std::string_view cell = row.under(header, "score");
  const auto score = decimal_number(cell);
  if (!score || *score > max_score) {
    return "the score is " + excerpt(cell) + ", expected a number from 0 to " +
           lizards::format_points(max_score) + ", the points of the cases";
  }
  const std::string_view next = row.cell(*header.find("score") + 1);
  if (separator == ',' && is_number(next) && header.find("student") != *header.find("score") + 1) {
    return "the score could be " + std::string(cell) + " or " + std::string(cell) + '.' +
           std::string(next) + "; write it with a decimal point, and give a note in words";
  }
  return "";
}

}  // namespace

std::string check_override(Student& student, double max_score) {
  std::optional<OverrideBasis>& basis = student.override_basis;
  if (!student.override) {
    basis.reset();
    return "";
  }
  if (!basis || basis->score != student.override->score || basis->note != student.override->note) {
    basis = {student.override->score, student.override->note, max_score, student.work_digest};
  }
  const std::string start = "the override of " + student.name + " was given ";
  const std::string remedy = "; it still holds, so edit its score or its note, or delete it";
  if (basis->max_score != max_score) {
    return start + "out of " + lizards::format_points(basis->max_score) +
           ", and the cases now come to " + lizards::format_points(max_score) + remedy;
  }
  return basis->work_digest == student.work_digest ? "" : start + "for earlier work" + remedy;
}

std::vector<std::size_t> students_named(std::string_view name,
                                        const std::vector<Student>& students) {
  for (std::size_t index = 0; index < students.size(); ++index) {
    // A student who handed in nothing must not take an override that was meant for a namesake who
    // did.
    if (students[index].has_no_work) continue;
    // Our own CSV puts an apostrophe before a name that could pass for a formula.
    if (name == students[index].name || name == '\'' + students[index].name) return {index};
  }
  // A spreadsheet may have turned the id 1001 into 1001.0.
  const auto number = whole_number(name);
  const std::string id = number ? std::to_string(*number) : std::string(name);
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Student& student = students[index];
    if ((!id.empty() && (id == student.file_name || id == student.id)) ||
        is_same_name(name, student.name) || student.goes_by(name)) {
      found.push_back(index);
    }
  }
  return found;
}

std::string objection_to_name(std::string_view name, const std::vector<Student>& students) {
  const std::vector<std::size_t> found = students_named(name, students);
  if (found.size() == 1) return "";
  if (found.empty()) {
    return "no student is called " + excerpt(name) +
           ", expected a name as marks.csv has it, such as " +
           excerpt(students.empty() ? "" : students.front().name);
  }
  return excerpt(name) + " could be " + excerpt(students[found[0]].name) + " or " +
         excerpt(students[found[1]].name);
}

Parsed<Overrides> read_overrides(std::string_view text, const std::vector<Student>& students,
                                 double max_score) {
  const auto refuse = [](std::size_t line, std::string message) {
    return Parsed<Overrides>{.value = {}, .error = {line, std::move(message)}, .warnings = {}};
  };
  Parsed<Overrides> overrides{.value = Overrides(), .error = {}, .warnings = {}};
  if (!LineReader(text).next()) return overrides;  // The teacher may have deleted every row.
  const Parsed<HeadedTable> table =
      read_headed_csv(text, {"student", "score"}, "no header, expected student,score,note");
  if (!table.value) return refuse(table.error.line, table.error.message);
  const CsvRow& header = table.value->header();
  const char separator = table.value->separator;

  for (const CsvRow& row : table.value->rows) {
    // The header may come again, where one file was pasted after another.
    if (row.is_blank() || (row.find("student") && row.find("score"))) continue;
    // A title may stand above the header, but a student's row must not be passed over.
    const std::string_view name = row.under(header, "student");
    if (row.line < header.line && students_named(name, students).empty()) continue;
    std::string objection = objection_to_name(name, students);
    if (objection.empty()) objection = objection_to_score(row, header, separator, max_score);
    if (!objection.empty()) return refuse(row.line, std::move(objection));
    const Override given{*decimal_number(row.under(header, "score")),
                         note_in(row, header, separator)};
    if (!overrides.value->emplace(students_named(name, students).front(), given).second) {
      return refuse(row.line, excerpt(name) + " is listed twice");
    }
    if (given.note.empty()) {
      overrides.warnings.push_back({row.line, "the override has no note to tell the student why"});
    }
  }
  return overrides;
}

}  // namespace sightline::grader
