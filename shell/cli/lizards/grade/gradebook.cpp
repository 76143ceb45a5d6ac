#include "shell/cli/lizards/grade/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"
#include "shell/cli/lizards/grade/folders.hpp"

namespace sightline::cli {
namespace {

using lizards::CsvField;
using lizards::CsvRow;
using lizards::CsvTable;
using lizards::decimal_number;
using Layout = Gradebook::Layout;
using Rows = std::vector<CsvRow>;
using Columns = std::vector<std::size_t>;

std::string joined(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : "; ") + name;
  return text;
}

/// "Homework 1" and "1234" for "Homework 1 (1234)".
std::pair<std::string_view, std::string_view> split_brackets(std::string_view heading) {
  const std::size_t open = heading.rfind(" (");
  if (open == std::string_view::npos || !heading.ends_with(')')) return {heading, ""};
  return {heading.substr(0, open), heading.substr(open + 2, heading.size() - open - 3)};
}

/// The one of `columns` that `assignment` names, or the only one.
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
                                                joined(headings)}));
}

std::optional<Layout> canvas_layout(const Rows& rows, const std::string& assignment,
                                    const std::string& path) {
  const auto header = std::ranges::find_if(
      rows, [](const CsvRow& row) { return row.find("ID") && row.find("Student"); });
  if (header == rows.end()) return std::nullopt;
  Layout layout;
  layout.site = Site::Canvas;
  layout.header = header - rows.begin();
  layout.name = *header->find("Student");
  for (const std::string_view heading : {"ID", "SIS User ID", "SIS Login ID"}) {
    if (const auto column = header->find(heading)) layout.ids.push_back(*column);
  }
  CsvRow possible;
  for (std::size_t row = layout.header + 1; row < rows.size(); ++row) {
    if (rows[row].find("Points Possible")) {
      possible = rows[row];
    } else if (!rows[row].cell(layout.ids.front()).empty()) {
      layout.students.push_back(row);
    }
  }
  // An exported assignment has its number in brackets; one that the teacher added has none yet.
  const std::set<std::string> about_students{"",
                                             "student",
                                             "id",
                                             "section",
                                             "sis user id",
                                             "sis login id",
                                             "integration id",
                                             "root account",
                                             "notes"};
  Columns columns;
  for (std::size_t column = 0; column < header->fields.size(); ++column) {
    const std::string heading = lower_case(std::string(header->cell(column)));
    const bool is_total =
        possible.cell(column).starts_with('(') ||
        std::ranges::any_of(std::array{"current", "final"}, [&](const std::string& word) {
          return heading.ends_with(word + " score") || heading.ends_with(word + " points") ||
                 heading.ends_with(word + " grade");
        });
    if (!about_students.contains(heading) && !is_total) columns.push_back(column);
  }
  layout.marks = pick_column(*header, columns, assignment, path);
  layout.most = possible.cell(layout.marks);
  return layout;
}

/// "501" for "Participant 501", in whatever language.
std::string_view last_digits(std::string_view cell) {
  return cell.substr(cell.find_last_not_of("0123456789") + 1);
}

bool is_participant(const CsvRow& row, std::size_t column) {
  const std::string_view id = last_digits(row.cell(column));
  return !id.empty() && id.size() < row.cell(column).size();
}

/// The headings are in the site's language. But a later one names the grade's in brackets, as in
/// "Last modified (grade)", and the column after it has the same maximum in every row.
Columns moodle_grade_columns(const Rows& rows, const Layout& layout) {
  const CsvRow& header = rows[layout.header];
  if (const auto english = header.find("Grade")) return {*english};
  for (std::size_t column = header.fields.size(); column-- > 0;) {
    const std::string_view inside = split_brackets(header.cell(column)).second;
    if (!inside.empty() && header.find(inside)) return {*header.find(inside)};
  }
  Columns columns;
  for (std::size_t column = layout.name + 1; column + 1 < header.fields.size(); ++column) {
    const std::string_view most = rows[layout.students.front()].cell(column + 1);
    const auto has_it = [&](std::size_t row) { return rows[row].cell(column + 1) == most; };
    if (decimal_number(most) && std::ranges::all_of(layout.students, has_it)) {
      columns.push_back(column);
    }
  }
  return columns;
}

std::optional<Layout> moodle_layout(const Rows& rows, const std::string& assignment,
                                    const std::string& path) {
  const auto is_header = [](const CsvRow& row) {
    return row.find("Identifier") || (row.fields.size() >= 3 && !row.cell(2).empty());
  };
  const auto header = std::ranges::find_if(rows, is_header);
  if (header == rows.end()) return std::nullopt;
  Layout layout;
  layout.site = Site::Moodle;
  layout.header = header - rows.begin();
  layout.ids = {header->find("Identifier").value_or(0)};
  layout.name = header->find("Full name").value_or(layout.ids.front() + 1);
  for (std::size_t row = layout.header + 1; row < rows.size(); ++row) {
    if (is_participant(rows[row], layout.ids.front())) layout.students.push_back(row);
  }
  if (layout.students.empty()) return std::nullopt;

  Columns columns = moodle_grade_columns(rows, layout);
  // A worksheet is for one assignment, so a name that is no heading is that assignment's own.
  const auto named = assignment.empty() ? std::nullopt : header->find(assignment);
  if (named) columns = {*named};
  if (columns.empty()) {
    for (std::size_t column = 1; column < header->fields.size(); ++column)
      columns.push_back(column);
  }
  layout.marks = pick_column(*header, columns, "", path);
  const std::size_t most = header->find("Maximum Grade").value_or(layout.marks + 1);
  layout.most = rows[layout.students.front()].cell(most);
  if (layout.name == layout.marks) layout.name = layout.ids.front();  // Marking is anonymous.
  return layout;
}

std::optional<double> points_possible(const Layout& layout) {
  const auto most = decimal_number(layout.most);
  return most > 0 ? most : std::nullopt;
}

}  // namespace

Gradebook::Gradebook(const std::string& path, const std::string& assignment,
                     const std::vector<Student>& students, const ReadOptions& reading)
    : table_(load(path, reading, lizards::read_csv)) {
  auto layout = canvas_layout(table_.rows, assignment, path);
  if (!layout) layout = moodle_layout(table_.rows, assignment, path);
  if (!layout) {
    throw Refusal(locate(path, {1,
                                "not a gradebook, expected Canvas's columns Student and ID, or "
                                "Moodle's Identifier with cells such as \"Participant 501\""}));
  }
  layout_ = std::move(*layout);
  for (const Student& student : students) {
    if (student.site == Site::None || student.site == layout_.site) continue;
    throw Refusal(fmt::format("{}: is from {}, but the submissions are from {}", path,
                              name_of(layout_.site), name_of(student.site)));
  }
  match(students);
  if (matching_.filled == 0 && matching_.excused.empty()) {
    throw Refusal(path + ": no row has the id of any student, such as " +
                  matching_.not_in_gradebook.front() +
                  "; expected the site's own download, or folders that are named by id");
  }
}

void Gradebook::match(const std::vector<Student>& students) {
  const Rows& rows = table_.rows;
  const auto id_in = [&](std::size_t row, std::size_t column) {
    const std::string_view cell = rows[row].cell(column);
    if (layout_.site == Site::Moodle) return std::string(last_digits(cell));
    // A spreadsheet may have made 1001.0 of it.
    const auto number = column == layout_.ids.front() ? whole_number(cell) : std::nullopt;
    return number ? std::to_string(*number) : std::string(cell);
  };
  const auto describe = [&](std::size_t row) {
    return fmt::format("{} ({})", rows[row].cell(layout_.name), id_in(row, layout_.ids.front()));
  };
  matching_.column = rows[layout_.header].cell(layout_.marks);
  std::set<std::size_t> taken;
  for (const Student& student : students) {
    // A folder that the teacher named may have any of the ids for its name.
    const bool by_name = student.id.empty();
    const auto is_theirs = [&](std::size_t row) {
      return by_name ? std::ranges::any_of(
                           layout_.ids,
                           [&](std::size_t column) { return id_in(row, column) == student.name; })
                     : id_in(row, layout_.ids.front()) == student.id;
    };
    const auto row = std::ranges::find_if(layout_.students, is_theirs);
    row_of_.emplace_back();
    if (row == layout_.students.end()) {
      matching_.not_in_gradebook.push_back(by_name ? student.name
                                                   : student.name + " (" + student.id + ")");
    } else if (!taken.insert(*row).second) {
      throw Refusal(student.name + ": is a second submission for " + describe(*row) +
                    " in the gradebook; move one of the two away");
    } else if (equals_ignoring_case(rows[*row].cell(layout_.marks), "EX")) {
      matching_.excused.push_back(describe(*row));
    } else {
      row_of_.back() = *row;
      ++matching_.filled;
    }
  }
  for (const std::size_t row : layout_.students) {
    if (!taken.contains(row)) matching_.no_submission.push_back(describe(row));
  }
}

std::string Gradebook::filled(const Classroom& classroom, std::optional<char> separator) const {
  const double most = points_possible(layout_).value_or(classroom.max_score());
  const std::size_t point = layout_.most.find_last_of(".,");
  const char decimal_mark = point == std::string::npos ? '.' : layout_.most[point];
  CsvTable table = table_;
  table.separator = separator.value_or(table.separator);
  for (std::size_t student = 0; student < row_of_.size(); ++student) {
    if (!row_of_[student]) continue;
    std::vector<CsvField>& fields = table.rows[*row_of_[student]].fields;
    if (fields.size() <= layout_.marks) fields.resize(layout_.marks + 1);
    std::string& mark = fields[layout_.marks].text;
    mark = lizards::format_points(classroom.score(student) * most / classroom.max_score());
    std::ranges::replace(mark, '.', decimal_mark);
  }
  return rewrite_csv(table);
}

std::vector<std::string> Gradebook::account(const Classroom& classroom) const {
  const double most = points_possible(layout_).value_or(classroom.max_score());
  std::vector<std::string> lines{fmt::format("{} in the column \"{}\", out of {}",
                                             counted(matching_.filled, "mark"), matching_.column,
                                             lizards::format_points(most))};
  if (most != classroom.max_score()) {
    lines.back() += " (scaled from " + lizards::format_points(classroom.max_score()) + ")";
  }
  const auto add = [&](const std::string& what, const std::vector<std::string>& names) {
    if (!names.empty()) lines.push_back(what + ": " + joined(names));
  };
  add("not matched, since no row has their id", matching_.not_in_gradebook);
  add("no submission, so left as they were", matching_.no_submission);
  add("excused, so left as they were", matching_.excused);
  std::vector<std::string> undecided;
  for (std::size_t student = 0; student < row_of_.size(); ++student) {
    const auto is_open = [&](const Case& each) {
      return each.marks.of(student).verdict == lizards::Verdict::Undecided;
    };
    if (row_of_[student] && std::ranges::any_of(classroom.cases, is_open)) {
      undecided.push_back(classroom.students[student].name);
    }
  }
  add("warning: undecided answers earned nothing, so these marks may be too low", undecided);
  return lines;
}

}  // namespace sightline::cli
