#include "shell/cli/lizards/grade/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/base/csv.hpp"
#include "core/base/safe_text.hpp"
#include "shell/cli/common/json.hpp"
#include "shell/cli/lizards/grade/feedback.hpp"
#include "shell/cli/lizards/grade/pictures.hpp"
#include "shell/cli/lizards/grade/table.hpp"

namespace sightline::cli {
namespace {

using lizards::format_points;
using lizards::Verdict;
using Row = std::vector<std::string>;

constexpr std::array kVerdicts{Verdict::Right,      Verdict::Wrong,   Verdict::Undecided,
                               Verdict::Missing,    Verdict::Timeout, Verdict::Crash,
                               Verdict::BuildFailed};

std::size_t count_of(Verdict verdict, const Classroom& classroom, std::size_t student) {
  return std::ranges::count(classroom.cases, verdict,
                            [&](const Case& each) { return each.marks.of(student).verdict; });
}

bool anyone_got(Verdict verdict, const Classroom& classroom) {
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    if (count_of(verdict, classroom, student) > 0) return true;
  }
  return false;
}

bool programs_ran(const Classroom& classroom) {
  return std::ranges::any_of(classroom.cases, [](const Case& each) {
    return std::ranges::any_of(each.attempts,
                               [](const Attempt& one) { return one.seconds.has_value(); });
  });
}

std::string format_seconds(std::optional<double> seconds) {
  return seconds ? fmt::format("{:.3f}", *seconds) : "";
}

std::string total_seconds(const Classroom& classroom, std::size_t student) {
  std::optional<double> total;
  for (const Case& each : classroom.cases) {
    if (const auto seconds = each.attempts[student].seconds) total = total.value_or(0) + *seconds;
  }
  return format_seconds(total);
}

Json submission_to_json(const Classroom& classroom, std::size_t student) {
  Json cases = Json::array();
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const Case& each = classroom.cases[index];
    const Attempt& attempt = each.attempts[student];
    Json& entry = cases.emplace_back();
    entry["case"] = each.name;
    entry["verdict"] = name_of(each.marks.of(student).verdict);
    entry["reason"] = classroom.explanation(index, student);
    if (attempt.seconds) entry["seconds"] = *attempt.seconds;
    if (!attempt.errors.empty()) entry["stderr"] = attempt.errors;
    if (classroom.rubric) entry["score"] = classroom.points(index, student);
  }
  const Student& who = classroom.students[student];
  Json submission{{"name", who.name}, {"right", count_of(Verdict::Right, classroom, student)}};
  if (classroom.rubric) {
    submission["score"] = classroom.score(student);
    submission["max_score"] = classroom.max_score();
  }
  if (!who.id.empty()) submission["id"] = who.id;
  if (who.late) submission["late"] = true;
  if (!who.program.empty()) submission["program"] = who.program;
  if (!who.build_errors.empty()) submission["build_stderr"] = who.build_errors;
  submission["cases"] = std::move(cases);
  return submission;
}

}  // namespace

std::string summary_table(const Classroom& classroom) {
  std::vector<Verdict> shown;
  std::ranges::copy_if(kVerdicts, std::back_inserter(shown), [&](Verdict verdict) {
    return verdict <= Verdict::Wrong || anyone_got(verdict, classroom);
  });
  const bool timed = programs_ran(classroom);

  Table table{{"student"}};
  if (classroom.rubric) table.back().push_back("score/" + format_points(classroom.max_score()));
  for (const Verdict verdict : shown) table.back().emplace_back(name_of(verdict));
  if (timed) table.back().emplace_back("seconds");
  table.back().emplace_back("first trouble");
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    const Student& who = classroom.students[student];
    Row& row = table.emplace_back(Row{who.late ? who.name + " (late)" : who.name});
    if (classroom.rubric) row.push_back(format_points(classroom.score(student)));
    for (const Verdict verdict : shown) {
      row.push_back(std::to_string(count_of(verdict, classroom, student)));
    }
    if (timed) row.push_back(total_seconds(classroom, student));
    row.push_back(classroom.first_trouble(student));
  }
  return format_table(std::move(table)) + '\n' + counted(classroom.students.size(), "student") +
         ", " + counted(classroom.cases.size(), "case") + '\n';
}

std::string marks_csv(const Classroom& classroom, char separator) {
  const bool timed = programs_ran(classroom);
  CsvWriter csv(separator);
  Row row{"name", "right"};
  if (classroom.rubric) row.insert(row.end(), {"score", "max_score"});
  for (const Case& each : classroom.cases) row.push_back(each.name);
  if (timed) row.emplace_back("seconds");
  csv.add_row(row);
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    row = {classroom.students[student].name,
           std::to_string(count_of(Verdict::Right, classroom, student))};
    if (classroom.rubric) {
      row.insert(row.end(),
                 {format_points(classroom.score(student)), format_points(classroom.max_score())});
    }
    for (const Case& each : classroom.cases)
      row.emplace_back(name_of(each.marks.of(student).verdict));
    if (timed) row.push_back(total_seconds(classroom, student));
    csv.add_row(row);
  }
  return csv.text();
}

std::string details_csv(const Classroom& classroom, char separator) {
  CsvWriter csv(separator);
  Row row{"name", "case", "verdict", "reason", "seconds"};
  if (classroom.rubric) row.emplace_back("score");
  csv.add_row(row);
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
      const Case& each = classroom.cases[index];
      row = {classroom.students[student].name, each.name,
             std::string(name_of(each.marks.of(student).verdict)),
             classroom.explanation(index, student), format_seconds(each.attempts[student].seconds)};
      if (classroom.rubric) row.push_back(format_points(classroom.points(index, student)));
      csv.add_row(row);
    }
  }
  return csv.text();
}

void print_as_json(const Classroom& classroom, bool complete, const Matching* gradebook) {
  Json report{{"complete", complete}, {"cases", Json::array()}, {"submissions", Json::array()}};
  for (const Case& each : classroom.cases) {
    report["cases"].push_back({{"case", each.name},
                               {"status", each.status ? Json(name_of(*each.status)) : Json()},
                               {"settled_by", each.status ? Json(each.settled_by) : Json()}});
  }
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    report["submissions"].push_back(submission_to_json(classroom, student));
  }
  if (gradebook != nullptr) {
    report["gradebook"] = {{"column", gradebook->column},
                           {"filled", gradebook->filled},
                           {"not_in_gradebook", gradebook->not_in_gradebook},
                           {"no_submission", gradebook->no_submission},
                           {"excused", gradebook->excused}};
  }
  print_json(report);
}

void print_autograder_json(const Classroom& classroom, double longest_seconds) {
  print_json({{"cases", classroom.cases.size()},
              {"max_score", classroom.max_score()},
              {"longest_seconds", longest_seconds}});
}

std::string gradescope_results(const Classroom& classroom, const std::string& visibility) {
  Json tests = Json::array();
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const Case& each = classroom.cases[index];
    const Exhibit exhibit = exhibit_against(each, 0);
    std::string output = std::string(name_of(each.marks.of(0).verdict)) + ": " +
                         classroom.explanation(index, 0) + '\n' + each.attempts.front().errors;
    if (exhibit.board != nullptr) {
      output += exhibit.caption + '\n' + draw_as_text(*exhibit.board, exhibit.faults);
    }
    const bool is_edge = classroom.rubric && (*classroom.rubric)[index].tier == "edge";
    tests.push_back({{"name", each.name},
                     {"number", std::to_string(index + 1)},
                     {"score", classroom.points(index, 0)},
                     {"max_score", classroom.max_points(index)},
                     {"output", output},
                     {"visibility", is_edge ? "visible" : visibility}});
  }
  const Student& student = classroom.students.front();
  std::string output = student.program.empty() ? classroom.cases.front().marks.of(0).reason
                                               : "The program is " + student.program + '.';
  if (!student.build_errors.empty()) output += " It did not build:\n" + student.build_errors;
  const Json results{{"output", output}, {"tests", tests}};
  return results.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace sightline::cli
