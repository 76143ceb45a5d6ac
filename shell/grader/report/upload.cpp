#include "shell/grader/report/upload.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text/phrases.hpp"

namespace sightline::grader {

Upload upload_for(const Classroom& classroom, const Gradebook& gradebook, Matching matching,
                  std::optional<char> separator) {
  const GradebookLayout& layout = gradebook.layout();
  const double max_score = classroom.suite.max_score();
  const double most = gradebook.points_possible().value_or(max_score);
  Upload upload;
  std::map<std::size_t, double> marks;
  std::vector<std::string> silent;
  std::vector<std::string> late;
  std::vector<std::string> locked;
  std::vector<std::string> replaced;
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    const Student& who = classroom.students[student];
    if (who.is_held()) upload.held.push_back(who.name);
    if (who.is_held() || matching.rows[student].empty()) continue;
    for (const std::size_t row : matching.rows[student]) {
      const CsvRow& cells = gradebook.row(row);
      if (cells.under(gradebook.row(layout.header), "Grade can be changed") == "No") {
        locked.push_back(gradebook.name_in(row));
        continue;
      }
      marks[row] = classroom.score(student) * most / max_score;
      const std::string mark = lizards::format_points(marks[row]);
      const std::string_view earlier = cells.cell(layout.marks);
      if (!earlier.empty() && decimal_number(earlier) != decimal_number(mark)) {
        replaced.push_back(
            fmt::format("{} ({} becomes {})", gradebook.name_in(row), earlier, mark));
      }
    }
    if (who.late) late.push_back(who.name);
    if (!who.override &&
        classroom.count_of(lizards::Verdict::Missing, student) == classroom.cases.size()) {
      silent.push_back(who.name);
    }
  }
  upload.text = gradebook.filled(marks, separator);
  upload.column = gradebook.row(layout.header).cell(layout.marks);
  upload.filled = marks.size();

  std::vector<std::string>& lines = upload.summary;
  lines.push_back(fmt::format("{} in the column \"{}\", out of {}", counted(upload.filled, "mark"),
                              upload.column, lizards::format_points(most)));
  if (most != max_score) lines.back() += " (scaled from " + lizards::format_points(max_score) + ")";
  const auto add = [&](const std::string& what, const std::vector<std::string>& names) {
    if (!names.empty()) lines.push_back(fmt::format("{}: {}", what, fmt::join(names, "; ")));
  };
  add("replaces marks that are there (to keep one, give it in the overrides)", replaced);
  add("locked on the site, so left as they were", locked);
  add("held, so left as they were", upload.held);
  add("not matched with any row", matching.not_in_gradebook);
  add(layout.site == Site::Canvas ? "no submission of their own, so left as they were (for a group "
                                    "assignment, give --groups)"
                                  : "no submission, so left as they were",
      matching.no_submission);
  add("excused, so left as they were", matching.excused);
  add("late, and marked with no penalty", late);
  add("given 0 with no answer to any case, so worth a look", silent);
  lines.emplace_back(
      layout.site == Site::Canvas
          ? "Canvas imports every cell of that column, so start from a fresh export each time"
          : "Moodle skips a row that was graded after the worksheet was downloaded, so start from "
            "a "
            "fresh worksheet each time");
  upload.matching = std::move(matching);
  return upload;
}

}  // namespace sightline::grader
