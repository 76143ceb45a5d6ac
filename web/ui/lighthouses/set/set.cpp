#include "web/model/lighthouses/set/set.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

class SetPanels : public PanelsOf<SeaEditor, Set> {
 public:
  void use_board(const BoardInput& input) override {
    for (char digit = '0'; digit <= '9'; ++digit) {
      if (!typed(digit)) continue;
      number_ = digit - '0';
      if (input.pointed) mode().toggle_lighthouse(*input.pointed, number_);
    }
    if (input.pressed && input.secondary) mode().remove_lighthouse(*input.pressed);
    if (input.pressed && !input.secondary) mode().toggle_lighthouse(*input.pressed, number_);
  }

  void draw_actions() override {
    if (main_button(mode(), "New puzzle", 'n')) mode().generate();
    // On a narrow screen, the number of the lighthouse that a tap will place belongs next to the
    // board.
    if (panels_stacked() && mode().editable()) draw_number();
  }

  void draw_tools() override {
    draw_generator_tools();
    ImGui::BeginDisabled(!mode().editable());
    draw_sea_tools();
    draw_rules();
    if (!panels_stacked()) draw_number();
    if (button("Clear the sea")) mode().clear();
    ImGui::EndDisabled();
  }

  void draw_results() override {
    draw_card(editor().view().card);
    if (!mode().editable()) return;
    draw_advice(mode().analysis().advice, editor());
    Preferences preferences = editor().preferences();
    if (toggle("Show the solution", preferences.show_solution)) editor().prefer(preferences);
    if (mode().is_unique() && button("Go on to publish")) editor().set_mode(PublishMode);
  }

 private:
  void draw_number() {
    heading("Place lighthouses");
    stepper("Number", number_, 0, Cell::kLargestNumber);
    caption("Click a cell to put a lighthouse with this number on it, and again to take it away.");
  }

  void draw_generator_tools() const {
    Preferences preferences = editor().preferences();
    heading("Next new puzzle");
    segmented({"Easy", "Medium", "Hard"}, preferences.difficulty);
    if (disclosure("Choose the seed")) {
      stepper("Seed", preferences.seed, 0, UINT32_MAX);
      if (bool keep = mode().keeps_seed(); toggle("Use this seed", keep)) mode().keep_seed(keep);
      caption("Otherwise a new puzzle draws a random seed, and shows it here.");
    }
    mode().prefer(preferences);
  }

  void draw_sea_tools() const {
    int rows = editor().puzzle().sea.rows();
    int columns = editor().puzzle().sea.columns();
    heading("Sea");
    if (stepper("Rows", rows, 1, kPageLimits.sea_side)) mode().resize(rows, columns);
    if (stepper("Columns", columns, 2, kPageLimits.sea_side)) mode().resize(rows, columns);
  }

  void draw_rules() const {
    const Puzzle& puzzle = editor().puzzle();
    int ships = puzzle.ships.value_or(usual_fleet_on(puzzle.sea));
    heading("Rules");
    if (bool any = !puzzle.ships; toggle("Any number of ships", any)) {
      mode().set_ships(any ? std::nullopt : std::optional(ships));
    }
    if (puzzle.ships && stepper("Ships", ships, 0, std::ssize(puzzle.sea.cells()))) {
      mode().set_ships(ships);
    }
    if (bool lit = puzzle.lit; toggle("Every ship is lit", lit)) mode().set_lit(lit);
    tip("Each ship must share a row or column with a lighthouse");
  }

  int number_ = 2;  ///< The number on the next lighthouse that the user places.
};

}  // namespace

std::unique_ptr<ModePanels> set_mode_panels() {
  return std::make_unique<SetPanels>();
}

}  // namespace sightline::web::lighthouses_page
