#include "shell/grader/report/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/text/csv.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::grader {
namespace {

using lizards::format_points;
using lizards::Verdict;
using Row = std::vector<std::string>;
/// The rows of a table, with the row of headings first.
using Table = std::vector<Row>;

constexpr std::array kVerdicts{Verdict::Right,      Verdict::Wrong,   Verdict::Undecided,
                               Verdict::Missing,    Verdict::Timeout, Verdict::Crash,
                               Verdict::BuildFailed};

struct Column {
  std::size_t width = 0;
  bool holds_numbers = true;
};

std::vector<Column> measure(const Table& table) {
  std::vector<Column> columns;
  for (const auto& row : table) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t index = 0; index < row.size(); ++index) {
      Column& column = columns[index];
      column.width = std::max(column.width, display_width(row[index]));
      const bool is_number = row[index].find_first_not_of("0123456789.") == std::string::npos;
      if (&row != &table.front() && !is_number) column.holds_numbers = false;
    }
  }
  return columns;
}

/// Lines up the columns for a terminal, numbers to the right, with control codes made harmless.
std::string format_table(Table table) {
  for (auto& row : table) std::ranges::transform(row, row.begin(), printable);
  const std::vector<Column> columns = measure(table);
  std::string text;
  for (const auto& row : table) {
    std::string line;
    for (std::size_t index = 0; index < row.size(); ++index) {
      const std::string gap(columns[index].width - display_width(row[index]), ' ');
      line += (columns[index].holds_numbers ? gap + row[index] : row[index] + gap) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

bool anyone_got(Verdict verdict, const Classroom& classroom) {
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    if (classroom.count_of(verdict, student) > 0) return true;
  }
  return false;
}

bool programs_ran(const Classroom& classroom) {
  return std::ranges::any_of(classroom.cases, [](const CaseResults& each) {
    return std::ranges::any_of(each.attempts,
                               [](const Attempt& one) { return one.seconds.has_value(); });
  });
}

std::string format_seconds(std::optional<double> seconds) {
  return seconds ? fmt::format("{:.3f}", *seconds) : "";
}

std::string total_seconds(const Classroom& classroom, std::size_t student) {
  std::optional<double> total;
  for (const CaseResults& each : classroom.cases) {
    if (const auto seconds = each.attempts[student].seconds) total = total.value_or(0) + *seconds;
  }
  return format_seconds(total);
}

bool has_scores(const Classroom& classroom) {
  return classroom.suite.rubric ||
         std::ranges::any_of(classroom.students,
                             [](const Student& student) { return student.override.has_value(); });
}

/// A student's row of the CSV of marks, as pairs of a column's heading and the student's cell.
std::vector<std::pair<std::string, std::string>> marks_of(const Classroom& classroom,
                                                          std::size_t student, bool in_full,
                                                          bool timed) {
  const Student& who = classroom.students[student];
  std::vector<std::pair<std::string, std::string>> cells{
      {"name", who.name}, {"right", std::to_string(classroom.count_of(Verdict::Right, student))}};
  if (in_full || classroom.suite.rubric) {
    cells.emplace_back("score", format_points(classroom.score(student)));
    cells.emplace_back("max_score", format_points(classroom.suite.max_score()));
  }
  if (in_full) {
    for (const lizards::Algorithm algorithm : kAlgorithms) {
      cells.emplace_back(name_of(algorithm),
                         format_points(classroom.earned_by(algorithm, student).points));
    }
    cells.emplace_back("held", who.is_held() ? who.why_held() : "");
    cells.emplace_back("late", who.late ? "late" : "");
    cells.emplace_back("note", who.override ? who.override->note : "");
  }
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    cells.emplace_back(classroom.case_name(index),
                       name_of(classroom.cases[index].marks.of(student).verdict));
  }
  if (timed) cells.emplace_back("seconds", total_seconds(classroom, student));
  if (!in_full && classroom.suite.rubric &&
      std::ranges::any_of(classroom.students, &Student::is_held)) {
    cells.emplace_back("held", who.is_held() ? who.why_held() : "");
  }
  return cells;
}

}  // namespace

std::vector<std::string> flags_of(const Student& student) {
  std::vector<std::string> flags;
  if (student.late) flags.emplace_back("late");
  if (student.is_held()) flags.emplace_back("held");
  if (student.override) flags.emplace_back("overridden");
  return flags;
}

std::string summary_table(const Classroom& classroom) {
  std::vector<Verdict> shown;
  std::ranges::copy_if(kVerdicts, std::back_inserter(shown), [&](Verdict verdict) {
    return verdict <= Verdict::Wrong || anyone_got(verdict, classroom);
  });
  const bool timed = programs_ran(classroom);

  Table table{{"student"}};
  if (has_scores(classroom))
    table.back().push_back("score/" + format_points(classroom.suite.max_score()));
  for (const Verdict verdict : shown) table.back().emplace_back(name_of(verdict));
  if (timed) table.back().emplace_back("seconds");
  table.back().emplace_back("first trouble");
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    const Student& who = classroom.students[student];
    const Row flags = flags_of(who);
    Row& row = table.emplace_back(Row{who.name});
    if (!flags.empty()) row.front() += fmt::format(" ({})", fmt::join(flags, ", "));
    if (has_scores(classroom)) row.push_back(format_points(classroom.score(student)));
    for (const Verdict verdict : shown) {
      row.push_back(std::to_string(classroom.count_of(verdict, student)));
    }
    if (timed) row.push_back(total_seconds(classroom, student));
    row.push_back(classroom.first_trouble(student));
  }
  std::string text = format_table(std::move(table)) + '\n';
  for (const Student& student : classroom.students) {
    if (student.is_held())
      text += printable(student.name + " is held: " + student.why_held()) + '\n';
  }
  text += counted(classroom.students.size(), "student") + ", " +
          counted(classroom.cases.size(), "case");
  return text + (timed ? ", " + counted(classroom.runs, "new run") : "") + '\n';
}

std::string marks_csv(const Classroom& classroom, char separator, bool in_full) {
  const bool timed = programs_ran(classroom);
  CsvWriter csv(separator);
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    Row headings;
    Row row;
    for (auto& [heading, cell] : marks_of(classroom, student, in_full, timed)) {
      headings.push_back(std::move(heading));
      row.push_back(std::move(cell));
    }
    if (student == 0) csv.add_row(headings);
    csv.add_row(row);
  }
  return csv.text();
}

std::string details_csv(const Classroom& classroom, char separator) {
  CsvWriter csv(separator);
  Row row{"name", "case", "verdict", "reason", "seconds"};
  if (classroom.suite.rubric) row.emplace_back("score");
  csv.add_row(row);
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
      const CaseResults& each = classroom.cases[index];
      row = {classroom.students[student].name, classroom.case_name(index),
             std::string(name_of(each.marks.of(student).verdict)),
             classroom.explanation(index, student), format_seconds(each.attempts[student].seconds)};
      if (classroom.suite.rubric) row.push_back(format_points(classroom.points(index, student)));
      csv.add_row(row);
    }
  }
  return csv.text();
}

}  // namespace sightline::grader
