#include <algorithm>
#include <string>

#include "web/model/lizards/play/play.hpp"
#include "web/ui/game/game_panels.hpp"
#include "web/ui/lizards/board/pieces.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

void paint_lizard(const Pen& pen, bool solid) {
  const NurseryColours colours(palette());
  const ImU32 faint = mixed(palette().panel, colours.lizard, 0.2F);
  draw_lizard(pen, solid ? colours.lizard : faint, solid ? colours.lizard_marks : faint);
}

class PlayPanels : public game::PlayPanelsOf<NurseryEditor, Play> {
 public:
  ScreenHelp help() const override {
    if (session().game() != nullptr) return game::kGameHelp;
    return {
        "Place the lizards yourself: press a cell for a lizard, again for a cross, and again to "
        "empty it. The solver can give a hint, say whether the board can be finished, or finish "
        "it. Draw changes the trees.",
        "student"};
  }

  void draw_tools() override {
    if (session().game() == nullptr) return draw_nursery_tools();
    if (!disclosure("More")) return;
    draw_attacked_toggle();
    shared().draw_game_tools();
  }

  void draw_results() override {
    if (session().game() == nullptr && session().hint() == nullptr) {
      return draw_solver_results(
          editor(), mode().solver(),
          editor().setup().answered
              ? "These lizards were placed by a search. Press Clear lizards to try it yourself."
              : advice());
    }
    shared().draw_card();
    const Scene& scene = editor().scene();
    const std::size_t placed = std::min<std::size_t>(scene.lizard_count, scene.setup.lizards);
    figure("Lizards left", std::to_string(scene.setup.lizards - placed));
    game::draw_tray(scene.setup.lizards, placed, paint_lizard);
    if (session().hint() != nullptr) caption(session().hint()->premise);
    shared().draw_scores();
  }

 private:
  static std::string advice() {
    return press_advice(
        "a cell for a lizard, again for a cross, and again to empty it. Drag to cross out.");
  }

  void draw_attacked_toggle() const {
    if (Preferences preferences = editor().document().preferences;
        toggle("Cross out attacked cells", preferences.crosses_out_attacked)) {
      editor().prefer(preferences);
    }
  }

  void draw_nursery_tools() {
    if (button("Can this be finished?") || typed('c'))
      mode().solver().ask(DocumentSolver::Aim::Check);
    if (button("Finish it for me") || typed('s')) mode().solver().ask(DocumentSolver::Aim::Finish);
    draw_safe_cells_toggle(editor());
    draw_attacked_toggle();
    if (button("Clear lizards")) session().start_again();
    draw_given_button();
  }

  void draw_given_button() const {
    const Scene& scene = editor().scene();
    const bool frees = !scene.setup.given.empty() && scene.setup.given.size() == scene.lizard_count;
    if (button(frees ? "Free the given lizards" : "Make the lizards given",
               {.enabled = scene.lizard_count > 0})) {
      editor().change([frees](Document& document) {
        if (frees) {
          document.setup.given.clear();
        } else {
          document.setup.make_lizards_given();
        }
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

}  // namespace sightline::web::lizards_page
