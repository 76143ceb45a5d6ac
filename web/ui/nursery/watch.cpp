#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/input.hpp"

namespace sightline::web::nursery {
namespace {

class WatchPanels : public PanelsOf<NurseryEditor, Watch> {
 public:
  void update() override {
    mode().tick(ImGui::GetIO().DeltaTime, kSpeeds.at(static_cast<std::size_t>(speed_)));
  }

  void draw_tools() override {
    draw_search_settings(editor());
    draw_safe_cells_toggle(editor());
    draw_nursery_settings(editor());
  }

  void draw_results() override {
    // Until then, the footer tells the search's story.
    if (mode().moment().ended()) draw_card(editor().view().card);
    draw_search_state(mode(), editor().setup());
    draw_proof(editor());
  }

  float footer_height(float width) const override { return transport_height(width); }

  void draw_footer() override {
    draw_transport(mode(), editor().setup(), speed_);
    if (mode().playing()) keep_drawing();
  }

 private:
  std::uint64_t speed_ = 1;
};

}  // namespace

std::unique_ptr<ModePanels> watch_mode_panels() {
  return std::make_unique<WatchPanels>();
}

}  // namespace sightline::web::nursery
