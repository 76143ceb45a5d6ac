#include <fmt/format.h>

#include <algorithm>

#include "core/lizards/marking/misses.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"
#include "shell/grader/report/html.hpp"
#include "shell/grader/report/pages.hpp"
#include "shell/grader/report/pictures.hpp"

namespace sightline::grader {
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

std::string faults_html(const BoardToShow& shown) {
  // The most faults of one answer that are listed.
  constexpr std::size_t kMostListed = 8;
  if (shown.faults.size() < 2) return "";
  std::string html = "<ul>";
  for (std::size_t index = 0; index < std::min(shown.faults.size(), kMostListed); ++index) {
    html += "<li>" + escaped_html(shown.faults[index].message) + "</li>";
  }
  return html + (shown.faults.size() > kMostListed ? "<li>and more</li></ul>" : "</ul>");
}

std::string card(const Classroom& classroom, std::size_t index, std::size_t student) {
  const CaseResults& each = classroom.cases[index];
  // The side, in cells, of the largest case whose input.txt is put on the page.
  constexpr int kLargestInputShown = 100;
  const Mark& mark = each.marks.of(student);
  const BoardToShow shown = board_to_show(each, student);
  std::string html =
      fmt::format(R"(<section class="card" id="case{}"><h3>{}: {}</h3><p class="soft">{}</p>)",
                  index + 1, escaped_html(classroom.case_name(index)), verdict_html(mark.verdict),
                  describe(each.marks.task()));
  html += shown.faults.size() < 2 ? "<p>" + escaped_html(mark.reason) + "</p>" : faults_html(shown);
  html += html_preformatted(each.attempts[student].errors);
  if (shown.board != nullptr) {
    html += R"(<p class="soft">)" + shown.caption + "</p>" +
            draw_as_svg(*shown.board, shown.faults, escaped_html(mark.reason));
  }
  if (each.marks.task().nursery.rows() <= kLargestInputShown) {
    html += "<details><summary>input.txt, to try it yourself</summary>" +
            html_preformatted(write_task_with_givens(each.marks.task())) + "</details>";
  }
  return html + "</section>\n";
}

/// Whether every case failed for one reason without a run, as after a failed build. The page then
/// says that once.
bool nothing_ran(const Classroom& classroom, std::size_t student) {
  const Mark& first = classroom.cases.front().marks.of(student);
  return first.verdict >= Verdict::Undecided && !first.says_fail &&
         std::ranges::all_of(classroom.cases, [&](const CaseResults& each) {
           return each.marks.of(student).reason == first.reason && !each.attempts[student].seconds;
         });
}

std::string cases_table(const Classroom& classroom, std::size_t student) {
  std::string html = R"(<h2>Every case</h2><div class="wide"><table><tr><th>Case<th>Asks for)"
                     R"(<th>Verdict<th class="number">Points<th class="words">Why)";
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const CaseResults& each = classroom.cases[index];
    const Verdict verdict = each.marks.of(student).verdict;
    const std::string name = escaped_html(classroom.case_name(index));
    html += fmt::format(
        "\n"
        R"(<tr><td>{}<td>{}<td>{}<td class="number">{} of {}<td class="words">{})",
        verdict == Verdict::Right ? name
                                  : fmt::format(R"(<a href="#case{}">{}</a>)", index + 1, name),
        describe(each.marks.task()), verdict_html(verdict),
        format_points(classroom.points(index, student)),
        format_points(classroom.suite.max_points(index)),
        escaped_html(classroom.explanation(index, student)));
  }
  return html + "</table></div>";
}

std::string heading(const Classroom& classroom, std::size_t student) {
  const Student& who = classroom.students[student];
  std::string html = fmt::format(
      R"(<p class="score">{} of {} points</p><p class="soft">{} of {} right.)",
      format_points(classroom.score(student)), format_points(classroom.suite.max_score()),
      classroom.count_of(Verdict::Right, student), counted(classroom.cases.size(), "case"));
  for (const lizards::Algorithm algorithm : kAlgorithms) {
    const Score score = classroom.earned_by(algorithm, student);
    if (score.most == 0) continue;
    html += fmt::format(" {}: {} of {}.", name_of(algorithm), format_points(score.points),
                        format_points(score.most));
  }
  if (!who.program.empty()) html += " The program is " + escaped_html(who.program) + '.';
  html += who.late ? " Handed in late.</p>" : "</p>";
  if (who.override) {
    html += fmt::format(
        R"(<section class="card held"><p>Your teacher set this score. The cases below come to {}.</p>{}</section>)",
        format_points(classroom.earned(student)),
        who.override->note.empty() ? "" : "<p><b>" + escaped_html(who.override->note) + "</b></p>");
  } else if (who.is_held()) {
    // The page does not say why the mark is held, since the reasons may name a classmate.
    html +=
        R"(<section class="card held"><p>This score is held: it is not final until your teacher )"
        "has looked at your work.</p></section>";
  }
  for (const std::string& note : who.notes)
    html += R"(<p class="open">)" + escaped_html(note) + "</p>";
  return html;
}

std::string common_misses_html(const Classroom& classroom, std::size_t student) {
  std::vector<lizards::Attempted> attempts;
  for (const CaseResults& each : classroom.cases) {
    const auto& board = each.attempts[student].board;
    attempts.push_back({each.marks.task(), each.marks.of(student), board ? &*board : nullptr});
  }
  std::string html;
  for (const std::string& sentence : what_misses_share(attempts)) html += "<p>" + sentence + "</p>";
  return html.empty() ? "" : "<h2>What your misses have in common</h2>" + html;
}

}  // namespace

BoardToShow board_to_show(const CaseResults& marked, std::size_t student) {
  const Mark& mark = marked.marks.of(student);
  const auto& board = marked.attempts[student].board;
  if (mark.verdict != Verdict::Wrong) return {};
  if (board) return {&*board, "Your answer:", verify_placement(marked.marks.task(), *board).faults};
  if (mark.says_fail && marked.placement) return {&*marked.placement, "Here is one:", {}};
  return {};
}

std::string student_page(const Classroom& classroom, std::size_t student) {
  const Student& who = classroom.students[student];
  const std::string& title = who.site == Site::Moodle ? who.name_on_site : who.name;
  std::string html = heading(classroom, student);
  if (nothing_ran(classroom, student)) {
    const Mark& mark = classroom.cases.front().marks.of(student);
    html += fmt::format(
        R"(<section class="card"><h2 style="margin:0">Every case: {}</h2><p>{}</p>{}</section>)",
        verdict_html(mark.verdict), escaped_html(mark.reason), html_preformatted(who.build_errors));
    return html_page(title, html);
  }
  std::string cards;
  std::size_t unearned = 0;
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const CaseResults& each = classroom.cases[index];
    if (each.marks.of(student).verdict != Verdict::Right) {
      cards += card(classroom, index, student);
    } else if (classroom.points(index, student) < classroom.suite.max_points(index)) {
      ++unearned;
    }
  }
  html += common_misses_html(classroom, student);
  if (unearned > 0) {
    html += "<p>A FAIL counts only if its twin, a case that has a placement, was solved. So " +
            counted(unearned, "right FAIL") + " earned nothing.</p>";
  }
  if (!cards.empty()) html += std::string(svg_shapes()) + "<h2>What went wrong</h2>" + cards;
  return html_page(title, html + cases_table(classroom, student));
}

}  // namespace sightline::grader
