#include "web/ui/app/publish_dialog.hpp"

#include <utility>

#include "web/ui/app/parts.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {

void draw_publish_dialog(Editor& editor) {
  constexpr const char* kTitle = "Publish this puzzle?";
  ImGuiStorage& kept = *ImGui::GetStateStorage();
  bool& was_asked = *kept.GetBoolRef(ImGui::GetID(kTitle));
  const bool asked = editor.question().has_value();
  if (!std::exchange(was_asked, asked) && asked) {
    editor.host().dismiss_notice();  // A notice would lie over the dialog.
    ImGui::OpenPopup(kTitle);
  }
  if (!begin_dialog(kTitle, 420)) return editor.answer(false);
  if (asked) {
    draw_card(*editor.question());
    const float half = shared_width(2);
    if (button("Not yet", {.look = Look::Primary, .width = half})) editor.answer(false);
    ImGui::SameLine();
    if (button("Publish anyway", {.width = half})) editor.answer(true);
  }
  if (!editor.question()) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace sightline::web
