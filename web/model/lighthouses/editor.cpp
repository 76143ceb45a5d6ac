#include "web/model/lighthouses/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/lighthouses/format.hpp"
#include "web/model/lighthouses/judge.hpp"
#include "web/model/lighthouses/play.hpp"
#include "web/model/lighthouses/publish.hpp"
#include "web/model/lighthouses/set.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::seas {

std::string fingerprint_of(const Puzzle& puzzle) {
  return fingerprint(link_to(kPuzzleId, puzzle).state);
}

Draft SeaEditor::draft(const Context& context, std::string name, Document document, int mode) {
  return {std::move(name), std::make_unique<SeaEditor>(context, std::move(document)), mode};
}

Document SeaEditor::new_contest(Puzzle other) const {
  Document contest{.puzzle = std::move(other), .preferences = preferences()};
  if (std::exchange(contest.preferences.game, {})) contest.preferences.show_solution = true;
  return contest;
}

const play::Game* SeaEditor::game() const {
  const std::optional<play::Game>& dealt = preferences().game;
  const bool as_dealt =
      dealt && document().entries->empty() && dealt->puzzle == fingerprint_of(puzzle());
  return as_dealt ? &*dealt : nullptr;
}

Link SeaEditor::game_link() const {
  return link_to(kPuzzleId,
                 Shared{{puzzle(), new_contest(puzzle()).marks}, PlayMode, false, game()->deal});
}

Preview SeaEditor::preview() const {
  const Sea& sea = puzzle().sea;
  const auto dot_at = [&](Square cell) {
    if (sea[cell].is_lighthouse()) return Dot::Fixture;
    return document().marks[cell] == Mark::Ship ? Dot::Piece : Dot::Ground;
  };
  const std::size_t entries = document().entries->size();
  if (game() != nullptr)
    return {thumbnail_of(sea.rows(), sea.columns(), dot_at), game()->caption()};
  const std::string_view whose = document().guest ? "Someone else's" : "Your";
  return {
      thumbnail_of(sea.rows(), sea.columns(), dot_at),
      fmt::format("{} {} × {} contest{}", document().sample ? "A sample" : whose, sea.rows(),
                  sea.columns(), entries == 0 ? "" : ", " + tally(entries, "entry", "entries"))};
}

std::unique_ptr<ModeOf<Scene>> SeaEditor::make_mode() {
  switch (mode_index()) {
    case PublishMode: return std::make_unique<Publish>(*this);
    case PlayMode: return std::make_unique<Play>(*this);
    case JudgeMode: return std::make_unique<Judge>(*this);
    default: return std::make_unique<Set>(*this);
  }
}

std::vector<Download> SeaEditor::downloads() const {
  return {{"puzzle.txt", "The lighthouses alone", [this] { download_puzzle(); }}};
}

void SeaEditor::download_puzzle() const {
  host().download("puzzle.txt", write_puzzle(puzzle()));
}

void SeaEditor::share(const Shared& link, std::string_view what) const {
  Editor::share(link_to(kPuzzleId, link), what);
}

std::optional<Card> SeaEditor::doubt() const {
  return doubt_about_publishing(*this);
}

void SeaEditor::share() const {
  if (game() != nullptr && mode_index() == PlayMode) {
    return Editor::share(game_link(), "Link (the puzzle alone)");
  }
  publish([this] {
    share({{puzzle(), new_contest(puzzle()).marks}, PlayMode, true},
          "Contest link (the puzzle alone)");
  });
}

void SeaEditor::share_with_marks() const {
  share({{puzzle(), document().marks}, PlayMode, document().guest}, "Link with your marks");
}

void SeaEditor::share_with_solution() const {
  if (document().guest) return share();
  share({{puzzle(), new_contest(puzzle()).marks}, SetMode, false}, "Link with the solution");
}

}  // namespace sightline::web::seas
