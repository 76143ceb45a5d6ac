#include "shell/cli/lizards/grade/reports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/base/csv.hpp"
#include "core/base/safe_text.hpp"
#include "shell/cli/common/json.hpp"
#include "shell/cli/common/table.hpp"

namespace sightline::cli {
namespace {

using lizards::Verdict;
using Row = std::vector<std::string>;

constexpr std::array kVerdicts{Verdict::Right,   Verdict::Wrong,   Verdict::Undecided,
                               Verdict::Missing, Verdict::Timeout, Verdict::Crash};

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
    return std::ranges::any_of(each.seconds, [](auto seconds) { return seconds.has_value(); });
  });
}

std::string format_seconds(std::optional<double> seconds) {
  return seconds ? fmt::format("{:.3f}", *seconds) : "";
}

std::string total_seconds(const Classroom& classroom, std::size_t student) {
  std::optional<double> total;
  for (const Case& each : classroom.cases) {
    if (const auto seconds = each.seconds[student]) total = total.value_or(0) + *seconds;
  }
  return format_seconds(total);
}

std::string first_trouble(const Classroom& classroom, std::size_t student) {
  for (const Case& each : classroom.cases) {
    const lizards::Mark& mark = each.marks.of(student);
    if (mark.verdict != Verdict::Right) return each.name + ": " + mark.reason;
  }
  return {};
}

Json submission_to_json(const Classroom& classroom, std::size_t student) {
  Json cases = Json::array();
  for (const Case& each : classroom.cases) {
    const lizards::Mark& mark = each.marks.of(student);
    Json& entry = cases.emplace_back();
    entry["case"] = each.name;
    entry["verdict"] = name_of(mark.verdict);
    entry["reason"] = mark.reason;
    if (const auto seconds = each.seconds[student]) entry["seconds"] = *seconds;
  }
  Json submission{{"name", classroom.students[student].name},
                  {"right", count_of(Verdict::Right, classroom, student)}};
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
  for (const Verdict verdict : shown) table.back().emplace_back(name_of(verdict));
  if (timed) table.back().emplace_back("seconds");
  table.back().emplace_back("first trouble");
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    Row& row = table.emplace_back(Row{classroom.students[student].name});
    for (const Verdict verdict : shown) {
      row.push_back(std::to_string(count_of(verdict, classroom, student)));
    }
    if (timed) row.push_back(total_seconds(classroom, student));
    row.push_back(first_trouble(classroom, student));
  }
  return format_table(std::move(table)) + '\n' + counted(classroom.students.size(), "student") +
         ", " + counted(classroom.cases.size(), "case") + '\n';
}

std::string marks_csv(const Classroom& classroom) {
  const bool timed = programs_ran(classroom);
  CsvWriter csv;
  Row row{"name", "right"};
  for (const Case& each : classroom.cases) row.push_back(each.name);
  if (timed) row.emplace_back("seconds");
  csv.add_row(row);
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    row = {classroom.students[student].name,
           std::to_string(count_of(Verdict::Right, classroom, student))};
    for (const Case& each : classroom.cases)
      row.emplace_back(name_of(each.marks.of(student).verdict));
    if (timed) row.push_back(total_seconds(classroom, student));
    csv.add_row(row);
  }
  return csv.text();
}

std::string details_csv(const Classroom& classroom) {
  CsvWriter csv;
  csv.add_row(Row{"name", "case", "verdict", "reason", "seconds"});
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    for (const Case& each : classroom.cases) {
      const lizards::Mark& mark = each.marks.of(student);
      csv.add_row(Row{classroom.students[student].name, each.name,
                      std::string(name_of(mark.verdict)), mark.reason,
                      format_seconds(each.seconds[student])});
    }
  }
  return csv.text();
}

void print_as_json(const Classroom& classroom, bool complete) {
  Json report{{"complete", complete}, {"cases", Json::array()}, {"submissions", Json::array()}};
  for (const Case& each : classroom.cases) {
    report["cases"].push_back({{"case", each.name},
                               {"status", each.status ? Json(name_of(*each.status)) : Json()},
                               {"settled_by", each.status ? Json(each.settled_by) : Json()}});
  }
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    report["submissions"].push_back(submission_to_json(classroom, student));
  }
  print_json(report);
}

}  // namespace sightline::cli
