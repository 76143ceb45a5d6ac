#include "web/model/lighthouses/set/set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "web/model/document/cropping.hpp"
#include "web/model/host.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {

int usual_fleet_on(int cells) {
  constexpr int kUsualCells = lighthouses::kUsualSide * lighthouses::kUsualSide;
  return std::max(1, cells * lighthouses::kUsualShips / kUsualCells);
}

Set::Set(SeaEditor& editor) : editor_(&editor), analyser_(editor), generator_(editor.host()) {
  analyser_.follow();
}

Scene Set::scene() const {
  Scene scene(editor_->puzzle().sea);
  if (!editor_->preferences().show_solution || analysis().found.empty()) return scene;
  for (const Square ship : analysis().found.front()) scene.board[ship].cell = Cell::ship();
  if (analysis().status != lighthouses::Status::Multiple) return scene;
  for (const Square ship : analyser_.ships_only_in(0)) {
    scene.board[ship] = {.cell = {}, .ghost = Ghost::Ship, .highlighted = true, .letter = "A"};
  }
  for (const Square ship : analyser_.ships_only_in(1)) {
    scene.board[ship] = {.cell = {}, .ghost = Ghost::OtherShip, .highlighted = true, .letter = "B"};
  }
  return scene;
}

void Set::describe(const Scene& /*scene*/, View& view) const {
  if (busy()) {
    view.card = Card::searching("Making a puzzle with one solution.");
  } else if (!refusal_.empty()) {
    view.card = {Tone::Bad, "No new puzzle", as_sentence(refusal_)};
  } else {
    view.card = analyser_.card();
  }
}

void Set::document_changed() {
  stop();
  analyser_.follow();
}

void Set::stop() {
  generator_.cancel();
  refusal_.clear();
  editor_->text_changed();
}

void Set::edit(const SeaEditor::Edit& change) {
  if (editor_->frozen()) {
    return editor_->host().notify(
        Tone::Neutral, "Players may have this puzzle, so it stays as it is. Edit a copy.");
  }
  editor_->change([&](Document& document) {
    change(document);
    for (std::size_t index = 0; index < document.marks.cells().size(); ++index) {
      if (document.puzzle.sea.cells()[index].is_lighthouse()) document.marks.cells()[index] = {};
    }
  });
  editor_->freeze_if_answered();
}

void Set::toggle_lighthouse(Square cell, int number) {
  edit([=](Document& document) {
    Cell& content = document.puzzle.sea[cell];
    content = content == Cell::lighthouse(number) ? Cell::water() : Cell::lighthouse(number);
  });
}

void Set::remove_lighthouse(Square cell) {
  edit([=](Document& document) { document.puzzle.sea[cell] = Cell::water(); });
}

void Set::resize(int rows, int columns) {
  edit([=](Document& document) {
    crop(document.puzzle.sea, document.uncropped_sea, rows, columns);
    crop(document.marks, document.uncropped_marks, rows, columns);
  });
}

void Set::clear() {
  if (!editor_->frozen() &&
      std::ranges::any_of(editor_->puzzle().sea.cells(), &Cell::is_lighthouse)) {
    editor_->keep_puzzle();
  }
  edit([](Document& document) {
    std::ranges::fill(document.puzzle.sea.cells(), Cell::water());
    document.uncropped_sea = {};
  });
}

void Set::set_next(const NextPuzzle& next) {
  if (next != this->next()) refusal_.clear();
  keeps_seed_ |= next.seed != this->next().seed;
  editor_->edit_preferences([&](Preferences& changed) { changed.next = next; });
}

void Set::start_empty() const {
  const Puzzle empty = next().rules.on(Sea(next().rows, next().columns));
  const Editor::Context& context = editor_->context();
  context.open(SeaEditor::draft(context, "New contest", editor_->new_contest(empty), SetMode));
}

void Set::generate() {
  stop();
  const auto& [rows, columns, rules, difficulty, chosen_seed] = next();
  const std::uint32_t seed = keeps_seed_ ? chosen_seed : editor_->host().fresh_seed();
  const lighthouses::Request request{.rows = rows,
                                     .columns = columns,
                                     .ships = rules.ships.value_or(usual_fleet_on(rows * columns)),
                                     .seed = seed,
                                     .difficulty = difficulty,
                                     .lit = rules.lit,
                                     .any_ships = !rules.ships};
  generator_.start<GenerateJob>(
      request, [this, seed](lighthouses::Generated made) { adopt(std::move(made), seed); },
      [this, seed](std::string_view reason) {
        adopt({.puzzle = {}, .refusal = std::string(reason)}, seed);
      });
}

void Set::adopt(lighthouses::Generated generated, std::uint32_t seed) {
  editor_->text_changed();
  if (!generated.puzzle) {
    refusal_ = std::move(generated.refusal);
    return;
  }
  const Sea& sea = generated.puzzle->sea;
  // A random seed stays out of the document's name, which others may see and use to make the
  // solution.
  const std::string name =
      fmt::format("{}, {}",
                  keeps_seed_ ? fmt::format("Seed {}", seed)
                              : fmt::format("{} × {}", sea.rows(), sea.columns()),
                  name_of(generated.difficulty));
  Document contest = editor_->new_contest(std::move(*generated.puzzle));
  contest.preferences.next.seed = seed;
  editor_->context().open(SeaEditor::draft(editor_->context(), name, std::move(contest), SetMode));
}

}  // namespace sightline::web::lighthouses_page
