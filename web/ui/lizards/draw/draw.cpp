#include "web/model/lizards/draw/draw.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

class DrawPanels : public PanelsOf<NurseryEditor, Draw> {
 public:
  void use_board(const BoardInput& input) override {
    if (input.pressed) mode().press(*input.pressed, input.secondary);
    mode().drag(input.dragged);
  }

  void draw_actions() override {
    if (main_button(mode(), "Solve", 's')) mode().solver().ask(DocumentSolver::Aim::Solve);
  }

  void draw_tools() override {
    if (button("How many fit?") || typed('m')) mode().solver().maximise();
    if (draw_nursery_settings(editor(), "Clear all")) {
      editor().edit([](Setup& setup) { setup.replace_trees({setup.side(), setup.side()}); });
    }
    draw_search_settings(editor());
    heading("Random trees");
    if (int percent = editor().setup().tree_percent; stepper("Density, %", percent, 0, 100)) {
      editor().change([percent](Document& document) { document.setup.tree_percent = percent; });
    }
    if (button("Plant at random")) editor().plant_at_random();
    if (!disclosure("Seeds")) return;
    draw_search_seed(editor());
    if (auto seed = editor().setup().tree_seed; stepper("Tree seed", seed, 0, kLargestSeed)) {
      editor().change([seed](Document& document) { document.setup.tree_seed = seed; });
    }
  }

  void draw_results() override {
    draw_solver_results(editor(), mode().solver(),
                        press_advice("or drag on the board to plant and clear trees. Then press "
                                     "Solve, or go to Play and place the lizards yourself."));
  }
};

}  // namespace

std::unique_ptr<ModePanels> draw_mode_panels() {
  return std::make_unique<DrawPanels>();
}

}  // namespace sightline::web::lizards_page
