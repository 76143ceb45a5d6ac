#include "web/model/lighthouses/set/set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lighthouses/rules/judge.hpp"
#include "web/model/document/cropping.hpp"
#include "web/model/host.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {

int usual_fleet_on(const Sea& sea) {
  constexpr int kUsualCells = lighthouses::kUsualSide * lighthouses::kUsualSide;
  return std::max(1, sea.rows() * sea.columns() * lighthouses::kUsualShips / kUsualCells);
}

Set::Set(SeaEditor& editor)
    : editor_(&editor), analyser_(editor), as_found_(editor.puzzle()), generator_(editor.host()) {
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
  if (!editable()) return;
  const auto edit_puzzle = [change](Document& document) {
    const Puzzle before = document.puzzle;
    change(document);
    if (document.puzzle == before) return;
    if (std::exchange(document.sample, false)) document.entries = shared({});
    for (std::size_t index = 0; index < document.marks.cells().size(); ++index) {
      if (document.puzzle.sea.cells()[index].is_lighthouse()) document.marks.cells()[index] = {};
    }
  };
  const Puzzle& puzzle = editor_->puzzle();
  Document edited = editor_->document();
  edit_puzzle(edited);
  const auto answers = [&](const Entry& entry) { return without_ships(entry.sea) == puzzle.sea; };
  if (edited.puzzle.sea == puzzle.sea || std::ranges::none_of(*edited.entries, answers)) {
    return editor_->change(edit_puzzle);
  }
  // Changing the lighthouses makes a puzzle that the entries do not answer, so the edit goes into a
  // new contest.
  Draft next =
      SeaEditor::draft(editor_->context(), "New contest", editor_->new_contest(puzzle), SetMode);
  next.start = [edit_puzzle](Editor& own) { dynamic_cast<SeaEditor&>(own).change(edit_puzzle); };
  leave_for(std::move(next));
  editor_->host().notify(
      Tone::Neutral, "This is a new contest. The last one is in the Library, with its entries.");
}

/// Opens `next`, the new contest. If the old contest has winners, its rules first go back to what
/// they were when Set mode began, since any change was meant for the new contest.
void Set::leave_for(Draft next) {
  const auto won = [this](const Entry& entry) {
    return verdict_of(as_found_, entry) == lighthouses::Verdict::Correct;
  };
  if (editor_->puzzle() != as_found_ && editor_->puzzle().sea == as_found_.sea &&
      std::ranges::any_of(*editor_->document().entries, won)) {
    editor_->change([this](Document& document) { document.puzzle = as_found_; });
  }
  editor_->context().open(std::move(next));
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

void Set::set_ships(std::optional<int> ships) {
  edit([=](Document& document) { document.puzzle.ships = ships; });
}

void Set::set_lit(bool lit) {
  edit([=](Document& document) { document.puzzle.lit = lit; });
}

void Set::clear() {
  edit([](Document& document) {
    std::ranges::fill(document.puzzle.sea.cells(), Cell::water());
    document.uncropped_sea = {};
  });
}

void Set::prefer(const Preferences& preferences) {
  if (preferences != editor_->preferences()) refusal_.clear();
  keeps_seed_ |= preferences.seed != editor_->preferences().seed;
  editor_->prefer(preferences);
}

void Set::generate() {
  stop();
  const Puzzle& puzzle = editor_->puzzle();
  const std::uint32_t seed =
      keeps_seed_ ? editor_->preferences().seed : editor_->host().fresh_seed();
  const lighthouses::Request request{.rows = puzzle.sea.rows(),
                                     .columns = puzzle.sea.columns(),
                                     .ships = puzzle.ships.value_or(usual_fleet_on(puzzle.sea)),
                                     .seed = seed,
                                     .difficulty = editor_->preferences().difficulty,
                                     .lit = puzzle.lit,
                                     .any_ships = !puzzle.ships};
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
  contest.preferences.seed = seed;
  leave_for(SeaEditor::draft(editor_->context(), name, std::move(contest), SetMode));
}

}  // namespace sightline::web::lighthouses_page
