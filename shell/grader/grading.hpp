#pragma once

// The grader's entry points. A grading goes through the four folders here in turn:
//
//   intake/  reads the cases, the submissions, the gradebook and the overrides
//   run/     finds, builds and runs a program, in a sandbox and within limits
//   mark/    judges the answers, decides whose marks wait for the teacher, and stores the runs
//   report/  writes the tables, the pages and the upload

#include <optional>
#include <string>
#include <vector>

#include "shell/grader/mark/classroom.hpp"
#include "shell/grader/mark/roster.hpp"
#include "shell/grader/mark/settling.hpp"
#include "shell/grader/report/upload.hpp"
#include "shell/grader/run/plan.hpp"

namespace sightline::grader {

/// Where the reports go. An empty path asks for none.
struct Outputs {
  std::string results;   ///< --out: a folder for every report, in which the runs are stored too.
  std::string marks;     ///< --csv: a row for each student.
  std::string details;   ///< --details: a row for each answer.
  std::string upload;    ///< --gradebook-out: the gradebook with the marks filled in.
  std::string feedback;  ///< --feedback: a folder with a page for each student.
  /// The separator for the CSV files. If none is given, it is a comma, or for the gradebook the one
  /// that it came with.
  std::optional<char> separator;
};

/// What to grade, how, and where to report it. An empty path is an option that was left out.
struct GradingRequest {
  SuitePaths suite;
  CaseOverrides case_overrides;
  /// The path of the folder or archive of the students' work. May be empty if --out holds a class.
  std::string submissions;
  /// What to do if `submissions` holds work that later work has replaced. Left out, it is refused.
  std::optional<EarlierWork> earlier_work;
  std::vector<std::string> rerun;  ///< The names of students whose programs must run again.
  std::string gradebook;           ///< The path of a Canvas or Moodle CSV file.
  std::string assignment;          ///< Which column of the gradebook gets the marks.
  std::string groups;              ///< The path of Canvas's roster of groups.
  /// How to build and run programs, as this command line gives it, without any stored options.
  RunOptions running;
  Isolation isolation = Isolation::Bubblewrap;
  std::optional<int> jobs;  ///< How many programs run at once. Left out, one for each core.
  SolverPlan solver;
  ReadOptions reading;
  Outputs outputs;
  /// The options that decide marks but not how programs run, such as --rubric. They are stored with
  /// the results, for the next grading to reuse.
  OptionTexts other_options;
};

/// The outcome of grading a class.
struct Graded {
  Classroom classroom;
  std::optional<Upload> upload;  ///< The gradebook with its marks, if that file was written.
  /// The marks that differ from the previous grading's, each as "ann 24 -> 18".
  std::vector<std::string> changed_marks{};
  bool complete = true;  ///< False if Ctrl-C ended the grading early.
  /// False if a report could not be written. Standard error has said why.
  bool all_written = true;
};

/// Grades a class, and writes the reports. Whatever is wrong with the request is thrown as a
/// `Refusal` before any student's program is run.
Graded grade(GradingRequest request, const RunControl& control);

/// Grades the one program in the folder `request.submissions`, as Gradescope needs, and writes
/// nothing.
Classroom grade_one(GradingRequest request, const RunControl& control);

}  // namespace sightline::grader
