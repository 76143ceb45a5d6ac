#include "shell/grader/report/json.hpp"

#include <nlohmann/json.hpp>

#include "shell/grader/report/pages.hpp"
#include "shell/grader/report/pictures.hpp"

namespace sightline::grader {
namespace {

Json case_as_json(const Classroom& classroom, std::size_t index, std::size_t student) {
  const CaseResults& each = classroom.cases[index];
  const Attempt& attempt = each.attempts[student];
  Json entry = Json::object();
  entry["case"] = classroom.case_name(index);
  entry["verdict"] = name_of(each.marks.of(student).verdict);
  entry["reason"] = classroom.explanation(index, student);
  if (attempt.seconds) entry["seconds"] = *attempt.seconds;
  if (!attempt.errors.empty()) entry["stderr"] = attempt.errors;
  entry["score"] = classroom.points(index, student);
  return entry;
}

Json submission_as_json(const Classroom& classroom, std::size_t student) {
  const Student& who = classroom.students[student];
  Json submission{{"name", who.name},
                  {"right", classroom.count_of(lizards::Verdict::Right, student)},
                  {"score", classroom.score(student)},
                  {"max_score", classroom.suite.max_score()}};
  for (const lizards::Algorithm algorithm : kAlgorithms) {
    const Score score = classroom.earned_by(algorithm, student);
    submission["by_algorithm"][std::string(name_of(algorithm))] = {{"score", score.points},
                                                                   {"max_score", score.most}};
  }
  if (who.is_held()) submission["held"] = who.why_held();
  if (who.override) {
    submission["override"] = {{"earned", classroom.earned(student)}, {"note", who.override->note}};
  }
  if (!who.id.empty()) submission["id"] = who.id;
  if (who.late) submission["late"] = true;
  if (!who.program.empty()) submission["program"] = who.program;
  if (!who.build_errors.empty()) submission["build_stderr"] = who.build_errors;
  Json& cases = submission["cases"];
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    cases.push_back(case_as_json(classroom, index, student));
  }
  return submission;
}

}  // namespace

Json class_as_json(const Classroom& classroom, bool complete, const Upload* upload) {
  Json report{{"complete", complete},
              {"runs", classroom.runs},
              {"cases", Json::array()},
              {"submissions", Json::array()}};
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const CaseResults& each = classroom.cases[index];
    report["cases"].push_back({{"case", classroom.case_name(index)},
                               {"status", each.status ? Json(name_of(*each.status)) : Json()},
                               {"settled_by", each.status ? Json(each.settled_by) : Json()}});
  }
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    report["submissions"].push_back(submission_as_json(classroom, student));
  }
  if (upload != nullptr) {
    report["gradebook"] = {{"column", upload->column},
                           {"filled", upload->filled},
                           {"held", upload->held},
                           {"not_in_gradebook", upload->matching.not_in_gradebook},
                           {"no_submission", upload->matching.no_submission},
                           {"excused", upload->matching.excused}};
  }
  return report;
}

std::string gradescope_results(const Classroom& classroom, const std::string& visibility) {
  const Suite& suite = classroom.suite;
  Json tests = Json::array();
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const CaseResults& each = classroom.cases[index];
    const BoardToShow shown = board_to_show(each, 0);
    std::string output = std::string(name_of(each.marks.of(0).verdict)) + ": " +
                         classroom.explanation(index, 0) + '\n' + each.attempts.front().errors;
    if (shown.board != nullptr) {
      output += shown.caption + '\n' + draw_as_text(*shown.board, shown.faults);
    }

    tests.push_back({{"name", classroom.case_name(index)},
                     {"number", std::to_string(index + 1)},
                     {"score", classroom.points(index, 0)},
                     {"max_score", suite.max_points(index)},
                     {"output", output},
                     {"visibility", suite.is_shown_at_once(index) ? "visible" : visibility}});
  }
  const Student& student = classroom.students.front();
  std::string output = student.program.empty() ? classroom.cases.front().marks.of(0).reason
                                               : "The program is " + student.program + '.';
  if (!student.build_errors.empty()) output += " It did not build:\n" + student.build_errors;
  // The student is not told why the mark is in doubt, since the reasons may quote what the program
  // printed of a hidden case.
  if (student.is_held()) {
    output +=
        "\nThis score may be too low. If the cases that you can see do not tell you why, ask "
        "the course staff to look at it.";
  }
  // Gradescope takes the top-level output for HTML unless it is told otherwise.
  Json results{{"output", output},
               {"output_format", "text"},
               {"test_output_format", "text"},
               {"tests", tests}};
  if (student.is_held()) results["extra_data"] = {{"held", student.why_held()}};
  return results.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sightline::grader
