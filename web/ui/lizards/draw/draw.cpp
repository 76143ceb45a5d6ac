#include "web/model/lizards/draw/draw.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

class DrawPanels : public PanelsOf<NurseryEditor, Draw> {
 public:
  ScreenHelp help() const override {
    return {
        "Draw a nursery by pressing cells, or open an input.txt. Solve places the lizards by the "
        "search that you choose, or proves that they cannot fit. How many fit? finds the most "
        "there is room for.\nSave has input.txt and output.txt. Check judges the answers of a "
        "program, and By hand lets you place the lizards yourself.",
        "student"};
  }

  void use_board(const BoardInput& input) override {
    if (input.pressed) mode().press(*input.pressed, input.secondary);
    mode().drag(input.dragged);
  }

  void draw_actions() override {
    if (main_button(mode(), "Solve", 's')) mode().solver().ask(DocumentSolver::Aim::Solve);
  }

  void draw_tools() override {
    if (button("How many fit?") || typed('m')) mode().solver().maximise();
    if (draw_nursery_settings(editor(), "Clear all")) editor().clear_all();
    draw_search_settings();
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
                                     "Solve, or open an output.txt to check it."));
  }

 private:
  void draw_search_settings() const {
    heading("Search");
    if (Algorithm algorithm = editor().setup().algorithm;
        segmented({"BFS", "DFS", "SA"}, algorithm)) {
      editor().edit([algorithm](Setup& setup) { setup.algorithm = algorithm; });
    }
    if (bool textbook = editor().setup().textbook; toggle("Textbook", textbook)) {
      editor().edit([textbook](Setup& setup) { setup.textbook = textbook; });
    }
    tip("The algorithm as a course teaches it, without the bounds and reductions that make the "
        "tuned one fast.");
  }
};

}  // namespace

std::unique_ptr<ModePanels> draw_mode_panels() {
  return std::make_unique<DrawPanels>();
}

}  // namespace sightline::web::lizards_page
