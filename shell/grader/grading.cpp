#include "shell/grader/grading.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "core/text/csv.hpp"
#include "shell/grader/intake/overrides.hpp"
#include "shell/grader/mark/holds.hpp"
#include "shell/grader/mark/marking.hpp"
#include "shell/grader/mark/planner.hpp"
#include "shell/grader/mark/roster.hpp"
#include "shell/grader/report/feedback.hpp"
#include "shell/grader/report/writing.hpp"
#include "shell/grader/run/programs.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

Download find_download(const GradingRequest& request, const RunPlan& plan) {
  if (request.submissions.empty()) return {};
  IntakeOptions intake = intake_for(plan);
  intake.is_ours = [](const fs::path& folder) {
    return Results::are_in(folder) || holds_feedback(folder);
  };
  return find_submissions(request.submissions, intake, request.reading);
}

/// Resolves `paths` to the suite's cases, answers and rubric, and notes in `options` a rubric that
/// was found in the suite's folder. If the previous grading was given such a folder, and this one
/// only its `cases` subfolder, the whole suite is still used. Returns a warning if the previous
/// grading had such a rubric and this one has none, and otherwise an empty string.
std::string find_suite(SuitePaths& paths, ClassOptions& options) {
  const fs::path earlier = std::exchange(options.suite_rubric, {});
  const bool names_rubric = !paths.rubric.empty();
  const fs::path suite = earlier.has_parent_path() ? earlier.parent_path() : ".";
  std::error_code absent;
  if (!names_rubric && fs::exists(earlier, absent) &&
      fs::equivalent(paths.cases, suite / "cases", absent)) {
    tell(paths.cases + ": as before, with the rubric and the answers of " + suite.string());
    paths.cases = suite.string();
  }
  paths = resolve_suite_paths(paths);
  if (!names_rubric) options.suite_rubric = paths.rubric;
  if (earlier.empty() || !paths.rubric.empty()) return "";
  return "the last grading had the rubric " + earlier.generic_string() +
         ", and this one has none, so each case is one point";
}

void refuse_folder_among_students(const std::string& folder, const std::string& submissions) {
  std::error_code absent;
  if (folder.empty() || !fs::is_directory(submissions, absent)) return;
  if (!is_within(fs::weakly_canonical(fs::absolute(folder), absent), fs::canonical(submissions)))
    return;
  throw Refusal(folder + ": is inside " + submissions +
                ", where every folder is a student; give the output a place of its own");
}

/// The files and folders that the sandbox must hide, even if they lie among the system's software.
std::vector<fs::path> paths_to_hide(const GradingRequest& request, const Download& download) {
  // The answers often lie beside the cases, whether or not they were named.
  std::vector<fs::path> hidden{request.suite.cases,    fs::path(request.suite.cases) / "..",
                               request.suite.answers,  request.suite.rubric,
                               request.submissions,    request.gradebook,
                               request.groups,         request.outputs.results,
                               request.outputs.marks,  request.outputs.details,
                               request.outputs.upload, request.outputs.feedback};
  // A student's folder may be a link to somewhere else.
  for (const Submission& submission : download.submissions) {
    if (submission.is_own_folder) hidden.push_back(submission.pieces.front().path);
  }
  return hidden;
}

/// Refuses a folder of submissions that is really one student's own folder. Its homework.py would
/// be stored as a student called "homework", and be replaced by the next such folder's.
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

void flag_reruns(std::vector<Student>& students, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (const std::string objection = objection_to_name(name, students); !objection.empty()) {
      throw Refusal("lizards grade: --rerun: " + objection);
    }
    Student& student = students[students_named(name, students).front()];
    if (student.has_no_work) {
      throw Refusal("lizards grade: --rerun: " + student.name + " handed in nothing");
    }
    student.is_rerun = true;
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

/// Writes an overrides.csv that has only its header, for the teacher to fill in, unless there is
/// one.
void start_overrides(const std::string& path, char separator) {
  if (fs::exists(fs::symlink_status(path))) return;
  CsvWriter csv(separator);
  csv.add_row(std::vector<std::string>{"student", "score", "note"});
  write_file(path, csv.text());
}

/// Sets the class's warnings about what earlier gradings left behind: students with options of
/// their own, a rubric that was dropped, and overrides that may be out of date.
void add_notices(Classroom& classroom, const Planner& planner, std::string about_rubric) {
  std::vector<std::string>& notices = classroom.notices;
  notices = planner.notices_of_exceptions(classroom.students);
  notices.push_back(std::move(about_rubric));
  for (Student& student : classroom.students) {
    if (student.has_outdated_submission) {
      notices.push_back(student.name + "'s files here were replaced by later work, which stands");
    }
    notices.push_back(check_override(student, classroom.suite.max_score()));
  }
  std::erase(notices, "");
}

/// Sets each student's `reported_mark`, and returns the changes, each as "ann 24 -> 18".
std::vector<std::string> update_reported_marks(Classroom& classroom) {
  std::vector<std::string> changes;
  for (std::size_t index = 0; index < classroom.students.size(); ++index) {
    Student& student = classroom.students[index];
    const std::string mark =
        student.is_held() ? "held" : lizards::format_points(classroom.score(index));
    const std::string earlier = std::exchange(student.reported_mark, mark);
    if (!earlier.empty() && earlier != mark) {
      changes.push_back(student.name + ' ' + earlier + " -> " + mark);
    }
  }
  return changes;
}

void mark(Classroom& classroom, const GradingRequest& request, const RunEnvironment& environment,
          const Results* results, const RunControl& control) {
  mark_answers(classroom, environment, results, request.reading, control);
  settle_fails(classroom, request.solver, results, control);
  hold_doubtful_marks(classroom);
}

/// One call of `grade`. The constructor reads and checks, and stores nothing, so that a command
/// that it refuses leaves the results as they were.
class Grading {
 public:
  Grading(GradingRequest request, const RunControl& control)
      : request_(std::move(request)),
        control_(control),
        results_(open_results(request_)),
        options_(results_ ? Results::options_in(request_.outputs.results) : ClassOptions()),
        planner_(options_.running, request_.running, request_.isolation, request_.reading) {
    if (request_.running.over(options_.running).runs()) require_system_for_grading_programs();
    std::vector<Student> earlier = results_ ? results_->students() : std::vector<Student>();
    is_first_ = earlier.empty();
    // The first grading can check its options now. In a later one they combine with each student's
    // stored options, so `assign_plans` checks them.
    if (is_first_) planner_.check_given_options(options_.running);
    about_rubric_ = find_suite(request_.suite, options_);
    read_class(std::move(earlier));
    suite_ = load_suite(request_.suite, request_.case_overrides, request_.reading);
    flag_reruns(roster_.students, request_.rerun);
    planner_.assign_plans(roster_.students);
    read_gradebook_and_overrides();
    environment_ = {request_.jobs, paths_to_hide(request_, download_)};
    if (!request_.outputs.feedback.empty())
      reserve_feedback(request_.outputs.feedback, roster_.students);
    if (!results_) return;
    results_->searches();  // Refuses a damaged file now, and not after the runs.
    check_plans(roster_.students, environment_, control_);
  }

  Graded run() && {
    const Outputs& outputs = request_.outputs;
    if (!outputs.feedback.empty()) make_folder(outputs.feedback);
    if (results_) results_->open();
    collect_work(roster_, results_.get(), request_.reading);
    planner_.record_plans(roster_.students);
    if (results_) store_before_runs();

    Graded graded{.classroom = {std::move(suite_), std::move(roster_.students)}, .upload = {}};
    Classroom& classroom = graded.classroom;
    classroom.keeps_boards = results_ || !outputs.feedback.empty();
    mark(classroom, request_, environment_, results_.get(), control_);
    graded.complete = !control_.interrupted();
    if (results_) store_after_runs(graded);
    if (gradebook_ && graded.complete) {
      graded.upload = upload_for(classroom, *gradebook_, std::move(matching_), outputs.separator);
    }
    write_reports(graded, request_, results_.get());
    return graded;
  }

 private:
  /// The folder of results that --out names, or null if there is no --out.
  static std::unique_ptr<Results> open_results(const GradingRequest& request) {
    refuse_folder_among_students(request.outputs.results, request.submissions);
    refuse_folder_among_students(request.outputs.feedback, request.submissions);
    if (request.outputs.results.empty()) return nullptr;
    return std::make_unique<Results>(request.outputs.results);
  }

  void read_class(std::vector<Student> earlier) {
    download_ = find_download(request_, planner_.plan_for_newcomers());
    if (request_.submissions.empty() && is_first_) {
      throw Refusal(request_.outputs.results + ": holds no class yet, expected SUBMISSIONS");
    }
    if (!request_.submissions.empty() && download_.submissions.empty()) {
      throw Refusal(request_.submissions + ": has no students, expected a folder for each");
    }
    roster_ = make_roster(download_.submissions, std::move(earlier), request_.submissions,
                          request_.earlier_work);
    if (results_) refuse_one_students_files(download_, request_.submissions);
  }

  void read_gradebook_and_overrides() {
    const ReadOptions& reading = request_.reading;
    Groups groups;
    if (!request_.gradebook.empty()) {
      gradebook_.emplace(request_.gradebook, load_bytes(request_.gradebook), request_.assignment,
                         reading);
      if (!request_.groups.empty()) groups = load(request_.groups, reading, read_groups);
      matching_ = match(*gradebook_, groups, roster_.students);
    }
    if (!results_) return;
    removed_ = remove_students(roster_, [this](const Student& student) {
      return student.has_no_work && std::ranges::count(matching_.now_with_work, student.id) > 0;
    });
    // overrides.csv may name anyone in the gradebook, so those who handed in nothing join the class
    // too. The ones that it does not name are removed again once it has been read.
    add_students(roster_, std::move(matching_.without_work));
    apply_overrides(results_->path_of("overrides.csv"), suite_.max_score(), roster_.students,
                    reading);
    const auto has_no_mark = [](const Student& each) { return each.has_no_work && !each.override; };
    std::ranges::move(remove_students(roster_, has_no_mark), std::back_inserter(removed_));
    if (roster_.students.empty()) {
      throw Refusal(request_.outputs.results + ": holds no class yet, expected SUBMISSIONS");
    }
    if (gradebook_) matching_ = match(*gradebook_, groups, roster_.students);
  }

  /// Stores what is needed to resume this grading if it is killed. Options that decide only marks
  /// are replaced after the runs instead, since the sandbox may yet fail to start, and a refused
  /// command should not change them.
  void store_before_runs() {
    options_.running = planner_.class_options();
    if (is_first_) options_.others = request_.other_options;
    results_->keep(options_);
    for (const Student& student : removed_) results_->remove(student);
    for (const Student& student : roster_.students) results_->keep(student);
    start_overrides(results_->path_of("overrides.csv"), request_.outputs.separator.value_or(','));
  }

  void store_after_runs(Graded& graded) {
    Classroom& classroom = graded.classroom;
    options_.others = request_.other_options;
    results_->keep(options_);
    remember_folders(classroom.students);
    add_notices(classroom, planner_, about_rubric_);
    if (graded.complete) graded.changed_marks = update_reported_marks(classroom);
    for (const Student& student : classroom.students) results_->keep(student);
  }

  GradingRequest request_;
  const RunControl& control_;
  std::unique_ptr<Results> results_;
  ClassOptions options_;
  Planner planner_;
  bool is_first_ = true;      ///< Whether this is a first grading: no student is stored yet.
  std::string about_rubric_;  ///< A warning that the rubric was dropped, if it was.
  Suite suite_;
  Download download_;
  Roster roster_;
  /// The students who are dropped from the class, having neither work nor a score in overrides.csv.
  std::vector<Student> removed_;
  std::optional<Gradebook> gradebook_;
  Matching matching_;
  RunEnvironment environment_;
};

}  // namespace

Graded grade(GradingRequest request, const RunControl& control) {
  return Grading(std::move(request), control).run();
}

Classroom grade_one(GradingRequest request, const RunControl& control) {
  list(request.submissions);  // Called only to throw `Refusal` if the folder is not there.
  Download download;
  Submission& submission = download.submissions.emplace_back();
  submission.student.name = "submission";
  submission.pieces = {{request.submissions, ""}};
  request.suite = resolve_suite_paths(request.suite);
  Suite suite = load_suite(request.suite, request.case_overrides, request.reading);
  Roster roster = make_roster(download.submissions, {}, request.submissions);
  Planner planner({}, request.running, request.isolation, request.reading);
  planner.assign_plans(roster.students);
  collect_work(roster, nullptr, request.reading);
  planner.record_plans(roster.students);
  Classroom classroom(std::move(suite), std::move(roster.students));
  classroom.keeps_boards = true;
  mark(classroom, request, {request.jobs, paths_to_hide(request, download)}, nullptr, control);
  stop_if_interrupted();
  return classroom;
}

}  // namespace sightline::grader
