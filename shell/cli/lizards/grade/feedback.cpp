#include "shell/cli/lizards/grade/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/safe_text.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/html.hpp"
#include "shell/cli/lizards/grade/pictures.hpp"

namespace sightline::cli {
namespace {

using lizards::format_points;
using lizards::Mark;
using lizards::Verdict;

std::string describe(const lizards::Task& task) {
  return fmt::format("{}, {}×{}, {}", name_of(task.algorithm), task.nursery.rows(),
                     task.nursery.rows(), counted(task.lizards, "lizard"));
}

std::string verdict_html(Verdict verdict) {
  std::string words(name_of(verdict));
  std::ranges::replace(words, '_', ' ');
  const char* tone = verdict == Verdict::Right       ? "good"
                     : verdict == Verdict::Undecided ? "open"
                                                     : "bad";
  return fmt::format(R"(<span class="{}">{}</span>)", tone, words);
}

std::string preformatted(const std::string& text) {
  return text.empty() ? "" : "<pre>" + escaped(text) + "</pre>";
}

std::string faults_html(const Exhibit& exhibit) {
  constexpr std::size_t kMostListed = 8;
  if (exhibit.faults.size() < 2) return "";
  std::string html = "<ul>";
  for (std::size_t index = 0; index < std::min(exhibit.faults.size(), kMostListed); ++index) {
    html += "<li>" + escaped(exhibit.faults[index].message) + "</li>";
  }
  return html + (exhibit.faults.size() > kMostListed ? "<li>and more</li></ul>" : "</ul>");
}

std::string card(const Case& each, std::size_t index, std::size_t student) {
  constexpr int kLargestInputShown = 100;
  const Mark& mark = each.marks.of(student);
  const Exhibit exhibit = exhibit_against(each, student);
  std::string html = fmt::format(
      R"(<section class="card" id="case{}"><h3>{}: {}</h3><p class="soft">{}</p>)", index + 1,
      escaped(each.name), verdict_html(mark.verdict), describe(each.marks.task()));
  html += exhibit.faults.size() < 2 ? "<p>" + escaped(mark.reason) + "</p>" : faults_html(exhibit);
  html += preformatted(each.attempts[student].errors);
  if (exhibit.board != nullptr) {
    html += R"(<p class="soft">)" + exhibit.caption + "</p>" +
            draw_as_svg(*exhibit.board, exhibit.faults, escaped(mark.reason));
  }
  if (each.marks.task().nursery.rows() <= kLargestInputShown) {
    html += "<details><summary>input.txt, to try it yourself</summary>" +
            preformatted(write_task_with_givens(each.marks.task())) + "</details>";
  }
  return html + "</section>\n";
}

/// A failed build, or no program at all: one thing to say, not one for each case.
bool nothing_ran(const Classroom& classroom, std::size_t student) {
  const Mark& first = classroom.cases.front().marks.of(student);
  return first.verdict > Verdict::Undecided &&
         std::ranges::all_of(classroom.cases, [&](const Case& each) {
           return each.marks.of(student).reason == first.reason && !each.attempts[student].seconds;
         });
}

std::string cases_table(const Classroom& classroom, std::size_t student) {
  std::string html = R"(<h2>Every case</h2><div class="wide"><table><tr><th>Case<th>Asks for)"
                     R"(<th>Verdict<th class="number">Points<th class="words">Why)";
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const Case& each = classroom.cases[index];
    const Verdict verdict = each.marks.of(student).verdict;
    const std::string name = escaped(each.name);
    html += fmt::format(
        "\n"
        R"(<tr><td>{}<td>{}<td>{}<td class="number">{} of {}<td class="words">{})",
        verdict == Verdict::Right ? name
                                  : fmt::format(R"(<a href="#case{}">{}</a>)", index + 1, name),
        describe(each.marks.task()), verdict_html(verdict),
        format_points(classroom.points(index, student)), format_points(classroom.max_points(index)),
        escaped(classroom.explanation(index, student)));
  }
  return html + "</table></div>";
}

/// One that every file system takes, and that needs no escaping in a link.
std::string file_stem(const Student& student) {
  constexpr std::size_t kLongest = 120;
  const bool has_id = student.name.find(student.id) != std::string::npos;
  std::string stem = printable(student.name.substr(0, kLongest) + (has_id ? "" : '_' + student.id));
  std::ranges::replace_if(
      stem,
      [](char letter) {
        return std::string_view(R"(/\:*?"<>|#%)").find(letter) != std::string_view::npos;
      },
      '_');
  return stem;
}

}  // namespace

Exhibit exhibit_against(const Case& marked, std::size_t student) {
  const Mark& mark = marked.marks.of(student);
  const auto& board = marked.attempts[student].board;
  if (mark.verdict != Verdict::Wrong) return {};
  if (board) return {&*board, "Your answer:", verify_placement(marked.marks.task(), *board).faults};
  if (mark.says_fail && marked.placement) return {&*marked.placement, "Here is one:", {}};
  return {};
}

std::string student_page(const Classroom& classroom, std::size_t student) {
  const Student& who = classroom.students[student];
  const auto right = std::ranges::count(classroom.cases, Verdict::Right, [&](const Case& each) {
    return each.marks.of(student).verdict;
  });
  std::string html =
      fmt::format(R"(<p class="score">{} of {} points</p><p class="soft">{} of {} right.)",
                  format_points(classroom.score(student)), format_points(classroom.max_score()),
                  right, counted(classroom.cases.size(), "case"));
  if (!who.program.empty()) html += " The program is " + escaped(who.program) + '.';
  html += who.late ? " Handed in late.</p>" : "</p>";
  for (const std::string& note : who.notes) html += R"(<p class="open">)" + escaped(note) + "</p>";

  if (nothing_ran(classroom, student)) {
    const Mark& mark = classroom.cases.front().marks.of(student);
    html += fmt::format(
        R"(<section class="card"><h2 style="margin:0">Every case: {}</h2><p>{}</p>{}</section>)",
        verdict_html(mark.verdict), escaped(mark.reason), preformatted(who.build_errors));
    return html_page(who.name, html);
  }
  std::string cards;
  std::size_t unearned = 0;
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const Case& each = classroom.cases[index];
    if (each.marks.of(student).verdict != Verdict::Right) {
      cards += card(each, index, student);
    } else if (classroom.points(index, student) < classroom.max_points(index)) {
      ++unearned;
    }
  }
  if (unearned > 0) {
    html += "<p>A FAIL counts only if its twin, a case that has a placement, was solved. So " +
            counted(unearned, "right FAIL") + " earned nothing.</p>";
  }
  if (!cards.empty()) html += std::string(svg_shapes()) + "<h2>What went wrong</h2>" + cards;
  return html_page(who.name, html + cases_table(classroom, student));
}

void write_feedback(const Classroom& classroom, const std::string& folder) {
  const std::filesystem::path place = folder;
  std::set<std::string> taken{"index"};
  std::vector<std::string> files;
  for (const Student& student : classroom.students) {
    std::string stem = file_stem(student);
    while (!taken.insert(lower_case(stem)).second) stem += '_';
    write_file((place / (stem + ".html")).string(), student_page(classroom, files.size()));
    files.push_back(stem + ".html");
  }
  write_file((place / "index.html").string(), class_page(classroom, files));
}

}  // namespace sightline::cli
