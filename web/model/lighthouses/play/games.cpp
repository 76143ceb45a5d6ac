#include "web/model/lighthouses/play/games.hpp"

#include <array>
#include <utility>

#include "core/lighthouses/format/format.hpp"

namespace sightline::web::lighthouses_page {
namespace {

constexpr std::string_view kTutorial = R"(ships 3
3 0 0 0 0
0 0 0 0 0
0 0 0 0 0
0 0 0 1 0
)";

constexpr std::array<game::Prompt, 3> kPrompts{{
    {{0, 2},
     true,
     "Place 3 ships",
     "A lighthouse must see its number of ships, along its row and its column. No ship may touch "
     "it, so the shaded cells are out. Press the framed cell to give the 3 its first."},
    {{0, 4},
     true,
     "Ships keep apart",
     "Ships do not touch each other either, not even at a corner. But the 3 sees past ships: press "
     "the framed cell."},
    {{3, 0},
     false,
     "Your turn",
     "One ship is left, and each lighthouse needs one more. Find the free cell that both see."},
}};

int smallest_side(Difficulty difficulty) {
  return difficulty == Difficulty::Easy ? game::kSmallestSide : game::kSmallestSide + 1;
}

}  // namespace

const game::GameKind kGameKind{kPuzzleId, "Lighthouses", "Ship", "Water", kPrompts, smallest_side};

lighthouses::Request request_for(const game::Deal& deal) {
  // The number of ships for each side of the sea, from `kSmallestSide` up.
  constexpr std::array kFleets{3, 5, 6, 8, 10, 12, 14, 17};
  return {deal.side, deal.side, kFleets.at(deal.side - game::kSmallestSide), deal.seed(),
          deal.difficulty};
}

Draft game_draft(const Editor::Context& context, Puzzle puzzle, const game::Deal& deal,
                 bool shade_forbidden) {
  const game::Game game{deal, fingerprint_of(puzzle)};
  Draft draft =
      SeaEditor::draft(context, kGameKind.name_of(deal),
                       {.puzzle = std::move(puzzle),
                        .preferences = {.shade_forbidden = shade_forbidden, .game = game}},
                       PlayMode);
  draft.id = game.id();
  return draft;
}

Draft tutorial(const Editor::Context& context) {
  return game_draft(context, lighthouses::read_puzzle(kTutorial).value.value(),
                    game::Deal::level(1));
}

}  // namespace sightline::web::lighthouses_page
