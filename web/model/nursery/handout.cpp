#include "web/model/nursery/handout.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "core/lizards/puzzle.hpp"
#include "core/lizards/search/lister.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Task;

// A tree is hollow and a lizard solid, so that they differ at any size.
constexpr const char* kTree =
    R"(<path class="outline" d="M0-39 20-9h-9l21 33h-64l21-33h-9zM0 24v15"/>)";
constexpr const char* kLizard =
    R"(<ellipse cy="-31" rx="10" ry="13"/><ellipse cy="-2" rx="11" ry="23"/>)"
    R"(<path class="outline" d="M-26-24l6 13h40l6-13M-26 24l6-13h40l6 13M0 16q0 28 24 22"/>)";

constexpr const char* kRules =
    "Place the lizards so that none can eat another. A lizard's tongue reaches along its row, its "
    "column and both diagonals, until a tree stops it.";

std::string svg_of(const Nursery& board) {
  return board_svg(board.rows(), board.columns(), [&](Square cell) -> std::string {
    if (board[cell] == Cell::Empty) return "";
    return board[cell] == Cell::Tree ? kTree : kLizard;
  });
}

PrintedPuzzle without_answer(const Task& task) {
  const std::size_t given = count_of(task.nursery, Cell::Lizard);
  const std::string wanted = given > 0 && given < task.lizards
                                 ? tally(task.lizards - given, "more lizard")
                                 : tally(task.lizards, "lizard");
  return {{}, kRules, "Place " + wanted, task.nursery.rows(), svg_of(task.nursery)};
}

PrintedPuzzle new_puzzle(const PrintRequest& request) {
  const auto difficulty = static_cast<lizards::Difficulty>(request.difficulty);
  const auto puzzle = lizards::make_puzzle({request.side, difficulty, request.seed});
  if (!puzzle) return {"there is no puzzle of this size at this difficulty"};
  PrintedPuzzle result = without_answer(puzzle->task);
  result.rules +=
      " Trees cut the rows and columns into stretches, and each stretch holds exactly one lizard.";
  result.task += fmt::format(" ({})", name_of(difficulty));
  result.answer = svg_of(puzzle->solution);
  return result;
}

}  // namespace

Printable printable_of(const Editor& editor) {
  using enum lizards::Difficulty;
  return {kPrintJob, "Baby lizards",
          kRules,    encode(dynamic_cast<const NurseryEditor&>(editor).scene().task()),
          true,      {smallest_side(Easy), smallest_side(Medium), smallest_side(Hard)}};
}

PrintedPuzzle printed(const PrintRequest& request) {
  const auto task = decode<Task>(request.puzzle);
  if (!task) return new_puzzle(request);
  if (task->nursery.rows() > kLongestPrintedSide) return {kTooLargeToPrint};
  PrintedPuzzle result = without_answer(*task);
  if (!request.with_answer) return result;
  lizards::Lister lister(*task, 2, {});
  Budget budget(kWorkForAnAnswer);
  lister.advance(budget);
  const auto& placements = lister.listing().placements;
  result.remark = remark_on(placements.size(), lister.listing().complete);
  if (!placements.empty()) result.answer = svg_of(with_lizards(task->nursery, placements[0]));
  return result;
}

Link link_to_play(const Editor& editor, bool with_marks) {
  Shared link{dynamic_cast<const NurseryEditor&>(editor).scene(), PlayMode};
  if (!with_marks) link.setup.remove_placed_lizards();
  return link_to(kPuzzleId, link);
}

}  // namespace sightline::web::nursery
