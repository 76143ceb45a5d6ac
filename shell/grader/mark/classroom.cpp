#include "shell/grader/mark/classroom.hpp"

#include <algorithm>
#include <utility>

namespace sightline::grader {
namespace {

using lizards::Mark;
using lizards::Verdict;

/// The points that one student earns on the case `index`. `mark_on` gives their verdict on any
/// case, since a rubric can make the points for a FAIL depend on another case.
double points_by(const Suite& suite, std::size_t index, const auto& mark_on) {
  const lizards::RubricRow row = suite.rubric ? (*suite.rubric)[index] : lizards::RubricRow();
  return points_earned(row, mark_on(index), row.twin ? &mark_on(*row.twin) : nullptr);
}

}  // namespace

Classroom::Classroom(Suite cases_to_mark, std::vector<Student> whole_class)
    : suite(std::move(cases_to_mark)), students(std::move(whole_class)) {
  for (const SuiteCase& each : suite.cases) cases.emplace_back(each.task, students.size());
}

std::size_t Classroom::count_of(Verdict verdict, std::size_t student) const {
  return std::ranges::count(
      cases, verdict, [&](const CaseResults& each) { return each.marks.of(student).verdict; });
}

double Classroom::points(std::size_t index, std::size_t student) const {
  return points_by(suite, index,
                   [&](std::size_t at) -> const Mark& { return cases[at].marks.of(student); });
}

double Classroom::earned(std::size_t student) const {
  double total = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) total += points(index, student);
  return round_points(total);
}

double Classroom::earned_if_forgiven(std::size_t student) const {
  const auto mark_on = [&](std::size_t at) -> const Mark& {
    const CaseResults& each = cases[at];
    return (each.attempts[student].slip.empty() ? each.marks : each.if_forgiven).of(student);
  };
  double total = 0;
  for (std::size_t index = 0; index < cases.size(); ++index)
    total += points_by(suite, index, mark_on);
  return round_points(total);
}

Score Classroom::earned_by(lizards::Algorithm algorithm, std::size_t student) const {
  Score total;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (suite.cases[index].task.algorithm != algorithm) continue;
    total.points += points(index, student);
    total.most += suite.max_points(index);
  }
  return {round_points(total.points), round_points(total.most)};
}

double Classroom::score(std::size_t student) const {
  const std::optional<Override>& given = students[student].override;
  return given ? given->score : earned(student);
}

std::string Classroom::explanation(std::size_t index, std::size_t student) const {
  const Mark& mark = cases[index].marks.of(student);
  if (mark.verdict != Verdict::Right || points(index, student) == suite.max_points(index)) {
    return mark.reason;
  }
  return "FAIL is right, but earns its points only if its twin " +
         case_name(*(*suite.rubric)[index].twin) + " is solved";
}

std::string Classroom::first_trouble(std::size_t student) const {
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Mark& mark = cases[index].marks.of(student);
    if (mark.verdict != Verdict::Right) return case_name(index) + ": " + mark.reason;
  }
  return {};
}

}  // namespace sightline::grader
