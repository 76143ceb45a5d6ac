#include "web/model/nursery/games.hpp"

#include <array>
#include <optional>
#include <utility>

#include "core/lizards/format.hpp"
#include "core/lizards/puzzle.hpp"
#include "web/model/one_step_job.hpp"

namespace sightline::web::nursery {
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

constexpr std::array<play::Prompt, 6> kPrompts{{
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
     "Trees cut the rows and columns into stretches, and each stretch needs one lizard. This one "
     "has a single cell left.",
     {{{{0, 3}, {2, 3}}}}},
    {{3, 2},
     false,
     "Your turn",
     "This stretch needs a lizard too. Where can it go?",
     {{{{0, 2}, {3, 2}}}}},
    {{4, 0}, false, "Keep going", "Find a stretch that has no lizard, and only one cell left."},
    {{1, 1}, false, "One more", "Only one cell is still safe."},
}};

lizards::Difficulty own(play::Difficulty difficulty) {
  return static_cast<lizards::Difficulty>(difficulty);
}

int smallest_side(play::Difficulty difficulty) {
  return lizards::smallest_side(own(difficulty));
}

std::optional<lizards::Task> task_for(const play::Deal& deal) {
  auto puzzle = lizards::make_puzzle({deal.side, own(deal.difficulty), deal.seed()});
  return puzzle ? std::optional(std::move(puzzle->task)) : std::nullopt;
}

}  // namespace

const play::Variety kVariety{kPuzzleId, "Lizards", "Lizard", "Cross", kPrompts, smallest_side};

std::unique_ptr<Job> make_deal_job(std::string_view kind, std::string_view request) {
  return kind == kDealJob ? make_job_from<OneStepJob<play::Deal, task_for>>(request) : nullptr;
}

Draft game_draft(const Editor::Context& context, Setup setup, const play::Deal& deal,
                 bool crosses_out_attacked) {
  const play::Game game{deal, setup.fingerprint()};
  Document document{.setup = std::move(setup),
                    .preferences = {.crosses_out_attacked = crosses_out_attacked, .game = game}};
  Draft draft =
      NurseryEditor::draft(context, kVariety.name_of(deal), std::move(document), PlayMode);
  draft.id = game.id();
  return draft;
}

Draft tutorial(const Editor::Context& context) {
  return game_draft(context, Setup::of(lizards::read_task(kTutorial).value.value()),
                    play::Deal::level(1));
}

}  // namespace sightline::web::nursery
