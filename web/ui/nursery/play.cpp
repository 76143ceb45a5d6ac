#include "web/model/nursery/play.hpp"

#include <algorithm>
#include <string>

#include "web/ui/nursery/panels.hpp"
#include "web/ui/nursery/pieces.hpp"
#include "web/ui/play/game_panels.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

void paint_lizard(const Pen& pen, bool solid) {
  const NurseryColours colours(palette());
  const ImU32 faint = mixed(palette().panel, colours.lizard, 0.2F);
  draw_lizard(pen, solid ? colours.lizard : faint, solid ? colours.lizard_marks : faint);
}

class PlayPanels : public play::PlayPanelsOf<NurseryEditor, Play> {
 public:
  void draw_tools() override {
    if (mode().game() == nullptr) return draw_nursery_tools();
    shared().draw_choices();
    heading("Board");
    caption(advice());
    draw_attacked_toggle();
    shared().draw_clock_toggle();
    if (button("Start again")) mode().start_again();
  }

  void draw_results() override {
    if (mode().game() == nullptr && mode().hint() == nullptr) {
      return draw_solving_results(
          editor(), mode(),
          editor().setup().answered
              ? "These lizards were placed by a search. Press Clear lizards to try it yourself."
              : advice());
    }
    shared().draw_card();
    const Scene& scene = editor().scene();
    const std::size_t placed = std::min<std::size_t>(scene.lizard_count, scene.lizards);
    figure("Lizards left", std::to_string(scene.lizards - placed));
    play::draw_tray(scene.lizards, placed, paint_lizard);
    const bool taught = mode().game() != nullptr && mode().game()->deal.is_tutorial();
    if (!scene.solved && (!taught || mode().hint() != nullptr)) caption(mode().premise());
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
    if (button("Can this be finished?") || typed('c')) mode().ask(Solving::Aim::Check);
    if (button("Finish it for me") || typed('s')) mode().ask(Solving::Aim::Finish);
    if (button("How many fit?") || typed('m')) mode().maximise();
    draw_safe_cells_toggle(editor());
    draw_attacked_toggle();
    if (draw_nursery_settings(editor(), "Clear lizards")) mode().start_again();
    draw_given_button();
    shared().draw_choices();
  }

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
