#include "web/model/lighthouses/set.hpp"

#include <fmt/format.h>

#include <utility>

#include "web/model/play/cropping.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::seas {

Scene Set::scene() const {
  Scene scene = Publish::scene();
  if (!editor().preferences().show_solution || analysis().found.empty()) return scene;
  for (const Square ship : analysis().found.front()) scene.board[ship].cell = Cell::ship();
  if (analysis().status != lighthouses::Status::Multiple) return scene;
  for (const Square ship : ships_only_in(0)) {
    scene.board[ship] = {.cell = {}, .ghost = Ghost::Ship, .lit = true, .letter = "A"};
  }
  for (const Square ship : ships_only_in(1)) {
    scene.board[ship] = {.cell = {}, .ghost = Ghost::OtherShip, .lit = true, .letter = "B"};
  }
  return scene;
}

void Set::describe(const Scene& scene, View& view) const {
  if (busy()) {
    view.card = Card::searching("Making a puzzle with one solution.");
  } else if (!refusal_.empty()) {
    view.card = {Tone::Bad, "No new puzzle", as_sentence(refusal_)};
  } else {
    Publish::describe(scene, view);
  }
}

void Set::document_changed() {
  stop();
  Publish::document_changed();
}

void Set::stop() {
  generator_.cancel();
  refusal_.clear();
  editor().reword();
}

void Set::edit(const SeaEditor::Edit& change) {
  if (!editable()) return;
  editor().change([&](Document& document) {
    const Puzzle before = document.puzzle;
    change(document);
    if (document.puzzle == before) return;
    if (std::exchange(document.sample, false)) document.entries = shared({});
    for (std::size_t index = 0; index < document.marks.cells().size(); ++index) {
      if (document.puzzle.sea.cells()[index].is_lighthouse()) document.marks.cells()[index] = {};
    }
  });
}

void Set::toggle_lighthouse(Square cell, int number) {
  edit([&](Document& document) {
    Cell& content = document.puzzle.sea[cell];
    content = content == Cell::lighthouse(number) ? Cell::water() : Cell::lighthouse(number);
  });
}

void Set::remove_lighthouse(Square cell) {
  edit([&](Document& document) { document.puzzle.sea[cell] = Cell::water(); });
}

void Set::resize(int rows, int columns) {
  edit([&](Document& document) {
    crop(document.puzzle.sea, document.uncropped_sea, rows, columns);
    crop(document.marks, document.uncropped_marks, rows, columns);
  });
}

void Set::set_ships(std::optional<int> ships) {
  edit([&](Document& document) { document.puzzle.ships = ships; });
}

void Set::clear() {
  edit([](Document& document) {
    std::ranges::fill(document.puzzle.sea.cells(), Cell::water());
    document.uncropped_sea = {};
  });
}

void Set::prefer(const Preferences& preferences) {
  if (preferences != editor().preferences()) refusal_.clear();
  editor().prefer(preferences);
}

void Set::generate() {
  generate(editor().preferences().seed);
}

void Set::generate(std::uint32_t seed) {
  stop();
  const Puzzle& puzzle = editor().puzzle();
  const lighthouses::Request request{puzzle.sea.rows(), puzzle.sea.columns(),
                                     puzzle.ships.value_or(lighthouses::kUsualShips), seed,
                                     editor().preferences().difficulty};
  generator_.start<lighthouses::Generated>(
      kGenerateJob, request,
      [this, seed](lighthouses::Generated made) { adopt(std::move(made), seed); },
      [this, seed](std::string_view reason) {
        adopt({.puzzle = {}, .refusal = std::string(reason)}, seed);
      });
}

void Set::adopt(lighthouses::Generated generated, std::uint32_t seed) {
  editor().reword();
  if (!generated.puzzle) {
    refusal_ = std::move(generated.refusal);
    return;
  }
  // Only once, since a tiny sea may have just one puzzle.
  if (generated.puzzle == editor().puzzle() && seed == editor().preferences().seed) {
    return generate(seed + 1);
  }
  Document contest = editor().new_contest(std::move(*generated.puzzle));
  contest.preferences.seed = seed;
  const std::string name = fmt::format("Seed {}, {}", seed, name_of(generated.difficulty));
  editor().context().open(SeaEditor::draft(editor().context(), name, std::move(contest), SetMode));
}

}  // namespace sightline::web::seas
