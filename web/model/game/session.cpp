// The moves and hints of a `Session`. Its clock and results are in session_games.cpp.

#include "web/model/game/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace sightline::web::game {

Session::Session(Editor& editor, Board& board, const GameKind& kind)
    : editor_(&editor),
      board_(&board),
      kind_(&kind),
      dealer_(editor.host()),
      clock_(editor.host()) {}

void Session::press(Square cell, bool crossing) {
  stroke_.reset();
  if (clock_.paused()) return start_clock();
  const std::optional<CellMark> was = board_->mark_at(cell);
  // A stray tap must not spoil a game that is won.
  if (!was || (game() != nullptr && game()->solved && solved())) return;
  CellMark next = was == CellMark::Cross ? CellMark::Open : CellMark::Cross;
  if (was == CellMark::Open && !crossing && !cross_tool_) next = CellMark::Piece;
  move({&cell, 1}, next);
  if (!just_solved_) stroke_ = {cell, *was};
}

void Session::stroke(std::span<const Square> cells) {
  // An undo in the middle of a drag may have changed the board.
  if (!stroke_ || cells.empty() || !board_->mark_at(stroke_->start)) return;
  const auto [start, was] = *stroke_;
  const bool rubs_out = was == CellMark::Cross;
  // The press changed the first cell as a tap would. It has turned out to be a drag, so that cell
  // gets its piece back, or else a cross.
  if (!rubs_out)
    board_->put({&start, 1}, was == CellMark::Piece ? CellMark::Piece : CellMark::Cross,
                UndoStep::Same);
  std::vector<Square> changed;
  std::ranges::copy_if(cells, std::back_inserter(changed), [&](Square cell) {
    return board_->mark_at(cell) == (rubs_out ? CellMark::Cross : CellMark::Open);
  });
  board_->put(changed, rubs_out ? CellMark::Open : CellMark::Cross, UndoStep::Same);
}

void Session::start_again() {
  if (!clock_.paused()) board_->clear();
}

void Session::move(std::span<const Square> cells, CellMark mark) {
  const bool was_solved = solved();
  board_->put(cells, mark, UndoStep::New);
  start_clock();
  store_clock();
  if (was_solved || !solved()) return;
  just_solved_ = true;
  finish();
}

void Session::ask_for_hint() {
  if (!hints_allowed()) return;
  start_clock();
  board_->find_hint();
}

void Session::show(Hint hint) {
  hint_ = std::move(hint);
  if (!hint_->move().squares.empty()) note_help();
  go_to_step(0);
}

void Session::go_to_step(std::size_t step) {
  if (!hint_ || step >= hint_->steps.size()) return;
  step_ = step;
  editor_->scene_changed();
}

void Session::apply_hint() {
  if (!hint_ || hint_->move().squares.empty()) return;
  const HintStep last = hint_->move();
  move(last.squares, last.mark);
}

const Prompt* Session::prompt() const {
  if (game() == nullptr || !game()->deal.is_tutorial() || solved()) return nullptr;
  // A link can claim that any board is level 1, so the tutorial's cells may not be on this board.
  const auto fits = [this](const Prompt& each) { return board_->mark_at(each.cell).has_value(); };
  if (!std::ranges::all_of(kind_->tutorial, fits)) return nullptr;
  const auto found = std::ranges::find_if(kind_->tutorial, [this](const Prompt& each) {
    return board_->mark_at(each.cell) != CellMark::Piece;
  });
  return found == kind_->tutorial.end() ? &kind_->tutorial.back() : &*found;
}

std::optional<Square> Session::stray_piece() const {
  for (const Square cell : board_->pieces()) {
    if (std::ranges::count(kind_->tutorial, cell, &Prompt::cell) == 0) return cell;
  }
  return std::nullopt;
}

Sketch Session::sketch() const {
  if (hint_) return hint_->sketch(step_);
  const Prompt* next = prompt();
  if (next == nullptr) return {};
  if (const auto stray = stray_piece()) return {.framed = {*stray}};
  Sketch drawn;
  if (next->points) drawn.framed = {next->cell};
  if (next->band) drawn.band = {next->band->front(), next->band->back()};
  return drawn;
}

Card Session::hint_card() const {
  const HintStep& shown = hint_->steps[step_];
  const std::size_t count = hint_->steps.size();
  return {shown.kind == HintStep::Kind::Contradiction ? Tone::Bad : Tone::Neutral,
          count == 1 ? "Hint" : fmt::format("Hint, step {} of {}", step_ + 1, count), shown.reason};
}

Card Session::card_or(Card board_card) const {
  if (dealer_.running()) return Card::searching("Making a puzzle with one solution.");
  if (clock_.paused()) return {Tone::Neutral, "Paused", "The clock has stopped."};
  if (game() != nullptr && game()->solved && solved()) {
    Card result = result_card();
    result.word = std::move(board_card.word);
    return result;
  }
  const Prompt* next = prompt();
  if (next == nullptr) return board_card;
  const auto stray = stray_piece();
  if (!stray) return {Tone::Neutral, std::string(next->title), std::string(next->text)};
  if (board_card.tone != Tone::Bad) {
    board_card = {Tone::Bad, "Not there", "That leaves no way to finish."};
  }
  board_card.detail += fmt::format(" Press {} again to take it back.", to_string(*stray));
  return board_card;
}

}  // namespace sightline::web::game
