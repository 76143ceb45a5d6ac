// The teacher's page: whose work must be looked at, how the class did, and which cases told its
// students apart.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <sstream>

#include "core/text/encoding.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/grader/report/html.hpp"
#include "shell/grader/report/pages.hpp"
#include "shell/grader/report/tables.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

using lizards::format_points;
using Indices = std::vector<std::size_t>;

/// The indices of `keys`, sorted so that the index of the largest key comes first.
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
           classroom.points(index, student) == classroom.suite.max_points(index);
  });
  return static_cast<double>(passing) / static_cast<double>(students.size());
}

std::string score_histogram(const std::vector<double>& scores, double most) {
  // The number of equal ranges of points that the scores are counted in.
  constexpr int kBands = 5;
  std::array<int, kBands> counts{};
  for (const double score : scores) {
    ++counts[std::min(kBands - 1, static_cast<int>(score * kBands / most))];
  }
  std::string html = R"(<table style="width:auto"><tr><th>Points<th colspan="2">Students)";
  for (int band = kBands - 1; band >= 0; --band) {
    html += fmt::format(R"(<tr><td>{} to {}{}<td class="number">{}<td>{})",
                        format_points(most * band / kBands), band + 1 == kBands ? "" : "under ",
                        format_points(most * (band + 1) / kBands), counts[band],
                        html_bar(counts[band] / static_cast<double>(scores.size())));
  }
  return html + "</table>";
}

std::string link_to(const Student& student, const std::string& pages) {
  return fmt::format(R"(<a href="{}.html">{}</a>)", escaped_html(pages + student.file_name),
                     escaped_html(printable(student.name)));
}

/// HTML that shows the start of the student's source, with its lines numbered. If there is no one
/// source to show, it lists the names of their files.
std::string source_of(const Student& student) {
  // The most lines of a source, or names of files, that are shown.
  constexpr std::size_t kMostLines = 400;
  // The most bytes of one line that are shown.
  constexpr std::size_t kLongestLine = 300;
  std::error_code absent;
  if (!std::filesystem::is_directory(student.folder, absent)) return "";
  std::vector<std::filesystem::path> files{student.program};
  if (student.program.empty()) files = files_under(student.folder);
  const auto bytes = files.size() == 1
                         ? read_bytes((student.folder / files.front()).string(), kMegabyte).value
                         : std::nullopt;
  const auto source = bytes ? decode_text(*bytes).value : std::nullopt;
  std::string text;
  for (std::size_t index = 0; !source && index < std::min(files.size(), kMostLines); ++index) {
    text += files[index].generic_string() + '\n';
  }
  std::istringstream lines(source.value_or(""));
  std::size_t number = 0;
  for (std::string line; std::getline(lines, line) && number < kMostLines;) {
    text += fmt::format("{:>4}  {}\n", ++number,
                        line.substr(0, std::min(line.find('\r'), kLongestLine)));
  }
  if (lines) text += "   …\n";
  if (text.empty()) return "";
  return fmt::format(
      R"(<details><summary>{}</summary><pre class="source" tabindex="0">{}</pre></details>)",
      source ? "The source: " + escaped_html(files.front().generic_string()) : "The files",
      escaped_html(text));
}

std::string held_card(const Classroom& classroom, std::size_t student, const std::string& pages) {
  const Student& who = classroom.students[student];
  std::string html = fmt::format(
      R"(<section class="card held"><h3>{}</h3><p class="soft">{} of {} points as it stands</p><ul>)",
      link_to(who, pages), format_points(classroom.earned(student)),
      format_points(classroom.suite.max_score()));
  std::string source;
  try {
    source = source_of(who);
  } catch (const std::runtime_error& unreadable) {
    source = "<p>" + escaped_html(unreadable.what()) + "</p>";
  }
  std::string evidence;
  for (const Hold& hold : who.holds) {
    html += "<li>" + escaped_html(printable(hold.cause)) + "</li>";
    if (evidence.empty()) evidence = hold.evidence;
  }
  return html + "</ul>" + html_preformatted(evidence) + source + "</section>\n";
}

std::string held_section(const Classroom& classroom, const std::string& pages,
                         bool takes_overrides) {
  const auto held = std::ranges::count_if(classroom.students, &Student::is_held);
  if (held == 0) return "";
  std::string html = fmt::format(
      R"(<h2>{} held: look at {} first</h2><p class="soft">A held mark is left out of the gradebook. )"
      "Mend the cause and grade again, or {}.</p>",
      counted(held, "submission is", "submissions are"), held == 1 ? "it" : "these",
      takes_overrides ? "give a score in <code>overrides.csv</code>, beside this page, as "
                        "<code>student,score,note</code>"
                      : "enter a score on the site");
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    if (classroom.students[student].is_held()) html += held_card(classroom, student, pages);
  }
  return html;
}

std::string students_table(const Classroom& classroom, const std::string& pages) {
  std::string html =
      R"(<h2>Students</h2><div class="wide"><table><tr><th>Student<th colspan="2">Points)";
  for (const lizards::Algorithm algorithm : kAlgorithms) {
    html += fmt::format(R"(<th class="number">{} /{})", name_of(algorithm),
                        format_points(classroom.earned_by(algorithm, 0).most));
  }
  html += R"(<th class="words">First trouble)";
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    const Student& who = classroom.students[student];
    html += "\n<tr><td>" + link_to(who, pages);
    for (const std::string& flag : flags_of(who))
      html += R"( <span class="open">)" + flag + "</span>";
    html += fmt::format(R"(<td class="number">{}<td>{})", format_points(classroom.score(student)),
                        html_bar(classroom.score(student) / classroom.suite.max_score()));
    for (const lizards::Algorithm algorithm : kAlgorithms) {
      html +=
          R"(<td class="number">)" + format_points(classroom.earned_by(algorithm, student).points);
    }
    html += R"(<td class="words">)" +
            escaped_html(who.override ? who.override->note : classroom.first_trouble(student));
  }
  return html + "</table></div>";
}

/// The table of cases, sorted by how well each separated the class. That is the discrimination
/// index of test theory: the share of the top third who passed, less that of the bottom third.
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
    const CaseResults& each = classroom.cases[index];
    const lizards::Task& task = each.marks.task();
    const double passing = share_passing(classroom, index, best_first);
    const auto& known = classroom.suite.cases[index].known_answer;
    const bool fails =
        each.status ? each.status == lizards::Status::Impossible : known && !known->board;
    html += fmt::format(
        "\n"
        R"(<tr><td>{0}<td>{1}<td>{2}, {3}×{3}, p = {4}<td>{5}<td class="number">{6:.0f} %<td>{7})"
        R"(<td class="number">{8:.2f}<td>{9})",
        escaped_html(classroom.case_name(index)),
        classroom.suite.rubric ? escaped_html((*classroom.suite.rubric)[index].tier) : "",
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

std::string class_page(const Classroom& classroom, const std::string& pages, bool takes_overrides) {
  // A score that waits for the teacher is not final, so it is left out of the statistics.
  Indices marked;
  std::vector<double> scores;
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    if (classroom.students[student].is_held()) continue;
    marked.push_back(student);
    scores.push_back(classroom.score(student));
  }
  std::string html = fmt::format(
      R"(<p class="soft">{}, {}. This page is for the teacher: it has everyone's marks.</p>)",
      counted(classroom.students.size(), "student"), counted(classroom.cases.size(), "case"));
  html += held_section(classroom, pages, takes_overrides);
  for (const std::string& notice : classroom.notices) {
    html += R"(<section class="card held"><p>Note that )" + escaped_html(printable(notice)) +
            ".</p></section>";
  }
  if (marked.empty()) return html_page(kClassTitle, html + students_table(classroom, pages));

  Indices best_first = ranked(scores);
  const double median =
      (scores[best_first[(marked.size() - 1) / 2]] + scores[best_first[marked.size() / 2]]) / 2;
  for (std::size_t& student : best_first) student = marked[student];
  const double most = classroom.suite.max_score();
  html += fmt::format(R"(<h2>Scores</h2><p class="score">Median {} of {} points</p>)",
                      format_points(median), format_points(most));
  if (marked.size() < classroom.students.size())
    html += R"(<p class="soft">Without those that are held.</p>)";
  return html_page(kClassTitle, html + score_histogram(scores, most) +
                                    students_table(classroom, pages) +
                                    cases_table(classroom, best_first));
}

}  // namespace sightline::grader
