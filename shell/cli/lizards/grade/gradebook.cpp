#include "shell/cli/lizards/grade/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"

namespace sightline::cli {
namespace {

std::optional<double> points_possible(const GradebookLayout& layout) {
  const auto most = lizards::decimal_number(layout.most);
  return most > 0 ? most : std::nullopt;
}

}  // namespace

Gradebook::Gradebook(const std::string& path, const std::string& assignment,
                     const std::vector<Student>& students, const ReadOptions& reading)
    : table_(load(path, reading, lizards::read_csv)),
      layout_(find_layout(table_.rows, assignment, path)) {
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
  const auto& rows = table_.rows;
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
  lizards::CsvTable table = table_;
  table.separator = separator.value_or(table.separator);
  for (std::size_t student = 0; student < row_of_.size(); ++student) {
    if (!row_of_[student]) continue;
    auto& fields = table.rows[*row_of_[student]].fields;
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
    if (!names.empty()) lines.push_back(fmt::format("{}: {}", what, fmt::join(names, "; ")));
  };
  add("not matched, since no row has their id", matching_.not_in_gradebook);
  add("no submission, so left as they were", matching_.no_submission);
  add("excused, so left as they were", matching_.excused);
  const auto marked_with = [&](auto quantifier, lizards::Verdict verdict) {
    std::vector<std::string> names;
    for (std::size_t student = 0; student < row_of_.size(); ++student) {
      const auto has_it = [&](const Case& each) {
        return each.marks.of(student).verdict == verdict;
      };
      if (row_of_[student] && quantifier(classroom.cases, has_it)) {
        names.push_back(classroom.students[student].name);
      }
    }
    return names;
  };
  add("given 0 with no answer to any case, so worth a look",
      marked_with(std::ranges::all_of, lizards::Verdict::Missing));
  add("warning: undecided answers earned nothing, so these marks may be too low",
      marked_with(std::ranges::any_of, lizards::Verdict::Undecided));
  return lines;
}

}  // namespace sightline::cli
