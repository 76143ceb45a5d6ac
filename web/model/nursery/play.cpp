#include "web/model/nursery/play.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/lizards/puzzle.hpp"
#include "core/lizards/puzzle_hint.hpp"
#include "web/model/nursery/games.hpp"

namespace sightline::web::nursery {
namespace {

using play::Mark;

play::Step::Kind kind_of(const lizards::HintStep& step) {
  switch (step.kind) {
    case lizards::HintStep::Kind::Supposition: return play::Step::Kind::Supposition;
    case lizards::HintStep::Kind::Consequence: return play::Step::Kind::Consequence;
    case lizards::HintStep::Kind::Contradiction: return play::Step::Kind::Contradiction;
    case lizards::HintStep::Kind::Conclusion: break;
  }
  return play::Step::Kind::Conclusion;
}

play::Hint in_steps(const lizards::PuzzleHint& hint) {
  play::Hint told{{}, hint.premise};
  for (const lizards::HintStep& step : hint.steps) {
    told.steps.push_back({kind_of(step), step.reason, step.squares, static_cast<Mark>(step.mark),
                          step.evidence, step.stretch});
  }
  return told;
}

}  // namespace

Play::Play(NurseryEditor& editor) : Solving(editor), Playing(editor, kVariety), nursery_(&editor) {}

void Play::document_changed() {
  Solving::document_changed();
  drop_hint();
  premise_.reset();
}

void Play::stop() {
  stop_dealing();
  Solving::stop();
}

bool Play::is_puzzle() const {
  const Setup& setup = nursery_->setup();
  return game() != nullptr ||
         (setup.side() <= lizards::kLargestPuzzle && lizards::difficulty_of(setup.task()));
}

const std::string& Play::premise() const {
  if (!premise_) premise_ = is_puzzle() ? lizards::premise_of(nursery_->setup().task()) : "";
  return *premise_;
}

bool Play::solved() const {
  const Setup& setup = nursery_->setup();
  return count_of(setup.board, Cell::Lizard) == setup.lizards &&
         lizards::find_clashes(setup.board, 1).empty();
}

Scene Play::scene() const {
  Scene scene = Solving::scene();
  if (covered()) return scene;
  const std::vector<Square>& crosses = nursery_->document().crosses;
  std::ranges::copy_if(crosses, std::back_inserter(scene.crosses), [&](Square cell) {
    return scene.board.contains(cell) && scene.board[cell] == Cell::Empty;
  });
  if (!asking()) scene.sketch = sketch();
  // A hint takes it for granted that no lizard goes where another sees.
  if (nursery_->document().preferences.crosses_out_attacked || hint() != nullptr) {
    const bool supposing = scene.sketch.supposed.has_value();
    scene.unattacked = lizards::safe_cells(
        supposing ? with_lizards(scene.board, scene.sketch.pieces) : scene.board);
  }
  return scene;
}

void Play::describe(const Scene& scene, View& view) const {
  Solving::describe(scene, view);
  if (asking() && !dealer_.running()) return;
  const bool hinting = hint() != nullptr && !dealer_.running() && !clock().paused();
  view.card = hinting ? hint_card() : card_over(std::move(view.card));
}

void Play::press(Square cell, bool other) {
  if (uncover()) return forget_stroke();
  if (nursery_->setup().is_given(cell) && !clock().paused()) {
    nursery_->host().notify(Tone::Neutral, "That lizard is given, so it stays.");
  }
  Playing::press(cell, other);
}

std::optional<Mark> Play::mark_at(Square cell) const {
  const Setup& setup = nursery_->setup();
  if (!setup.board.contains(cell) || setup.board[cell] == Cell::Tree || setup.is_given(cell)) {
    return std::nullopt;
  }
  if (setup.board[cell] == Cell::Lizard) return Mark::Piece;
  return std::ranges::binary_search(nursery_->document().crosses, cell) ? Mark::Cross : Mark::Open;
}

void Play::put(std::span<const Square> cells, Mark mark, bool new_step) {
  if (nursery_->setup().answered) note_help();
  const auto edit = [&](Document& document) {
    document.setup.answered = false;
    std::vector<Square>& crosses = document.crosses;
    for (const Square cell : cells) {
      document.setup.board[cell] = mark == Mark::Piece ? Cell::Lizard : Cell::Empty;
      std::erase(crosses, cell);
      if (mark == Mark::Cross) crosses.insert(std::ranges::lower_bound(crosses, cell), cell);
    }
  };
  new_step ? nursery_->change(edit) : nursery_->amend(edit);
}

void Play::start_again() {
  if (nursery_->setup().answered) note_help();
  nursery_->change([](Document& document) {
    document.setup.remove_placed_lizards();
    document.crosses.clear();
  });
}

void Play::keep(const play::Game& game) {
  Preferences preferences = nursery_->document().preferences;
  preferences.game = game;
  nursery_->prefer(std::move(preferences));
}

void Play::find_hint() {
  if (!is_puzzle()) return ask(Aim::Hint);
  const lizards::PuzzleHint found =
      lizards::next_hint(nursery_->setup().task(), {pieces(), nursery_->document().crosses});
  if (found.steps.empty()) return ask(Aim::Hint);
  Solving::document_changed();
  show(in_steps(found));
}

void Play::make(const play::Deal& deal) {
  if (deal.is_tutorial()) return open(tutorial(nursery_->context()));
  const bool crosses_out =
      game() == nullptr || nursery_->document().preferences.crosses_out_attacked;
  dealer_.start<std::optional<lizards::Task>>(
      kDealJob, deal,
      [this, deal, crosses_out](std::optional<lizards::Task> task) {
        if (!task) return refuse_deal("that size is too small for that difficulty");
        open(game_draft(nursery_->context(), Setup::of(std::move(*task)), deal, crosses_out));
      },
      [this](std::string_view reason) { refuse_deal(reason); });
}

}  // namespace sightline::web::nursery
