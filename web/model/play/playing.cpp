// Moves and hints. playing_games.cpp has the rest.

#include "web/model/play/playing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace sightline::web::play {

Playing::Playing(Editor& editor, const Variety& variety)
    : dealer_(editor.host()), editor_(&editor), variety_(&variety), clock_(editor.host()) {}

void Playing::press(Square cell, bool crossing) {
  stroke_.reset();
  if (clock_.paused()) return start_clock();
  const std::optional<Mark> was = mark_at(cell);
  // A stray tap must not spoil a game that is won.
  if (!was || (game() != nullptr && game()->solved && solved())) return;
  Mark next = was == Mark::Cross ? Mark::Open : Mark::Cross;
  if (was == Mark::Open && !crossing && !cross_tool_) next = Mark::Piece;
  move({&cell, 1}, next, true);
  if (!applause_) stroke_ = {cell, *was};
}

void Playing::stroke(std::span<const Square> cells) {
  // An undo in mid-stroke may have changed the board.
  if (!stroke_ || cells.empty() || !mark_at(stroke_->start)) return;
  const auto [start, was] = *stroke_;
  const bool rubs_out = was == Mark::Cross;
  // The press could not know that it was the start of a stroke.
  if (!rubs_out) put({&start, 1}, was == Mark::Piece ? Mark::Piece : Mark::Cross, false);
  std::vector<Square> changed;
  std::ranges::copy_if(cells, std::back_inserter(changed), [&](Square cell) {
    return mark_at(cell) == (rubs_out ? Mark::Cross : Mark::Open);
  });
  put(changed, rubs_out ? Mark::Open : Mark::Cross, false);
}

void Playing::move(std::span<const Square> cells, Mark mark, bool new_step) {
  const bool was_solved = solved();
  put(cells, mark, new_step);
  start_clock();
  store_clock();
  if (was_solved || !solved()) return;
  applause_ = true;
  finish();
}

void Playing::ask_for_hint() {
  if (!hints_allowed()) return;
  start_clock();
  find_hint();
}

void Playing::show(Hint hint) {
  hint_ = std::move(hint);
  if (!hint_->move().cells.empty()) note_help();
  go_to_step(0);
}

void Playing::go_to_step(std::size_t step) {
  if (!hint_ || step >= hint_->steps.size()) return;
  step_ = step;
  restage();
}

void Playing::apply_hint() {
  if (!hint_ || hint_->move().cells.empty()) return;
  const Step last = hint_->move();
  move(last.cells, last.mark, true);
}

const Prompt* Playing::prompt() const {
  if (game() == nullptr || !game()->deal.is_tutorial() || solved()) return nullptr;
  // A link may call any board the first level.
  const auto fits = [this](const Prompt& each) { return mark_at(each.cell).has_value(); };
  if (!std::ranges::all_of(variety_->tutorial, fits)) return nullptr;
  const auto found = std::ranges::find_if(
      variety_->tutorial, [this](const Prompt& each) { return mark_at(each.cell) != Mark::Piece; });
  return found == variety_->tutorial.end() ? &variety_->tutorial.back() : &*found;
}

std::optional<Square> Playing::stray_piece() const {
  for (const Square cell : pieces()) {
    if (std::ranges::count(variety_->tutorial, cell, &Prompt::cell) == 0) return cell;
  }
  return std::nullopt;
}

Sketch Playing::sketch() const {
  if (hint_) return hint_->sketch(step_);
  const Prompt* next = prompt();
  if (next == nullptr) return {};
  if (const auto stray = stray_piece()) return {.singled = {*stray}};
  Sketch drawn;
  if (next->points) drawn.singled = {next->cell};
  if (next->band) drawn.band = {next->band->front(), next->band->back()};
  return drawn;
}

Card Playing::hint_card() const {
  const Step& shown = hint_->steps[step_];
  const std::size_t count = hint_->steps.size();
  return {shown.kind == Step::Kind::Contradiction ? Tone::Bad : Tone::Neutral,
          count == 1 ? "Hint" : fmt::format("Hint, step {} of {}", step_ + 1, count), shown.reason};
}

Card Playing::card_over(Card standing) const {
  if (dealer_.running()) return Card::searching("Making a puzzle with one solution.");
  if (clock_.paused()) return {Tone::Neutral, "Paused", "The clock has stopped."};
  if (game() != nullptr && game()->solved && solved()) {
    Card result = result_card();
    result.word = std::move(standing.word);
    return result;
  }
  const Prompt* next = prompt();
  if (next == nullptr) return standing;
  const auto stray = stray_piece();
  if (!stray) return {Tone::Neutral, std::string(next->title), std::string(next->text)};
  if (standing.tone != Tone::Bad) {
    standing = {Tone::Bad, "Not there", "That leaves no way to finish."};
  }
  standing.detail += fmt::format(" Press {} again to take it back.", to_string(*stray));
  return standing;
}

}  // namespace sightline::web::play
