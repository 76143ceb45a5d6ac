#include "web/model/lizards/play/play.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/lizards/puzzle/generator.hpp"
#include "core/lizards/puzzle/hint.hpp"
#include "web/model/lizards/play/games.hpp"
#include "web/model/lizards/play/stretches.hpp"

namespace sightline::web::lizards_page {

Play::Play(NurseryEditor& editor)
    : editor_(&editor), solver_(editor, false), session_(editor, *this, kGameKind) {}

void Play::document_changed() {
  solver_.forget();
  session_.drop_hint();
}

void Play::stop() {
  session_.stop_dealing();
  solver_.stop();
}

bool Play::is_puzzle() const {
  const Setup& setup = editor_->setup();
  return session_.game() != nullptr ||
         (setup.side() <= lizards::kLargestPuzzle && lizards::difficulty_of(setup.task()));
}

bool Play::has_stretch_rule() const {
  const Setup& setup = editor_->setup();
  return setup.side() <= lizards::kLargestPuzzle && follows_stretch_rule(setup.task());
}

std::string Play::rules() const {
  return std::string(
             "Each coloured stretch needs one lizard. None may see another along a row, column or "
             "diagonal; trees block the view.") +
         (editor_->setup().given.empty() ? "" : " A lizard in a ring is given.");
}

bool Play::solved() const {
  const Setup& setup = editor_->setup();
  return count_of(setup.board, Cell::Lizard) == setup.lizards &&
         lizards::find_clashes(setup.board, 1).empty();
}

Scene Play::scene() const {
  Scene scene = solver_.scene();
  if (solver_.shows_other_board()) return scene;
  const std::vector<Square>& crosses = editor_->document().crosses;
  std::ranges::copy_if(crosses, std::back_inserter(scene.player.crosses), [&](Square cell) {
    return scene.setup.board.contains(cell) && scene.setup.board[cell] == Cell::Empty;
  });
  if (!asking()) scene.player.sketch = session_.sketch();
  if (has_stretch_rule() && !scene.impossible && !scene.dead_end) {
    scene.player.stretches = empty_stretches(scene.setup.board);
  }
  // A hint assumes that the cells that a lizard sees are ruled out, so they are always crossed out
  // while one is on show.
  if (editor_->document().preferences.crosses_out_attacked || session_.hint() != nullptr) {
    const bool supposing = scene.player.sketch.supposed.has_value();
    scene.player.unattacked =
        lizards::safe_cells(supposing ? with_lizards(scene.setup.board, scene.player.sketch.pieces)
                                      : scene.setup.board);
  }
  return scene;
}

void Play::describe(const Scene& scene, View& view) const {
  view.card = solver_.card(scene);
  if (asking() && !session_.dealing()) return;
  if (view.card.tone == Tone::Neutral && has_stretch_rule()) view.card.detail = rules();
  const bool hinting =
      session_.hint() != nullptr && !session_.dealing() && !session_.clock().paused();
  view.card = hinting ? session_.hint_card() : session_.card_or(std::move(view.card));
}

void Play::press(Square cell, bool crossing) {
  if (solver_.dismiss_other_board()) return session_.forget_stroke();
  if (editor_->setup().is_given(cell) && !session_.clock().paused()) {
    editor_->host().notify(Tone::Neutral, "That lizard is given, so it stays.");
  }
  session_.press(cell, crossing);
}

std::optional<CellMark> Play::mark_at(Square cell) const {
  const Setup& setup = editor_->setup();
  if (!setup.board.contains(cell) || setup.board[cell] == Cell::Tree || setup.is_given(cell)) {
    return std::nullopt;
  }
  if (setup.board[cell] == Cell::Lizard) return CellMark::Piece;
  return std::ranges::binary_search(editor_->document().crosses, cell) ? CellMark::Cross
                                                                       : CellMark::Open;
}

void Play::put(std::span<const Square> cells, CellMark mark, UndoStep step) {
  const auto edit = [&](Document& document) {
    document.setup.answered = false;
    std::vector<Square>& crosses = document.crosses;
    for (const Square cell : cells) {
      document.setup.board[cell] = mark == CellMark::Piece ? Cell::Lizard : Cell::Empty;
      std::erase(crosses, cell);
      if (mark == CellMark::Cross) crosses.insert(std::ranges::lower_bound(crosses, cell), cell);
    }
  };
  editor_->change(edit, step);
}

Draft Play::copy(std::string name) const {
  Document document{.setup = editor_->setup(), .crosses = editor_->document().crosses};
  return NurseryEditor::draft(editor_->context(), std::move(name), std::move(document), DrawMode);
}

void Play::clear() {
  if (!pieces().empty() || !editor_->document().crosses.empty()) {
    editor_->keep_before_clearing("The lizards and crosses");
  }
  editor_->change([](Document& document) {
    document.setup.remove_placed_lizards();
    document.crosses.clear();
  });
}

void Play::keep(const game::Game& game) {
  Preferences preferences = editor_->document().preferences;
  preferences.game = game;
  editor_->prefer(std::move(preferences));
}

void Play::find_hint() {
  if (!is_puzzle()) return solver_.ask(DocumentSolver::Aim::Hint);
  const lizards::PuzzleHint found =
      lizards::next_hint(editor_->setup().task(), {pieces(), editor_->document().crosses});
  if (found.steps.empty()) {
    if (!solved()) session_.note_help();
    return solver_.ask(DocumentSolver::Aim::Hint);
  }
  solver_.forget();
  session_.show({found.steps, found.premise});
}

void Play::make(const game::Deal& deal) {
  if (deal.is_tutorial()) return editor_->context().open(tutorial(editor_->context()));
  const bool crosses_out = editor_->document().preferences.crosses_out_attacked;
  session_.start_dealing<DealJob>(
      deal, [this, deal, crosses_out](std::optional<lizards::Task> task) {
        if (!task) return session_.refuse_deal("that size is too small for that difficulty");
        editor_->context().open(
            game_draft(editor_->context(), Setup::of(std::move(*task)), deal, crosses_out));
      });
}

}  // namespace sightline::web::lizards_page
