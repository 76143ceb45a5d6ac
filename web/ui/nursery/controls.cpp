// The buttons and settings of each mode.

#include "core/lizards/random_trees.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

constexpr std::int64_t kLargestSeed = UINT32_MAX;

/// A stepper for one field of the setup.
template <typename Number>
void setting(NurseryDocument& document, std::string_view label, Number Setup::* field,
             std::int64_t least, std::int64_t most, void (*then)(Setup&) = nullptr) {
  Number value = document.setup().*field;
  if (!stepper(label, value, least, most)) return;
  document.edit([&](Setup& setup) {
    setup.*field = value;
    if (then != nullptr) then(setup);
  });
}

void plant(Setup& setup) {
  setup.board = lizards::random_trees(setup.side(), setup.tree_percent, setup.tree_seed);
  setup.uncropped = {};
}

void draw_nursery_settings(NurseryDocument& document) {
  heading("Nursery");
  if (int side = document.setup().side(); stepper("Size", side, 1, kPageLimits.nursery_side)) {
    document.edit([side](Setup& setup) { setup.resize(side); });
  }
  setting(document, "Lizards", &Setup::lizards, 1, UINT32_MAX);
  const bool drawing = document.mode() == Mode::Draw;
  const bool clears = drawing || document.mode() == Mode::Play;
  if (button("Gallery", {.width = shared_width(clears ? 2 : 1)})) ImGui::OpenPopup(kGalleryTitle);
  if (clears) ImGui::SameLine();
  if (clears && button(drawing ? "Clear all" : "Clear lizards")) {
    document.edit([drawing](Setup& setup) {
      setup.remove_lizards();
      if (!drawing) return;
      setup.board = Nursery(setup.side(), setup.side());
      setup.uncropped = {};
    });
  }
  draw_gallery(document);
}

void draw_search_settings(NurseryDocument& document) {
  heading("Search");
  Algorithm algorithm = document.setup().algorithm;
  if (document.mode() != Mode::Race && segmented({"BFS", "DFS", "SA"}, algorithm)) {
    document.edit([algorithm](Setup& setup) { setup.algorithm = algorithm; });
  }
  if (bool textbook = document.setup().textbook; toggle("Textbook", textbook)) {
    document.edit([textbook](Setup& setup) { setup.textbook = textbook; });
  }
  tip("The algorithm as a course teaches it, without the bounds and reductions that make the tuned "
      "one fast.");
  setting(document, "Seed", &Setup::seed, 0, kLargestSeed);
}

void draw_tree_settings(NurseryDocument& document) {
  heading("Random trees");
  setting(document, "Density, %", &Setup::tree_percent, 0, 100, plant);
  setting(document, "Tree seed", &Setup::tree_seed, 0, kLargestSeed, plant);
  if (!button("Plant at random")) return;
  document.edit([](Setup& setup) {
    const Nursery before = setup.task().nursery;
    plant(setup);
    if (setup.board != before) return;
    ++setup.tree_seed;
    plant(setup);
  });
}

/// The mode's main button, which turns into Cancel while a search runs.
bool main_button(NurseryDocument& document, std::string_view label, char key) {
  if (!document.busy()) return button(label, {.look = Look::Primary}) || typed(key);
  if (button("Cancel", {.look = Look::Chosen})) document.stop();
  return false;
}

}  // namespace

void draw_action_buttons(NurseryDocument& document) {
  if (Mode mode = document.mode(); segmented({"Draw", "Play", "Watch", "Race"}, mode))
    document.set_mode(mode);
  switch (document.mode()) {
    case Mode::Draw:
      if (main_button(document, "Solve", 's')) document.solve();
      break;
    case Mode::Play:
      if (main_button(document, "Hint", 'h')) document.solve(Solving::Aim::Hint);
      break;
    case Mode::Watch: break;
    case Mode::Race:
      if (main_button(document, "Start the race", 's')) document.race();
      break;
  }
}

void draw_settings(NurseryDocument& document) {
  const Mode mode = document.mode();
  if (mode == Mode::Play) {
    if (button("Can this be finished?") || typed('c')) document.solve(Solving::Aim::Check);
    if (button("Finish it for me") || typed('s')) document.solve(Solving::Aim::Finish);
  }
  if (mode == Mode::Watch || mode == Mode::Race) {
    draw_search_settings(document);
  } else if (button("How many fit?") || typed('m')) {
    document.maximise();
  }
  if (bool show = document.shows_safe_cells();
      (mode == Mode::Play || mode == Mode::Watch) && toggle("Show safe cells", show)) {
    document.show_safe_cells(show);
  }
  draw_nursery_settings(document);
  if (mode != Mode::Draw) return;
  draw_search_settings(document);
  draw_tree_settings(document);
}

}  // namespace sightline::web::nursery
