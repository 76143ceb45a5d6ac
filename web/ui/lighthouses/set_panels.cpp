#include <limits>

#include "web/ui/app/tab.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {

void SetPanels::read_shortcuts(std::optional<Square> pointed) {
  if (typed('n')) document().setting().generate();
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (!typed(digit)) continue;
    number_ = digit - '0';
    if (pointed) document().setting().toggle_lighthouse(*pointed, number_);
  }
}

void SetPanels::use_board(const BoardInput& input) {
  if (!input.pressed) return;
  if (input.secondary) {
    document().setting().remove_lighthouse(*input.pressed);
  } else {
    document().setting().toggle_lighthouse(*input.pressed, number_);
  }
}

void SetPanels::draw_actions() {
  Setting& setting = document().setting();
  if (setting.generating()) {
    if (button("Cancel")) setting.cancel_generating();
  } else if (button("New puzzle", {.look = Look::Primary})) {
    setting.generate();
  }
  // On a phone, what a tap will place belongs next to the board.
  if (panels_stacked() && setting.editable()) draw_number();
}

void SetPanels::draw_number() {
  heading("Place lighthouses");
  stepper("Number", number_, 0, Cell::kLargestNumber);
  caption("Click a square to put a lighthouse with this number on it, and again to take it away.");
}

void SetPanels::draw_tools() {
  Preferences preferences = desk().preferences();
  heading("Next new puzzle");
  segmented({"Easy", "Medium", "Hard"}, preferences.difficulty);
  stepper("Seed", preferences.seed, 0, std::numeric_limits<std::uint32_t>::max());
  desk().set_preferences(preferences);

  ImGui::BeginDisabled(!document().setting().editable());
  draw_sea_tools();
  if (!panels_stacked()) draw_number();
  if (button("Clear the sea")) document().setting().clear();
  ImGui::EndDisabled();
}

void SetPanels::draw_sea_tools() {
  Setting& setting = document().setting();
  int rows = desk().puzzle().sea.rows();
  int columns = desk().puzzle().sea.columns();
  heading("Sea");
  if (stepper("Rows", rows, 1, kPageLimits.sea_side)) setting.resize(rows, columns);
  if (stepper("Columns", columns, 2, kPageLimits.sea_side)) setting.resize(rows, columns);

  int ships = desk().puzzle().ships.value_or(lighthouses::kUsualShips);
  bool any = !desk().puzzle().ships;
  ImGui::BeginDisabled(any);
  if (stepper("Ships", ships, 0, rows * columns)) setting.set_ships(ships);
  ImGui::EndDisabled();
  if (toggle("Any number of ships", any))
    setting.set_ships(any ? std::nullopt : std::optional(ships));
}

void SetPanels::draw_results() {
  const Setting& setting = document().setting();
  draw_card(setting.card());
  if (!setting.editable()) return;
  Preferences preferences = desk().preferences();
  if (toggle("Show the solution", preferences.show_solution)) desk().set_preferences(preferences);
  if (setting.is_unique() && button("Go on to publish")) document().set_mode(Mode::Publish);
}

}  // namespace sightline::web::seas
