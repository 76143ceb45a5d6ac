#include <fmt/core.h>

#include <algorithm>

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

}  // namespace

bool PlayPanels::has_hint_to_apply() const {
  const auto& hint = document().playing().hint();
  return hint && !hint->squares.empty();
}

void PlayPanels::take_next_hint_step() {
  if (has_hint_to_apply()) {
    document().playing().apply_hint();
  } else {
    document().playing().ask_for_hint();
  }
}

void PlayPanels::read_shortcuts(std::optional<Square> /*pointed*/) {
  if (typed('h')) take_next_hint_step();
}

void PlayPanels::use_board(const BoardInput& input) {
  Playing& playing = document().playing();
  if (input.pressed && input.secondary) playing.toggle_water(*input.pressed);
  if (input.pressed && !input.secondary) playing.cycle(*input.pressed);
  playing.drag(input.dragged);
}

void PlayPanels::draw_actions() {
  const Playing& playing = document().playing();
  if (!playing.hints_allowed()) {
    caption("This is a contest puzzle, so hints and the solver are off.");
    return;
  }
  const bool enabled = !playing.thinking() && !playing.progress().solved;
  if (button(has_hint_to_apply() ? "Apply the hint" : "Hint",
             {.look = Look::Primary, .enabled = enabled})) {
    take_next_hint_step();
  }
}

void PlayPanels::draw_tools() {
  heading("Board");
  caption(
      "Click or tap a square for a ship, again for a water mark, and again to empty it. Drag to "
      "mark water. Point at a lighthouse to see its beams.");
  Preferences preferences = desk().preferences();
  if (toggle("Shade forbidden squares", preferences.shade_forbidden)) {
    desk().set_preferences(preferences);
  }
  if (button("Start again")) document().playing().clear();
}

void PlayPanels::draw_results() {
  const Playing& playing = document().playing();
  const Progress& progress = playing.progress();
  draw_card(playing.hint() ? Card{Tone::Neutral, "Hint", playing.hint()->reason} : playing.card());
  if (const auto fleet = desk().puzzle().ships) {
    figure("Ships left", std::to_string(std::max(*fleet - progress.ships, 0)));
    draw_harbour(*fleet, progress.ships);
  } else {
    figure("Ships placed", std::to_string(progress.ships));
  }
  figure("Lighthouses met", fmt::format("{} of {}", progress.met, progress.lighthouses));
  draw_entry_form();
}

void PlayPanels::draw_entry_form() {
  const Playing& playing = document().playing();
  heading("Your entry");
  Preferences preferences = desk().preferences();
  if (text_field("Your name", preferences.player)) desk().set_preferences(preferences);
  const std::string_view problem = playing.name_problem();
  const ButtonStyle style{
      .look = playing.progress().solved && problem.empty() ? Look::Primary : Look::Plain,
      .width = shared_width(2),
      .enabled = problem.empty()};
  if (button("Copy entry", style)) playing.copy_entry();
  ImGui::SameLine();
  if (button("Download entry", style)) playing.download_entry();
  if (!problem.empty()) {
    caption(problem);
  } else {
    caption(playing.progress().solved ? "Send it to the contest's organiser."
                                      : "The puzzle is not solved yet.");
  }
}

}  // namespace sightline::web::seas
