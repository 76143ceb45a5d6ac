#include "web/model/lighthouses/document/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/lighthouses/play/play.hpp"
#include "web/model/lighthouses/publish/publish.hpp"
#include "web/model/lighthouses/set/set.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {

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

const game::Game* SeaEditor::game() const {
  const std::optional<game::Game>& dealt = preferences().game;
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
    return document().marks[cell] == kShip ? Dot::Piece : Dot::Ground;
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

std::vector<Download> SeaEditor::downloads() {
  return {{"puzzle.txt", "The lighthouses alone", [this] { download_puzzle(); }}};
}

void SeaEditor::download_puzzle() const {
  host().download("puzzle.txt", write_puzzle(puzzle()));
}

void SeaEditor::share(const Shared& link, std::string_view what) const {
  Editor::share(link_to(kPuzzleId, link), what);
}

std::optional<Card> SeaEditor::warning_before_publishing() const {
  using lighthouses::Status;
  if (document().guest) return std::nullopt;
  Status status = Status::Unknown;
  if (const auto* set = in<Set>()) status = set->analysis().status;
  if (const auto* publish = in<Publish>()) status = publish->analysis().status;
  // A browser lets the page copy a link only during the press, so this cannot wait for a worker.
  if (status == Status::Unknown) status = quick_status(puzzle());
  switch (status) {
    case Status::Unique: return std::nullopt;
    case Status::None:
      return Card{Tone::Bad, "This puzzle has no solution", "No entry could be correct."};
    case Status::Multiple:
      return Card{Tone::Warning, "This puzzle has several solutions",
                  "Players would have to guess. Each of the solutions would be judged correct."};
    case Status::Unknown: break;
  }
  return Card{Tone::Warning, "Its solutions have not been counted",
              "This puzzle may have none, or several. Set and Publish count them."};
}

void SeaEditor::share() {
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

void SeaEditor::share_with_solution() {
  if (document().guest) return share();
  share({{puzzle(), new_contest(puzzle()).marks}, SetMode, false}, "Link with the solution");
}

}  // namespace sightline::web::lighthouses_page
