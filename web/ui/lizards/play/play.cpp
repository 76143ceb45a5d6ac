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
  void draw_tools() override {
    if (session().game() == nullptr) return draw_nursery_tools();
    shared().draw_choices();
    heading("Board");
    caption(advice());
    draw_attacked_toggle();
    shared().draw_clock_toggle();
    if (button("Start again")) session().start_again();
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
    const bool taught = session().game() != nullptr && session().game()->deal.is_tutorial();
    if (!scene.solved && (!taught || session().hint() != nullptr)) caption(mode().premise());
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
    if (button("How many fit?") || typed('m')) mode().solver().maximise();
    draw_safe_cells_toggle(editor());
    draw_attacked_toggle();
    if (draw_nursery_settings(editor(), "Clear lizards")) session().start_again();
    draw_given_button();
    shared().draw_choices();
  }

  void draw_given_button() const {
    const Scene& scene = editor().scene();
    const bool frees = !scene.setup.given.empty() && scene.setup.given.size() == scene.lizard_count;
    if (button(frees ? "Free the given lizards" : "Make the lizards given",
               {.enabled = scene.lizard_count > 0 && mode().solver().maximising() == nullptr})) {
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
