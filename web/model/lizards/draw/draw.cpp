#include "web/model/lizards/draw/draw.hpp"

namespace sightline::web::lizards_page {

void Draw::press(Square cell, bool lizard) {
  brush_.reset();
  if (solver_.dismiss_other_board()) return;
  if (lizard) return toggle_lizard(cell);
  toggle_tree(cell);
}

void Draw::toggle_tree(Square cell) {
  const Setup& before = editor_->setup();
  brush_ = before.board[cell] == Cell::Tree || before.is_given(cell) ? Cell::Empty : Cell::Tree;
  editor_->edit([&](Setup& setup) { setup.set(cell, *brush_); });
}

void Draw::toggle_lizard(Square cell) {
  const Cell content = editor_->setup().board[cell];
  if (content == Cell::Tree) return;
  if (editor_->setup().is_given(cell)) {
    return editor_->host().notify(Tone::Neutral, "That lizard is given, so it stays.");
  }
  editor_->change([&](Document& document) {
    document.setup.board[cell] = content == Cell::Lizard ? Cell::Empty : Cell::Lizard;
    document.setup.answered = false;
  });
}

void Draw::drag(std::span<const Square> cells) {
  if (!brush_ || cells.empty()) return;
  const auto paint = [&](Document& document) {
    Setup& setup = document.setup;
    // An undo in the middle of a drag may have brought back findings, or shrunk the board.
    document.findings = Document{}.findings;
    for (const Square cell : cells) {
      if (!setup.board.contains(cell)) continue;
      if (setup.board[cell] == Cell::Tree || brush_ == Cell::Tree) setup.set(cell, *brush_);
    }
  };
  editor_->change(paint, UndoStep::Same);
}

}  // namespace sightline::web::lizards_page
