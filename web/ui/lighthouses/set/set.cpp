#include "web/model/lighthouses/set/set.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

class SetPanels : public PanelsOf<SeaEditor, Set> {
 public:
  ScreenHelp help() const override {
    return {
        "New puzzle makes a puzzle with one solution, as a new contest. Its settings never touch "
        "the puzzle on screen. You can also place lighthouses by hand, while the solutions are "
        "counted.\nOnce a puzzle is published or answered, it is frozen. Edit a copy of it, or "
        "change its rules after seeing whose verdicts that would change.",
        "organiser"};
  }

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
  }

  void draw_tools() override {
    NextPuzzle next = mode().next();
    heading("The next new puzzle");
    segmented({"Easy", "Medium", "Hard"}, next.difficulty);
    stepper("Rows", next.rows, 1, kPageLimits.sea_side);
    stepper("Columns", next.columns, 2, kPageLimits.sea_side);
    draw_rule_fields(next.rules, next.rows * next.columns);
    if (disclosure("Choose the seed")) {
      stepper("Seed", next.seed, 0, UINT32_MAX);
      if (bool keep = mode().keeps_seed(); toggle("Use this seed", keep)) mode().keep_seed(keep);
      caption("Otherwise a new puzzle draws a random seed, and shows it here.");
    }
    mode().set_next(next);
    if (button("Start from an empty sea")) mode().start_empty();
  }

  void draw_results() override {
    draw_card(editor().view().card);
    draw_advice(mode().analysis().advice, editor());
    if (bool shown = editor().preferences().show_solution; toggle("Show the solution", shown)) {
      editor().edit_preferences([shown](Preferences& changed) { changed.show_solution = shown; });
    }
    heading("This puzzle");
    paragraph(task_of(editor().puzzle()) + '.');
    caption(assumption_about(editor().document()));
    if (button("Change the rules…")) editor().propose(Rules::of(editor().puzzle()));
    if (editor().frozen()) {
      caption("It is frozen, so that no slip changes a puzzle that players may have.");
      if (button("Edit a copy", {.icon = Icon::Copy})) editor().edit_a_copy();
      return;
    }
    draw_editing_tools();
    if (mode().is_unique() && button("Go on to publish", {.look = Look::Chosen})) {
      editor().set_mode(PublishMode);
    }
  }

 private:
  void draw_editing_tools() {
    stepper("Number", number_, 0, Cell::kLargestNumber);
    caption("Press a cell to put a lighthouse with this number on it, and again to take it away.");
    if (!disclosure("Resize or clear this sea")) return;
    int rows = editor().puzzle().sea.rows();
    int columns = editor().puzzle().sea.columns();
    if (stepper("Its rows", rows, 1, kPageLimits.sea_side)) mode().resize(rows, columns);
    if (stepper("Its columns", columns, 2, kPageLimits.sea_side)) mode().resize(rows, columns);
    if (button("Clear the sea")) mode().clear();
  }

  int number_ = 2;  ///< The number on the next lighthouse that the user places.
};

}  // namespace

std::unique_ptr<ModePanels> set_mode_panels() {
  return std::make_unique<SetPanels>();
}

}  // namespace sightline::web::lighthouses_page
