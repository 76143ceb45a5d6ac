#include "shell/grader/intake/gradebook_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {
namespace {

using Layout = GradebookLayout;
using CsvRows = std::vector<CsvRow>;
using Columns = std::vector<std::size_t>;

/// Splits a heading such as "Homework 1 (1234)" into "Homework 1" and "1234".
std::pair<std::string_view, std::string_view> split_brackets(std::string_view heading) {
  const std::size_t open = heading.rfind(" (");
  if (open == std::string_view::npos || !heading.ends_with(')')) return {heading, ""};
  return {heading.substr(0, open), heading.substr(open + 2, heading.size() - open - 3)};
}

/// The column for the marks: the one of `columns` whose heading `assignment` names, or the only one
/// if `assignment` is empty. Throws `Refusal` unless exactly one fits.
std::size_t pick_column(const CsvRow& header, const Columns& columns, const std::string& assignment,
                        const std::string& path) {
  Columns named;
  std::vector<std::string> headings;
  for (const std::size_t column : columns) {
    const auto [title, number] = split_brackets(header.cell(column));
    if (!assignment.empty() && equals_ignoring_case(header.cell(column), assignment)) return column;
    if (assignment.empty() || equals_ignoring_case(title, assignment) || number == assignment) {
      named.push_back(column);
    }
    headings.emplace_back(header.cell(column));
  }
  if (named.size() == 1) return named.front();
  const std::string trouble =
      columns.empty() ? "no column is for an assignment; make one on the site, and export again"
      : assignment.empty() ? "several columns could take the marks"
                           : excerpt(assignment) + " does not name one column";
  throw Refusal(locate(
      path, {header.line, columns.empty() ? trouble
                                          : trouble + ", expected --assignment with one of: " +
                                                fmt::to_string(fmt::join(headings, "; "))}));
}

/// Sets `layout.most` to the assignment's maximum points. Throws `Refusal` if the cell holds
/// anything but a number, since marks scaled to the wrong total would look right.
void read_points(const CsvRow& row, std::size_t column, const std::string& path, Layout& layout) {
  layout.most = row.cell(column);
  if (layout.most.empty() || decimal_number(layout.most)) return;
  throw Refusal(locate(path, {row.line, "the assignment's points are " + excerpt(layout.most) +
                                            ", expected a number"}));
}

std::optional<Layout> canvas_layout(const CsvRows& rows, const std::string& assignment,
                                    const std::string& path) {
  const auto header = std::ranges::find_if(rows, [](const CsvRow& row) {
    return row.find("ID") &&
           (row.find("Student") || (row.find("LastName") && row.find("FirstName")));
  });
  if (header == rows.end()) return std::nullopt;
  Layout layout;
  layout.site = Site::Canvas;
  layout.header = header - rows.begin();
  for (const std::string_view heading : {"Student", "LastName", "FirstName"}) {
    if (const auto column = header->find(heading)) layout.names.push_back(*column);
  }
  for (const std::string_view heading : {"ID", "SIS User ID", "SIS Login ID"}) {
    if (const auto column = header->find(heading)) layout.ids.push_back(*column);
  }
  CsvRow possible;
  for (std::size_t row = layout.header + 1; row < rows.size(); ++row) {
    if (!rows[row].cell(layout.ids.front()).empty()) layout.students.push_back(row);
    // The "Points Possible" row is also known by having numbers and coming before the first
    // student, since its label may be in the site's language.
    const auto is_points = [](const CsvField& field) {
      return decimal_number(field.text).has_value();
    };
    if (rows[row].find("Points Possible") ||
        (layout.students.empty() && std::ranges::any_of(rows[row].fields, is_points))) {
      possible = rows[row];
    }
  }
  // The headings of the columns that say who a student is. Any other column, except notes and
  // totals, may be an assignment: one that the teacher added by hand has no id in brackets to know
  // it by.
  const std::set<std::string> identity{"student",      "lastname",       "firstname",
                                       "id",           "section",        "sis user id",
                                       "sis login id", "integration id", "root account"};
  Columns columns;
  for (std::size_t column = 0; column < header->fields.size(); ++column) {
    const std::string heading = lower_case(std::string(header->cell(column)));
    const bool is_total =
        possible.cell(column).starts_with('(') ||
        std::ranges::any_of(std::array{"current", "final"}, [&](const std::string& word) {
          return heading.ends_with(word + " score") || heading.ends_with(word + " points") ||
                 heading.ends_with(word + " grade");
        });
    if (identity.contains(heading)) {
      layout.uploaded.push_back(column);
    } else if (!heading.empty() && heading != "notes" && !is_total) {
      columns.push_back(column);
    }
  }
  layout.marks = pick_column(*header, columns, assignment, path);
  // Canvas imports every cell that differs from its own, so another assignment's column would undo
  // whatever was graded there since the export.
  layout.uploaded.push_back(layout.marks);
  read_points(possible, layout.marks, path, layout);
  return layout;
}

bool is_participant(const CsvRow& row, std::size_t column) {
  const std::string_view id = last_digits(row.cell(column));
  return !id.empty() && id.size() < row.cell(column).size();
}

/// The columns that could be a Moodle worksheet's Grade, whose heading is in the site's language.
/// If none is headed "Grade", it is the one that another heading names in brackets, as "Last
/// modified (grade)" does. Failing that, it is any whose next column, the maximum grade, has the
/// same number in every row.
Columns moodle_grade_columns(const CsvRows& rows, const Layout& layout) {
  const CsvRow& header = rows[layout.header];
  if (const auto english = header.find("Grade")) return {*english};
  for (std::size_t column = header.fields.size(); column-- > 0;) {
    const std::string_view inside = split_brackets(header.cell(column)).second;
    if (!inside.empty() && header.find(inside)) return {*header.find(inside)};
  }
  Columns columns;
  for (std::size_t column = layout.ids.front() + 2; column + 1 < header.fields.size(); ++column) {
    const std::string_view most = rows[layout.students.front()].cell(column + 1);
    const auto has_it = [&](std::size_t row) { return rows[row].cell(column + 1) == most; };
    if (decimal_number(most) && std::ranges::all_of(layout.students, has_it)) {
      columns.push_back(column);
    }
  }
  return columns;
}

std::optional<Layout> moodle_layout(const CsvRows& rows, const std::string& assignment,
                                    const std::string& path) {
  auto header = std::ranges::find_if(
      rows, [](const CsvRow& row) { return row.find("Identifier").has_value(); });
  if (header == rows.end()) {
    header = std::ranges::find_if(rows, [](const CsvRow& row) { return !row.cell(2).empty(); });
  }
  if (header == rows.end()) return std::nullopt;
  Layout layout;
  layout.site = Site::Moodle;
  layout.header = header - rows.begin();
  layout.ids = {header->find("Identifier").value_or(0)};
  for (std::size_t row = layout.header + 1; row < rows.size(); ++row) {
    if (is_participant(rows[row], layout.ids.front())) layout.students.push_back(row);
  }
  if (layout.students.empty()) return std::nullopt;

  Columns columns = moodle_grade_columns(rows, layout);
  // A Moodle worksheet is for one assignment, so an --assignment that matches no heading is taken
  // for that assignment's name, and ignored.
  const auto named = assignment.empty() ? std::nullopt : header->find(assignment);
  if (named) columns = {*named};
  if (columns.empty()) {
    for (std::size_t column = 1; column < header->fields.size(); ++column)
      columns.push_back(column);
  }
  layout.marks = pick_column(*header, columns, "", path);
  const CsvRow& first = rows[layout.students.front()];
  // Moodle can grade on a scale of words instead of points. In any language, the cell after the
  // grade then lists those words, one a line.
  if (header->find("Scale") || first.cell(layout.marks + 1).find('\n') != std::string_view::npos) {
    throw Refusal(
        locate(path, {header->line,
                      "the assignment is marked on a Scale of words, and Moodle would skip "
                      "every number; set its grade type to Point, and download it again"}));
  }
  if (const auto most = header->find("Maximum Grade")) {
    read_points(first, *most, path, layout);
  } else if (decimal_number(first.cell(layout.marks + 1))) {
    layout.most = first.cell(layout.marks + 1);
  }
  layout.status = header->find("Status");
  layout.group = header->find("Group");
  // The name follows the identifier, unless marking is anonymous.
  const std::size_t name = header->find("Full name").value_or(layout.ids.front() + 1);
  if (name != layout.marks && name != layout.status) layout.names = {name};
  for (std::size_t column = 0; column < header->fields.size(); ++column) {
    layout.uploaded.push_back(column);
  }
  return layout;
}

}  // namespace

std::string_view last_digits(std::string_view cell) {
  return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

GradebookLayout find_layout(const CsvRows& rows, const std::string& assignment,
                            const std::string& path) {
  auto layout = canvas_layout(rows, assignment, path);
  if (!layout) layout = moodle_layout(rows, assignment, path);
  if (layout) return std::move(*layout);
  throw Refusal(locate(path, {1,
                              "not a gradebook, expected Canvas's columns Student and ID, or "
                              "Moodle's Identifier with cells such as \"Participant 501\""}));
}

}  // namespace sightline::grader
