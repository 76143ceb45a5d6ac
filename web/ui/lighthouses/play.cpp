#include <fmt/format.h>

#include <algorithm>

#include "web/model/lighthouses/play.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/lighthouses/pieces.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {
namespace {

/// The ships still in harbour are solid, and those at sea have faded.
void draw_harbour(int fleet, int placed) {
  constexpr int kMostDrawn = 14;
  if (fleet == 0 || fleet > kMostDrawn) return;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float size = std::min(width / static_cast<float>(fleet), 32.0F);
  ImGui::Dummy({width, size});
  for (int ship = 0; ship < fleet; ++ship) {
    const ImVec2 centre = corner + (ImVec2(static_cast<float>(ship) + 0.5F, 0.5F) * size);
    draw_ship(Pen(*ImGui::GetWindowDrawList(), centre, size), palette(),
              ship < fleet - placed ? 1 : 0.18F);
  }
}

class PlayPanels : public PanelsOf<SeaEditor, Play> {
 public:
  void update() override {
    if (typed('h')) take_next_hint_step();
  }

  void use_board(const BoardInput& input) override {
    if (input.pressed && input.secondary) mode().toggle_water(*input.pressed);
    if (input.pressed && !input.secondary) mode().cycle(*input.pressed);
    mode().drag(input.dragged);
  }

  void draw_actions() override {
    if (!mode().hints_allowed()) {
      caption("This is a contest puzzle, so hints and the solver are off.");
      return;
    }
    const bool enabled = !mode().thinking() && !mode().progress().solved;
    if (button(has_hint_to_apply() ? "Apply the hint" : "Hint",
               {.look = Look::Primary, .enabled = enabled})) {
      take_next_hint_step();
    }
  }

  void draw_tools() override {
    heading("Board");
    caption(
        "Click or tap a cell for a ship, again for a water mark, and again to empty it. Drag to "
        "mark water. Point at a lighthouse to see its beams.");
    Preferences preferences = editor().preferences();
    if (toggle("Shade forbidden cells", preferences.shade_forbidden)) {
      editor().prefer(preferences);
    }
    if (button("Start again")) mode().clear();
    if (button("Copy link with my marks")) editor().share_with_marks();
    caption("That gives away your ships. Share, at the top, gives the puzzle alone.");
  }

  void draw_results() override {
    const Progress& progress = mode().progress();
    draw_card(editor().view().card);
    if (const auto fleet = editor().puzzle().ships) {
      figure("Ships left", std::to_string(std::max(*fleet - progress.ships, 0)));
      draw_harbour(*fleet, progress.ships);
    } else {
      figure("Ships placed", std::to_string(progress.ships));
    }
    figure("Lighthouses met", fmt::format("{} of {}", progress.met, progress.lighthouses));
    draw_entry_form();
  }

 private:
  bool has_hint_to_apply() const {
    const auto& hint = mode().hint();
    return hint && !hint->squares.empty();
  }

  void take_next_hint_step() const {
    if (has_hint_to_apply()) {
      mode().apply_hint();
    } else {
      mode().ask_for_hint();
    }
  }

  void draw_entry_form() const {
    heading("Your entry");
    Preferences preferences = editor().preferences();
    if (text_field("Your name", preferences.player)) editor().prefer(preferences);
    const std::string_view problem = mode().name_problem();
    const ButtonStyle style{
        .look = mode().progress().solved && problem.empty() ? Look::Primary : Look::Plain,
        .width = shared_width(2),
        .enabled = problem.empty()};
    if (button("Copy entry", style)) mode().copy_entry();
    ImGui::SameLine();
    if (button("Download entry", style)) mode().download_entry();
    if (!problem.empty()) {
      caption(problem);
    } else {
      caption(mode().progress().solved ? "Send it to the contest's organiser."
                                       : "The puzzle is not solved yet.");
    }
  }
};

}  // namespace

std::unique_ptr<ModePanels> play_mode_panels() {
  return std::make_unique<PlayPanels>();
}

}  // namespace sightline::web::seas
