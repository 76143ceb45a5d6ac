#include "shell/grader/intake/matching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/intake/names.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

using RowIndices = std::vector<std::size_t>;

std::string describe(const Student& student) {
  return student.id.empty() ? student.name : student.name_on_site + " (" + student.id + ")";
}

bool is_anonymous(const Student& student) {
  return student.site == Site::Canvas && student.name_on_site == "anon_" + student.id;
}

class Matcher {
 public:
  Matcher(const Gradebook& gradebook, const Groups& groups)
      : book_(gradebook), layout_(gradebook.layout()), groups_(groups) {
    find_teams();
    for (const std::size_t row : layout_.students) {
      by_id_.emplace(book_.id_in(row), row);
      for (const std::size_t column : layout_.ids)
        by_any_id_.emplace(book_.id_in(row, column), row);
    }
  }

  std::string describe_row(std::size_t row) const {
    return fmt::format("{} ({})", book_.name_in(row), book_.id_in(row));
  }

  /// The rows that the submission's id or name leads to. Holds the student's mark for the teacher
  /// if the id fits a row and the name does not.
  RowIndices own_rows(Student& student) const {
    const std::string& name = student.name_on_site;
    if (student.site == Site::None) {
      // A folder that the teacher made may be named by any of the student's ids, or by their name.
      const RowIndices by_any_id = row_with(by_any_id_, student.name);
      return by_any_id.empty() ? only_row_named(name) : by_any_id;
    }
    if (student.has_no_work) return row_with(by_id_, student.id);
    if (RowIndices team = team_named(name); !team.empty()) return team;
    RowIndices by_id = row_with(by_id_, student.id);
    if (by_id.empty() || has_name(by_id.front(), name)) return by_id;
    student.holds.push_back(
        {fmt::format("the id {} is {}'s in the gradebook, but the files are named for {}{}",
                     student.id, book_.name_in(by_id.front()), excerpt(name),
                     student.site == Site::Canvas ? "; for a group assignment, give --groups" : ""),
         "", true});
    // Canvas's id is always a person's, so the row is kept for the teacher to confirm by an
    // override. Moodle's may be a group's, so no row is matched.
    return student.site == Site::Canvas ? by_id : RowIndices();
  }

  /// The name of the Canvas group that the person in `row` belongs to, if the submission seems to
  /// be that group's because its files are not named for that person. Otherwise empty.
  std::string group_behind(const Student& student, std::size_t row) const {
    return could_be_same_person(student.name_on_site, book_.name_in(row)) ? "" : group_of(row);
  }

  /// The rows of the others in the Canvas group of the student in `row`.
  RowIndices teammates_of(std::size_t row) const {
    const std::string group = group_of(row);
    RowIndices others;
    std::ranges::copy_if(layout_.students, std::back_inserter(others), [&](std::size_t other) {
      return !group.empty() && other != row && group_of(other) == group;
    });
    return others;
  }

 private:
  using Index = std::map<std::string, std::size_t>;

  static RowIndices row_with(const Index& index, const std::string& id) {
    const auto found = index.find(id);
    return found == index.end() || id.empty() ? RowIndices() : RowIndices{found->second};
  }

  std::string group_of(std::size_t row) const {
    const auto found = groups_.empty() ? groups_.end() : groups_.find(book_.id_in(row));
    return found == groups_.end() ? "" : found->second;
  }

  bool has_name(std::size_t row, const std::string& name) const {
    // Under anonymous marking, Moodle's folder has "Participant" for a name, so the folder's name
    // and id are compared with the row's identifier, such as "Participant 501".
    const std::string_view identifier = book_.row(row).cell(layout_.ids.front());
    if (layout_.site == Site::Moodle &&
        letters_and_digits(name + book_.id_in(row)) == letters_and_digits(identifier)) {
      return true;
    }
    const std::string group = group_of(row);
    return could_be_same_person(name, book_.name_in(row)) ||
           (!group.empty() && could_be_same_person(name, group));
  }

  RowIndices only_row_named(const std::string& name) const {
    RowIndices rows;
    std::ranges::copy_if(layout_.students, std::back_inserter(rows),
                         [&](std::size_t row) { return is_same_name(name, book_.name_in(row)); });
    return rows.size() == 1 ? rows : RowIndices();
  }

  /// The members of the Moodle team that has this name. Moodle drops some punctuation from a
  /// folder's name, so punctuation is ignored, unless two teams' names differ in nothing else.
  RowIndices team_named(const std::string& name) const {
    const auto [first, last] = teams_.equal_range(letters_and_digits(name));
    if (first != last && std::next(first) == last) return first->second.members;
    const auto exact =
        std::find_if(first, last, [&](const auto& team) { return team.second.name == name; });
    return exact == last ? RowIndices() : exact->second.members;
  }

  void find_teams() {
    // In another language the Group column has another heading, but it still comes just before the
    // marks. If that column is something else, no folder's name will match its cells.
    const bool may_have_teams = layout_.group || layout_.marks > layout_.ids.front() + 2;
    if (layout_.site != Site::Moodle || !may_have_teams) return;
    std::map<std::string, RowIndices> members;
    for (const std::size_t row : layout_.students) {
      members[std::string(book_.row(row).cell(layout_.group.value_or(layout_.marks - 1)))]
          .push_back(row);
    }
    for (auto& [name, rows] : members) {
      if (!letters_and_digits(name).empty())
        teams_.emplace(letters_and_digits(name), Team{name, std::move(rows)});
    }
  }

  struct Team {
    std::string name;
    RowIndices members;
  };

  const Gradebook& book_;
  const GradebookLayout& layout_;
  const Groups& groups_;
  Index by_id_;
  Index by_any_id_;
  /// Moodle's teams, keyed by `letters_and_digits` of their names.
  std::multimap<std::string, Team> teams_;
};

/// Reads Moodle's Status cell: sets `student.late`, or holds the mark for the teacher if the work
/// is a draft. In English the cell says "Draft (not submitted)" or "Submitted for grading - 2 hours
/// late".
void read_status(std::string_view cell, Student& student) {
  const std::string status = lower_case(std::string(cell));
  student.late = student.late || (status + ' ').find(" late ") != std::string::npos;
  if (status.starts_with("draft")) {
    student.holds.push_back(
        {"the worksheet says that it is a draft, which was never submitted", "", true});
  }
}

/// Holds the marks of a Canvas group that has two submissions, for the teacher to choose one. That
/// happens when a group hands in again through another member, under that member's id.
void hold_groups_with_two_submissions(const Matcher& matcher, const Matching& matching,
                                      std::vector<Student>& students) {
  std::map<std::string, std::vector<Student*>> by_group;
  for (std::size_t index = 0; index < students.size(); ++index) {
    const RowIndices& rows = matching.rows[index];
    if (students[index].site != Site::Canvas || students[index].has_no_work || rows.empty())
      continue;
    by_group[matcher.group_behind(students[index], rows.front())].push_back(&students[index]);
  }
  for (const auto& [group, submissions] : by_group) {
    if (group.empty() || submissions.size() < 2) continue;
    for (Student* student : submissions) {
      student->holds.push_back(
          {fmt::format("the group {} has two submissions, {} and {}; remove the earlier one",
                       excerpt(group), submissions[0]->file_name, submissions[1]->file_name),
           "", true});
    }
  }
}

Student student_without_work(const Gradebook& gradebook, std::size_t row) {
  Student student;
  student.site = gradebook.layout().site;
  student.id = gradebook.id_in(row);
  student.name_on_site = gradebook.name_in(row);
  student.name = student.name_on_site.empty() ? student.id : student.name_on_site;
  student.is_absent = student.has_no_work = true;
  return student;
}

void refuse_other_site(const Gradebook& gradebook, const std::vector<Student>& students) {
  const Site site = gradebook.layout().site;
  for (const Student& student : students) {
    if (student.site == Site::None || student.site == site) continue;
    throw Refusal(fmt::format("{}: is from {}, but the submissions are from {}", gradebook.path(),
                              name_of(site), name_of(student.site)));
  }
}

[[noreturn]] void refuse_no_match(const Gradebook& gradebook, const Student& first) {
  if (is_anonymous(first)) {
    throw Refusal(
        gradebook.path() +
        ": the assignment is graded anonymously, and Canvas's export has no anonymous ids; "
        "grade without --gradebook, or turn anonymous grading off and download again");
  }
  throw Refusal(gradebook.path() + ": no row has the id of any student, such as " +
                describe(first) +
                "; expected the site's own download, or folders that are named by id");
}

}  // namespace

Parsed<Groups> read_groups(std::string_view text) {
  const Parsed<HeadedTable> table =
      read_headed_csv(text, {"canvas_user_id", "group_name"},
                      "not a group roster, expected the columns canvas_user_id and group_name");
  if (!table.value) return {.value = {}, .error = table.error, .warnings = {}};
  const CsvRow& header = table.value->header();
  Groups groups;
  for (const CsvRow& row : table.value->body()) {
    if (const auto id = whole_number(row.under(header, "canvas_user_id"))) {
      groups[std::to_string(*id)] = row.under(header, "group_name");
    }
  }
  return {.value = std::move(groups), .error = {}, .warnings = {}};
}

Matching match(const Gradebook& gradebook, const Groups& groups, std::vector<Student>& students) {
  refuse_other_site(gradebook, students);
  const GradebookLayout& layout = gradebook.layout();
  const Matcher matcher(gradebook, groups);
  Matching matching;
  std::set<std::size_t> rows_with_work;
  for (Student& student : students) {
    std::erase_if(student.holds, [](const Hold& hold) { return hold.from_gradebook; });
    const RowIndices& rows = matching.rows.emplace_back(matcher.own_rows(student));
    if (!student.has_no_work) rows_with_work.insert(rows.begin(), rows.end());
  }
  std::map<std::size_t, const Student*> owners;
  for (std::size_t index = 0; index < students.size(); ++index) {
    Student& student = students[index];
    RowIndices& rows = matching.rows[index];
    if (student.has_no_work && !rows.empty() && rows_with_work.contains(rows.front())) {
      matching.now_with_work.push_back(student.id);
      rows.clear();
      continue;
    }
    if (rows.empty()) matching.not_in_gradebook.push_back(describe(student));
    for (const std::size_t row : rows) {
      if (owners.emplace(row, &student).second) continue;
      const Student& kept = student.is_absent ? student : *owners[row];
      throw Refusal(fmt::format("{}: is a second submission for {} in the gradebook, beside {}; {}",
                                student.name, matcher.describe_row(row), owners[row]->name,
                                kept.is_absent ? "to drop the earlier work, remove runs/" +
                                                     kept.file_name + " from the results"
                                               : "move one of the two away"));
    }
    if (!rows.empty() && layout.status)
      read_status(gradebook.row(rows.front()).cell(*layout.status), student);
  }
  if (owners.empty() && std::ranges::none_of(students, &Student::is_held)) {
    refuse_no_match(gradebook, students.front());
  }
  hold_groups_with_two_submissions(matcher, matching, students);
  // Gives a group's mark to its other members. This comes after every student has their own row,
  // since a member who handed in alone keeps their own mark.
  for (std::size_t index = 0; index < students.size(); ++index) {
    RowIndices& rows = matching.rows[index];
    const bool is_shared = !rows.empty() && !students[index].has_no_work;
    for (const std::size_t row : is_shared ? matcher.teammates_of(rows.front()) : RowIndices()) {
      if (owners.emplace(row, &students[index]).second) rows.push_back(row);
    }
    std::erase_if(rows, [&](std::size_t row) {
      const bool is_excused = equals_ignoring_case(gradebook.row(row).cell(layout.marks), "EX");
      if (is_excused) matching.excused.push_back(matcher.describe_row(row));
      return is_excused;
    });
  }
  for (const std::size_t row : layout.students) {
    if (owners.contains(row)) continue;
    matching.no_submission.push_back(matcher.describe_row(row));
    matching.without_work.push_back(student_without_work(gradebook, row));
  }
  return matching;
}

}  // namespace sightline::grader
