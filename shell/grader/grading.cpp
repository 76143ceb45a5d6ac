#include "shell/grader/grading.hpp"

#include <algorithm>

#include "core/base/csv.hpp"
#include "shell/grader/intake/overrides.hpp"
#include "shell/grader/mark/holds.hpp"
#include "shell/grader/mark/marking.hpp"
#include "shell/grader/mark/roll.hpp"
#include "shell/grader/report/feedback.hpp"
#include "shell/grader/report/writing.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

Intake intake_for(const RunPlan& plan) {
  return {
      .programs = plan.programs,
      .copies = plan.is_sandboxed(),
      .built = !plan.build_command.empty(),
      .is_source =
          [&](const fs::path& file) { return !languages_of(file, plan.languages).empty(); },
      .is_ours =
          [](const fs::path& folder) { return Results::are_in(folder) || holds_feedback(folder); }};
}

void refuse_folder_among_students(const std::string& folder, const std::string& submissions) {
  std::error_code absent;
  if (folder.empty() || !fs::is_directory(submissions, absent)) return;
  if (!is_within(fs::weakly_canonical(fs::absolute(folder), absent), fs::canonical(submissions)))
    return;
  throw Refusal(folder + ": is inside " + submissions +
                ", where every folder is a student; give the output a place of its own");
}

/// What a program must not see, even if it lies among the system's software.
std::vector<fs::path> secrets_of(const Order& order, const Download& download) {
  // The answers often lie beside the cases, whether or not they were named.
  std::vector<fs::path> hidden{order.suite.cases,    fs::path(order.suite.cases) / "..",
                               order.suite.answers,  order.suite.rubric,
                               order.submissions,    order.gradebook,
                               order.groups,         order.outputs.results,
                               order.outputs.marks,  order.outputs.details,
                               order.outputs.upload, order.outputs.feedback};
  // A student's folder may be a link to somewhere else.
  for (const Submission& submission : download.submissions) {
    if (submission.is_own_folder) hidden.push_back(submission.pieces.front().path);
  }
  return hidden;
}

/// Kept for good, a "student" called homework would be replaced by the next one's.
void refuse_one_students_files(const Download& download, const std::string& submissions) {
  for (const Submission& submission : download.submissions) {
    const Student& student = submission.student;
    const std::string& file = submission.pieces.front().name;
    if (student.site != Site::None || file.empty() || !is_course_name(student.name)) continue;
    throw Refusal(
        submissions + ": holds " + file +
        ", so it seems to be one student's work; put that folder inside another, and grade that");
  }
}

void say_who_is_run(std::vector<Student>& students, const Order& order) {
  for (const std::string& name : order.rerun) {
    if (const std::string objection = objection_to_name(name, students); !objection.empty()) {
      throw Refusal("lizards grade: --rerun: " + objection);
    }
    students[students_named(name, students).front()].is_rerun = true;
  }
  const bool is_for_whole_class = std::ranges::none_of(students, &Student::is_in_this_grading);
  for (Student& student : students) {
    student.takes_this_plan =
        is_for_whole_class ? order.plan_is_given : student.is_in_this_grading();
  }
  if (order.plan.runs()) return assign_limits(students, order.limits, is_for_whole_class);
  for (Student& student : students) {
    if (!student.is_absent) student.limits.reset();
  }
}

void apply_overrides(const std::string& path, double max_score, std::vector<Student>& students,
                     const ReadOptions& reading) {
  std::error_code absent;
  if (!fs::exists(path, absent)) return;
  const Overrides overrides = load(path, reading, [&](std::string_view text) {
    return read_overrides(text, students, max_score);
  });
  for (const auto& [student, given] : overrides) students[student].override = given;
}

/// With its header alone, for the teacher to fill in.
void start_overrides(const std::string& path, char separator) {
  if (fs::exists(fs::symlink_status(path))) return;
  CsvWriter csv(separator);
  csv.add_row(std::vector<std::string>{"student", "score", "note"});
  write_file(path, csv.text());
}

/// Warns of what the teacher may not have meant, now that one grading has followed another.
void note_what_has_changed(Classroom& classroom) {
  if (std::string notice = notice_of_unequal_limits(classroom.students); !notice.empty()) {
    classroom.notices.push_back(std::move(notice));
  }
  for (Student& student : classroom.students) {
    if (std::string notice = check_override(student, classroom.suite.max_score());
        !notice.empty()) {
      classroom.notices.push_back(std::move(notice));
    }
  }
}

void mark(Classroom& classroom, const Order& order, const Results* results,
          const RunControl& control) {
  mark_answers(classroom, order.plan, results, order.reading, control);
  settle_fails(classroom, order.solver, results, control);
  hold_doubtful_marks(classroom);
}

}  // namespace

Graded grade(Order order, const RunControl& control) {
  const Outputs& outputs = order.outputs;
  const ReadOptions& reading = order.reading;
  if (order.plan.runs()) require_processes();
  refuse_folder_among_students(outputs.results, order.submissions);
  refuse_folder_among_students(outputs.feedback, order.submissions);
  std::optional<Results> kept;
  Results* results = outputs.results.empty() ? nullptr : &kept.emplace(outputs.results);

  order.suite = look_into_suite(order.suite);
  const Intake intake = intake_for(order.plan);
  const Download download =
      order.submissions.empty() ? Download() : find_submissions(order.submissions, intake, reading);
  Roll roll = call_roll(download.submissions, kept ? kept->students() : std::vector<Student>());
  if (order.submissions.empty() ? roll.students.empty() : download.submissions.empty()) {
    throw Refusal(order.submissions.empty()
                      ? outputs.results + ": holds no class yet, expected SUBMISSIONS"
                      : order.submissions + ": has no students, expected a folder for each");
  }
  if (kept) refuse_one_students_files(download, order.submissions);
  Suite suite = load_suite(order.suite, order.case_overrides, reading);
  say_who_is_run(roll.students, order);
  std::optional<Gradebook> gradebook;
  Matching matching;
  if (!order.gradebook.empty()) {
    gradebook.emplace(order.gradebook, load_bytes(order.gradebook), order.assignment, reading);
    const Groups groups =
        order.groups.empty() ? Groups() : load(order.groups, reading, read_groups);
    matching = match(*gradebook, groups, roll.students);
  }
  if (kept)
    apply_overrides(kept->path_of("overrides.csv"), suite.max_score(), roll.students, reading);
  if (!outputs.feedback.empty()) {
    reserve_feedback(outputs.feedback, roll.students);
    make_folder(outputs.feedback);
  }

  if (kept) {
    kept->open();
    // A first grading keeps its options at once, in case it is killed. A later one may yet be
    // refused, and must then leave them as they were.
    if (std::ranges::all_of(roll.students,
                            [](const Student& each) { return each.work_digest.empty(); }))
      kept->keep(order.options);
    start_overrides(kept->path_of("overrides.csv"), outputs.separator.value_or(','));
  }
  collect_work(roll, intake, results, reading);
  order.plan.sandbox.hidden = secrets_of(order, download);
  Graded graded{.classroom = {std::move(suite), std::move(roll.students)}, .upload = {}};
  Classroom& classroom = graded.classroom;
  classroom.keeps_boards = kept || !outputs.feedback.empty();
  mark(classroom, order, results, control);
  if (kept) {
    if (order.plan.runs()) remember_folders(classroom.students, intake);
    kept->keep(order.options);
    note_what_has_changed(classroom);
    for (const Student& student : classroom.students) kept->keep(student);
  }

  graded.complete = !control.interrupted();
  if (gradebook && graded.complete) {
    graded.upload = upload_for(classroom, *gradebook, std::move(matching), outputs.separator);
  }
  write_reports(graded, order, results);
  return graded;
}

Classroom grade_one(Order order, const RunControl& control) {
  list(order.submissions);  // Refuses a folder that is not there.
  Download download;
  Submission& submission = download.submissions.emplace_back();
  submission.student.name = "submission";
  submission.pieces = {{order.submissions, ""}};
  order.suite = look_into_suite(order.suite);
  Suite suite = load_suite(order.suite, order.case_overrides, order.reading);
  Roll roll = call_roll(download.submissions, {});
  say_who_is_run(roll.students, order);
  collect_work(roll, intake_for(order.plan), nullptr, order.reading);
  order.plan.sandbox.hidden = secrets_of(order, download);
  Classroom classroom(std::move(suite), std::move(roll.students));
  classroom.keeps_boards = true;
  mark(classroom, order, nullptr, control);
  stop_if_interrupted();
  return classroom;
}

}  // namespace sightline::grader
