#include "web/model/print/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::web {
namespace {

/// Boards up to this side are printed two abreast. A larger one needs the whole width of the page.
constexpr int kLongestSideInColumns = 12;

std::string escaped(std::string_view text) {
  return escaped_html(printable(text));
}

std::string figure(std::string_view board, std::string_view caption) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>", escaped(caption), board);
}

/// The HTML of as many pages as `figures` need at `a_page` to a page, each under `heading`.
std::string pages(std::string_view heading, std::span<const std::string> figures,
                  std::size_t a_page) {
  std::string html;
  for (std::size_t first = 0; first < figures.size(); first += a_page) {
    html += fmt::format(R"(<section data-figures="{}">{}<div>)", a_page, heading);
    for (const std::string& each :
         figures.subspan(first, std::min(a_page, figures.size() - first))) {
      html += each;
    }
    html += "</div></section>";
  }
  return html;
}

}  // namespace

std::string remark_on(std::size_t found, bool complete) {
  if (found == 0) return complete ? "There is no solution." : "No solution was found.";
  if (found > 1) return "One of several solutions.";
  return complete ? "" : "A solution. There may be others.";
}

std::string sheet_html(std::string_view title, std::span<const PrintedPuzzle> puzzles,
                       bool with_answers) {
  std::vector<std::string> boards;
  std::vector<std::string> answers;
  for (const PrintedPuzzle& puzzle : puzzles) {
    const std::string number = puzzles.size() > 1 ? fmt::format("{}. ", boards.size() + 1) : "";
    boards.push_back(figure(puzzle.board, number + puzzle.task));
    answers.push_back(figure(puzzle.answer, number + puzzle.remark));
  }
  const bool large = puzzles.size() == 1 || puzzles.front().side > kLongestSideInColumns;
  const std::size_t a_page = large ? 1 : puzzles.size() == 2 ? 2 : 6;
  std::string html =
      pages(fmt::format("<h1>{}</h1><p>{}</p>", escaped(title), escaped(puzzles.front().rules)),
            boards, a_page);
  if (!with_answers) return html;
  return html +
         pages(fmt::format("<h1>{}: {}</h1>", escaped(title), pluralised(puzzles.size(), "answer")),
               answers, large ? 1 : 12);
}

}  // namespace sightline::web
