// The teacher's page: how the class did, and which cases told its students apart.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "core/base/safe_text.hpp"
#include "shell/cli/lizards/grade/feedback.hpp"
#include "shell/cli/lizards/grade/html.hpp"

namespace sightline::cli {
namespace {

using lizards::format_points;
using Indices = std::vector<std::size_t>;

/// 0 to `keys.size()` - 1, by falling key.
Indices ranked(const std::vector<double>& keys) {
  Indices order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return keys[index]; });
  return order;
}

double share_passing(const Classroom& classroom, std::size_t index,
                     std::span<const std::size_t> students) {
  const auto passing = std::ranges::count_if(students, [&](std::size_t student) {
    return classroom.cases[index].marks.of(student).verdict == lizards::Verdict::Right &&
           classroom.points(index, student) == classroom.max_points(index);
  });
  return static_cast<double>(passing) / static_cast<double>(students.size());
}

std::string spread(const std::vector<double>& scores, double most) {
  constexpr int kBands = 5;
  std::array<int, kBands> counts{};
  for (const double score : scores) {
    ++counts[std::min(kBands - 1, static_cast<int>(score * kBands / most))];
  }
  std::string html =
      R"(<h2>Scores</h2><table style="width:auto"><tr><th>Points<th colspan="2">Students)";
  for (int band = kBands - 1; band >= 0; --band) {
    html += fmt::format(R"(<tr><td>{} to {}{}<td class="number">{}<td>{})",
                        format_points(most * band / kBands), band + 1 == kBands ? "" : "under ",
                        format_points(most * (band + 1) / kBands), counts[band],
                        html_bar(counts[band] / static_cast<double>(scores.size())));
  }
  return html + "</table>";
}

std::string students_table(const Classroom& classroom, const std::vector<std::string>& files) {
  std::string html = R"(<h2>Students</h2><div class="wide"><table><tr><th>Student)"
                     R"(<th colspan="2">Points<th class="words">First trouble)";
  for (std::size_t student = 0; student < files.size(); ++student) {
    const Student& who = classroom.students[student];
    html += fmt::format(
        "\n"
        R"(<tr><td><a href="{}">{}</a>{}<td class="number">{}<td>{}<td class="words">{})",
        escaped(files[student]), escaped(printable(who.name)),
        who.late ? R"( <span class="open">late</span>)" : "",
        format_points(classroom.score(student)),
        html_bar(classroom.score(student) / classroom.max_score()),
        escaped(classroom.first_trouble(student)));
  }
  return html + "</table></div>";
}

/// By the discrimination index of test theory, on thirds of the class.
std::string cases_table(const Classroom& classroom, std::span<const std::size_t> best_first) {
  const std::size_t third = (best_first.size() + 2) / 3;
  std::vector<double> separation;
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    separation.push_back(share_passing(classroom, index, best_first.first(third)) -
                         share_passing(classroom, index, best_first.last(third)));
  }
  std::string html =
      R"(<h2>Which cases separated the class</h2><p class="soft">Separation is the share of the )"
      "top third who earned a case's points, less that of the bottom third. At 0 the case did "
      "not tell them apart; below 0, weaker students did better on it.</p>"
      R"(<div class="wide"><table><tr><th>Case<th>Tier<th>Nursery<th>Answer)"
      R"(<th colspan="2">Earned by<th colspan="2">Separation)";
  for (const std::size_t index : ranked(separation)) {
    const Case& each = classroom.cases[index];
    const lizards::Task& task = each.marks.task();
    const double passing = share_passing(classroom, index, best_first);
    const bool fails =
        each.status ? each.status == lizards::Status::Impossible : each.known_answer.has_value();
    html += fmt::format(
        "\n"
        R"(<tr><td>{0}<td>{1}<td>{2}, {3}×{3}, p = {4}<td>{5}<td class="number">{6:.0f} %<td>{7})"
        R"(<td class="number">{8:.2f}<td>{9})",
        escaped(each.name), classroom.rubric ? escaped((*classroom.rubric)[index].tier) : "",
        name_of(task.algorithm), task.nursery.rows(), task.lizards,
        each.status == lizards::Status::Solved ? "OK"
        : fails                                ? "FAIL"
                                               : "?",
        passing * 100, html_bar(passing), separation[index],
        html_bar(std::max(0.0, separation[index])));
  }
  return html + "</table></div>";
}

}  // namespace

std::string class_page(const Classroom& classroom, const std::vector<std::string>& files) {
  std::vector<double> scores;
  for (std::size_t student = 0; student < files.size(); ++student) {
    scores.push_back(classroom.score(student));
  }
  const Indices order = ranked(scores);
  const double median =
      (scores[order[(order.size() - 1) / 2]] + scores[order[order.size() / 2]]) / 2;
  const std::string summary = fmt::format(
      R"(<p class="score">Median {} of {} points</p><p class="soft">{}, {}. This page is for )"
      "the teacher: it has everyone's marks.</p>",
      format_points(median), format_points(classroom.max_score()),
      counted(scores.size(), "student"), counted(classroom.cases.size(), "case"));
  return html_page("The class", summary + spread(scores, classroom.max_score()) +
                                    students_table(classroom, files) +
                                    cases_table(classroom, order));
}

}  // namespace sightline::cli
