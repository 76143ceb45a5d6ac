#include "web/model/nursery/play.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

class PlayPanels : public PanelsOf<NurseryEditor, Play> {
 public:
  void use_board(const BoardInput& input) override {
    if (input.pressed) mode().press(*input.pressed, input.secondary);
    mode().drag(input.dragged);
  }

  void draw_actions() override {
    if (main_button(mode(), "Hint", 'h')) mode().ask(Solving::Aim::Hint);
  }

  void draw_tools() override {
    if (button("Can this be finished?") || typed('c')) mode().ask(Solving::Aim::Check);
    if (button("Finish it for me") || typed('s')) mode().ask(Solving::Aim::Finish);
    if (button("How many fit?") || typed('m')) mode().maximise();
    draw_safe_cells_toggle(editor());
    if (draw_nursery_settings(editor(), "Clear lizards"))
      editor().edit(&Setup::remove_placed_lizards);
    draw_given_button();
  }

  void draw_results() override {
    draw_solving_results(
        editor(), mode(),
        editor().setup().answered
            ? "These lizards were placed by a search. Press Clear lizards to try it yourself."
            : press_advice("a cell to place a lizard, and again to take it back."));
  }

 private:
  void draw_given_button() const {
    const Scene& scene = editor().scene();
    const bool frees = !scene.given.empty() && scene.given.size() == scene.lizard_count;
    if (button(frees ? "Free the given lizards" : "Make the lizards given",
               {.enabled = scene.lizard_count > 0 && mode().maximising() == nullptr})) {
      editor().change([frees](Document& document) {
        frees ? document.setup.given.clear() : document.setup.make_lizards_given();
      });
    }
    tip("A given lizard has a ring round it. It is a 1 in input.txt, and every placement keeps "
        "it.");
  }
};

}  // namespace

std::unique_ptr<ModePanels> play_mode_panels() {
  return std::make_unique<PlayPanels>();
}

}  // namespace sightline::web::nursery
