#pragma once

// The cases, the students, and what is known of each student on each case.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/case_marks.hpp"
#include "shell/grader/intake/student.hpp"
#include "shell/grader/intake/suite.hpp"

namespace sightline::grader {

/// One student's try at one case: what the reports show beside its verdict.
struct Attempt {
  std::optional<double> seconds;  ///< The processor time of the run, if a program ran.
  std::string errors;             ///< The end of the program's standard error, if it failed.
  std::optional<lizards::Nursery> board;  ///< The answer's board, if a report may draw it.
  /// Why a failure may not be the student's fault, such as a missing library. Usually empty.
  std::string trouble;
  /// The small mistake that kept an answer from counting, if there was one. It is worded to follow
  /// "it": "gave its answer in Output.txt, not in output.txt".
  std::string slip;
};

/// The class's results on one case.
struct CaseResults {
  CaseResults(const lizards::Task& task, std::size_t students)
      : marks(task, students), if_forgiven(task, students), attempts(students) {}

  lizards::CaseMarks marks;  ///< Each student's verdict.
  /// The verdicts that answers would have got but for a small mistake (`Attempt::slip`), such as
  /// being in the wrong file.
  lizards::CaseMarks if_forgiven;
  /// Each student's run or answer on this case, in the class's order.
  std::vector<Attempt> attempts;
  /// Whether the case has a placement. Nothing if that is not known and nobody answered FAIL, so
  /// that there was no need to find out.
  std::optional<lizards::Status> status;
  std::string settled_by;  ///< The source of `status`: "known answer", "solver" or "student NAME".
  /// A placement that shows FAIL to be wrong, if one is at hand.
  std::optional<lizards::Nursery> placement;
};

/// Points that were earned, out of the `most` that could have been.
struct Score {
  double points = 0;
  double most = 0;
};

/// The algorithms, in the order of the reports' columns.
inline constexpr std::array kAlgorithms{lizards::Algorithm::Bfs, lizards::Algorithm::Dfs,
                                        lizards::Algorithm::Annealing};

/// A class's results on a suite. In its functions, `index` is the index of a case, and `student`
/// that of a student.
struct Classroom {
  Classroom(Suite cases_to_mark, std::vector<Student> whole_class);

  Suite suite;
  std::vector<Student> students;
  std::vector<CaseResults> cases;    ///< The results on each case, in the order of `suite.cases`.
  std::vector<std::string> notices;  ///< Warnings for the teacher, each a sentence.
  bool keeps_boards = false;  ///< Whether `Attempt::board` is filled in. Only the pages need it.
  std::size_t runs = 0;       ///< How many times this grading ran a program on a case.

  const std::string& case_name(std::size_t index) const { return suite.cases[index].name; }
  /// On how many cases the student has this verdict.
  std::size_t count_of(lizards::Verdict verdict, std::size_t student) const;

  /// What the student earned on one case.
  double points(std::size_t index, std::size_t student) const;
  /// What the student earned on all the cases, whatever an override says.
  double earned(std::size_t student) const;
  /// What the student would have earned if small mistakes, such as an answer in the wrong file,
  /// were forgiven.
  double earned_if_forgiven(std::size_t student) const;
  /// What the student earned on the cases that ask for `algorithm`.
  Score earned_by(lizards::Algorithm algorithm, std::size_t student) const;
  /// The student's mark: the teacher's override, or else what they earned.
  double score(std::size_t student) const;

  /// The reason for the student's verdict on a case. For a right FAIL that earned nothing, it names
  /// the case's twin: the similar case with a placement, which the rubric says must be solved too.
  std::string explanation(std::size_t index, std::size_t student) const;
  /// The name of the first case that the student did not get right, and the reason. Empty if all
  /// are right.
  std::string first_trouble(std::size_t student) const;
};

}  // namespace sightline::grader
