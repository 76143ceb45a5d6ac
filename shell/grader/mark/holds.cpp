#include "shell/grader/mark/holds.hpp"

#include <fmt/format.h>

namespace sightline::grader {
namespace {

using lizards::Verdict;
using Indices = std::vector<std::size_t>;

Indices cases_where(const Classroom& classroom, const auto& is_so) {
  Indices found;
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    if (is_so(classroom.cases[index], index)) found.push_back(index);
  }
  return found;
}

/// The opening of a sentence about some cases: "on input3.txt and 2 more, ". Empty if `cases` is
/// the whole suite.
std::string on_cases(const Classroom& classroom, const Indices& cases) {
  if (cases.size() == classroom.cases.size()) return "";
  const std::string& first = classroom.case_name(cases.front());
  return cases.size() == 1 ? "on " + first + ", "
                           : fmt::format("on {} and {} more, ", first, cases.size() - 1);
}

void hold_for_trouble(const Classroom& classroom, std::size_t student, std::vector<Hold>& holds) {
  const Indices troubled = cases_where(classroom, [&](const CaseResults& each, std::size_t) {
    return !each.attempts[student].trouble.empty();
  });
  if (troubled.empty()) return;
  const Attempt& first = classroom.cases[troubled.front()].attempts[student];
  holds.push_back({(first.seconds ? on_cases(classroom, troubled) : "") + first.trouble,
                   first.errors + classroom.students[student].build_errors});
}

void hold_for_undecided(const Classroom& classroom, std::size_t student, std::vector<Hold>& holds) {
  const Indices undecided = cases_where(classroom, [&](const CaseResults& each, std::size_t index) {
    return each.marks.of(student).verdict == Verdict::Undecided &&
           each.attempts[student].trouble.empty() && classroom.suite.max_points(index) > 0;
  });
  if (undecided.empty()) return;
  holds.push_back({on_cases(classroom, undecided) + "the answer is undecided: " +
                       classroom.cases[undecided.front()].marks.of(student).reason,
                   ""});
}

/// Holds the mark for the teacher if a small mistake, such as an answer in the wrong file, cost the
/// student points, or may have.
void hold_for_slips(const Classroom& classroom, std::size_t student, std::vector<Hold>& holds) {
  const auto slips_that_are = [&](Verdict verdict) {
    return cases_where(classroom, [&](const CaseResults& each, std::size_t) {
      return !each.attempts[student].slip.empty() &&
             each.if_forgiven.of(student).verdict == verdict;
    });
  };
  const double forgiven = classroom.earned_if_forgiven(student);
  const bool would_gain = forgiven > classroom.earned(student);
  const Indices slips = slips_that_are(would_gain ? Verdict::Right : Verdict::Undecided);
  if (slips.empty()) return;
  const Attempt& first = classroom.cases[slips.front()].attempts[student];
  std::string cause = on_cases(classroom, slips) + "it " + first.slip;
  if (would_gain) {
    cause +=
        fmt::format("; with that forgiven, it earns {} of {}", lizards::format_points(forgiven),
                    lizards::format_points(classroom.suite.max_score()));
  }
  holds.push_back({std::move(cause), first.errors});
}

/// Holds the mark for the teacher if a program solved nothing and names a path on its author's
/// disk. Its errors may not show that the file was missing, since C++ reads on from a stream that
/// did not open.
void hold_for_foreign_path(const Classroom& classroom, std::size_t student,
                           std::vector<Hold>& holds) {
  const std::string& path = classroom.students[student].foreign_path;
  const Indices solved = cases_where(classroom, [&](const CaseResults& each, std::size_t) {
    const lizards::Mark& mark = each.marks.of(student);
    return mark.verdict == Verdict::Right && !mark.says_fail;
  });
  if (path.empty() || !solved.empty() || classroom.count_of(Verdict::BuildFailed, student) > 0)
    return;
  holds.push_back(
      {"it solved no case, and names a file that only its author's machine would find: " + path,
       ""});
}

}  // namespace

void hold_doubtful_marks(Classroom& classroom) {
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    if (classroom.earned(student) == classroom.suite.max_score()) continue;
    Student& who = classroom.students[student];
    if (!who.unreadable.empty()) who.holds.push_back({who.unreadable, ""});
    if (!who.notes.empty() &&
        classroom.count_of(Verdict::Missing, student) == classroom.cases.size()) {
      who.holds.push_back({"it has no answer to any case, and " + who.notes.front(), ""});
    }
    if (!who.other_candidate.empty()) {
      who.holds.push_back(
          {who.program + " was graded, but " + who.other_candidate + " could be the program too",
           ""});
    }
    hold_for_foreign_path(classroom, student, who.holds);
    hold_for_slips(classroom, student, who.holds);
    hold_for_trouble(classroom, student, who.holds);
    hold_for_undecided(classroom, student, who.holds);
  }
}

}  // namespace sightline::grader
