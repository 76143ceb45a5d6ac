#include "web/model/lizards/play/games.hpp"

#include <array>
#include <optional>
#include <utility>

#include "core/lizards/puzzle/generator.hpp"
#include "core/lizards/rules/format.hpp"
#include "web/model/jobs/job.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr std::string_view kTutorial = R"(DFS
5
6
00002
00002
00000
00022
00220
)";

constexpr std::array<game::Prompt, 6> kPrompts{{
    {{2, 4},
     true,
     "Place 6 lizards",
     "Baby lizards eat each other, so none may see another. Press the framed cell to place the "
     "first."},
    {{4, 4},
     true,
     "Trees block the view",
     "A lizard sees along its row, its column and its diagonals: those cells are crossed out. "
     "The framed cell is safe behind a tree."},
    {{0, 3},
     true,
     "One in every stretch",
     "Trees cut the rows and columns into stretches, and each needs one lizard. It is coloured "
     "until it has one. This stretch has a single cell left.",
     {{{{0, 3}, {2, 3}}}}},
    {{3, 2},
     false,
     "Your turn",
     "This stretch needs a lizard too. Where can it go?",
     {{{{0, 2}, {3, 2}}}}},
    {{4, 0}, false, "Keep going", "Find a coloured stretch that has only one cell left."},
    {{1, 1}, false, "One more", "Only one cell is still safe."},
}};

std::optional<lizards::Task> task_for(const game::Deal& deal) {
  auto puzzle = lizards::make_puzzle({deal.side, deal.difficulty, deal.seed()});
  return puzzle ? std::optional(std::move(puzzle->task)) : std::nullopt;
}

}  // namespace

const game::GameKind kGameKind{kPuzzleId, "Lizards", "Lizard",
                               "Cross",   kPrompts,  lizards::smallest_side};

std::unique_ptr<Job> DealJob::make(Request request) {
  return make_one_step_job<DealJob>([request] { return task_for(request); });
}

Draft game_draft(const Editor::Context& context, Setup setup, const game::Deal& deal,
                 bool crosses_out_attacked) {
  const game::Game game{deal, setup.fingerprint()};
  Document document{.setup = std::move(setup),
                    .preferences = {.crosses_out_attacked = crosses_out_attacked, .game = game}};
  Draft draft =
      NurseryEditor::draft(context, kGameKind.name_of(deal), std::move(document), PlayMode);
  draft.id = game.id();
  return draft;
}

Draft tutorial(const Editor::Context& context) {
  return game_draft(context, Setup::of(lizards::read_task(kTutorial).value.value()),
                    game::Deal::level(1));
}

}  // namespace sightline::web::lizards_page
