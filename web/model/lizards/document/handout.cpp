#include "web/model/lizards/document/handout.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "core/lizards/enumerate/lister.hpp"
#include "core/lizards/puzzle/generator.hpp"
#include "core/text/svg_board.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/play/stretches.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Task;

// A tree is hollow and a lizard solid, so that they differ at any size.
constexpr const char* kTreeSvg =
    R"(<path class="outline" d="M0-39 20-9h-9l21 33h-64l21-33h-9zM0 24v15"/>)";
constexpr const char* kLizardSvg =
    R"(<ellipse cy="-31" rx="10" ry="13"/><ellipse cy="-2" rx="11" ry="23"/>)"
    R"(<path class="outline" d="M-26-24l6 13h40l6-13M-26 24l6-13h40l6 13M0 16q0 28 24 22"/>)";

constexpr const char* kRules =
    "Place the lizards so that none can eat another. A lizard's tongue reaches along its row, its "
    "column and both diagonals, until a tree stops it.";

std::string rules_of(const Task& task) {
  return follows_stretch_rule(task) ? fmt::format("{} {}", kRules, kStretchRule) : kRules;
}

std::string svg_of(const Nursery& board) {
  return to_svg({board.rows(), board.columns(), [&](Square cell) -> std::string {
                   if (board[cell] == Cell::Empty) return "";
                   return board[cell] == Cell::Tree ? kTreeSvg : kLizardSvg;
                 }});
}

PrintedPuzzle without_answer(const Task& task) {
  const std::size_t given = count_of(task.nursery, Cell::Lizard);
  const std::string wanted = given > 0 && given < task.lizards
                                 ? tally(task.lizards - given, "more lizard")
                                 : tally(task.lizards, "lizard");
  return {{}, rules_of(task), "Place " + wanted, task.nursery.rows(), svg_of(task.nursery)};
}

PrintedPuzzle new_puzzle(const PrintRequest& request) {
  const auto puzzle = lizards::make_puzzle({request.side, request.difficulty, request.seed});
  if (!puzzle) return {"there is no puzzle of this size at this difficulty"};
  PrintedPuzzle result = without_answer(puzzle->task);
  result.task += fmt::format(" ({})", name_of(request.difficulty));
  result.answer = svg_of(puzzle->solution);
  return result;
}

PrintedPuzzle printed(const PrintRequest& request) {
  const auto task = decode<Task>(request.puzzle);
  if (!task) return new_puzzle(request);
  if (task->nursery.rows() > kLongestPrintedSide) return {kTooLargeToPrint};
  PrintedPuzzle result = without_answer(*task);
  if (!request.with_answer) return result;
  lizards::Lister lister(std::make_shared<const Task>(*task), 2, {});
  Budget budget(kWorkForAnAnswer);
  lister.advance(budget);
  const auto& placements = lister.listing().placements;
  result.remark = remark_on(placements.size(), lister.listing().complete);
  if (!placements.empty()) result.answer = svg_of(with_lizards(task->nursery, placements[0]));
  return result;
}

}  // namespace

Printable printable_of(Editor& editor) {
  const Task task = dynamic_cast<NurseryEditor&>(editor).scene().setup.task();
  return {&JobSlot::start<PrintJob>, "Baby lizards", rules_of(task), encode(task),
          editor.game() == nullptr};
}

std::unique_ptr<Job> PrintJob::make(Request request) {
  return make_one_step_job<PrintJob>([request = std::move(request)] { return printed(request); });
}

Link link_to_play(Editor& editor, bool with_marks) {
  auto& own = dynamic_cast<NurseryEditor&>(editor);
  if (own.game() != nullptr) return own.game_link();
  Shared link{own.scene().setup, PlayMode};
  if (with_marks) {
    link.crosses = own.document().crosses;
  } else {
    link.setup.remove_placed_lizards();
  }
  return link_to(kPuzzleId, link);
}

}  // namespace sightline::web::lizards_page
