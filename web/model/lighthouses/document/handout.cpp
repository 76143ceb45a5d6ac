#include "web/model/lighthouses/document/handout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "core/lighthouses/solver/solver.hpp"
#include "core/text/svg_board.hpp"
#include "web/model/lighthouses/play/games.hpp"

namespace sightline::web::lighthouses_page {
namespace {

constexpr const char* kShipSvg = R"(<path d="M2-38 30 10H2zM-4-25V10h-23zM-36 15h72L22 33h-44z"/>)";

std::string lighthouse_svg(int number) {
  const int size = number < 100 ? 54 : 38;
  return fmt::format(R"(<circle class="outline" r="39"/><text y="{}" font-size="{}">{}</text>)",
                     size * 35 / 100, size, number);
}

std::string svg_of(const Sea& sea) {
  return to_svg({sea.rows(), sea.columns(), [&](Square cell) -> std::string {
                   if (sea[cell].is_lighthouse()) return lighthouse_svg(sea[cell].number());
                   return sea[cell].is_ship() ? kShipSvg : "";
                 }});
}

std::string rules_of(const Puzzle& puzzle) {
  return fmt::format(
      "Place ships so that each lighthouse sees as many as its number says, along its whole row "
      "and column, past ships and other lighthouses. A ship fills one cell, and may not touch "
      "another ship or a lighthouse, not even at a corner. {}",
      puzzle.lit ? "Every ship must share a row or column with a lighthouse."
                 : "A ship need not be seen by any lighthouse.");
}

lighthouses::Generated puzzle_for(const PrintRequest& request) {
  if (!request.puzzle.empty()) return {.puzzle = decode<Puzzle>(request.puzzle), .refusal = {}};
  return lighthouses::generate(
      request_for({game::Deal::Kind::Random, request.seed, request.side, request.difficulty}));
}

PrintedPuzzle printed(const PrintRequest& request) {
  const lighthouses::Generated made = puzzle_for(request);
  if (!made.puzzle) return {made.refusal};
  const Puzzle& puzzle = *made.puzzle;
  const int side = std::max(puzzle.sea.rows(), puzzle.sea.columns());
  if (side > kLongestPrintedSide) return {kTooLargeToPrint};
  PrintedPuzzle result{{}, rules_of(puzzle), task_of(puzzle), side, svg_of(puzzle.sea)};
  if (request.puzzle.empty()) result.task += fmt::format(" ({})", name_of(made.difficulty));
  if (!request.with_answer) return result;
  const lighthouses::Solutions solutions = solve(puzzle, Budget(kWorkForAnAnswer));
  result.remark = remark_on(solutions.found.size(), solutions.complete);
  if (!solutions.found.empty()) result.answer = svg_of(with_ships(puzzle.sea, solutions.found[0]));
  return result;
}

}  // namespace

Printable printable_of(Editor& editor) {
  const Document& document = dynamic_cast<const SeaEditor&>(editor).document();
  return {&JobSlot::start<PrintJob>, "Lighthouses", rules_of(document.puzzle),
          encode(document.puzzle), !document.guest && editor.game() == nullptr};
}

std::unique_ptr<Job> PrintJob::make(Request request) {
  return make_one_step_job<PrintJob>([request = std::move(request)] { return printed(request); });
}

Link link_to_play(Editor& editor, bool with_marks) {
  const auto& own = dynamic_cast<const SeaEditor&>(editor);
  return own.game() != nullptr ? own.game_link() : own.contest_link(with_marks);
}

}  // namespace sightline::web::lighthouses_page
