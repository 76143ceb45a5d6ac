#include "web/ui/app/publish_dialog.hpp"

#include "web/ui/app/parts.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {

void draw_publish_dialog(Editor& editor) {
  if (!begin_dialog_while(editor.question().has_value(), "Publish this puzzle?", 420)) {
    return editor.answer(false);
  }
  // A notice would lie over the dialog.
  if (ImGui::IsWindowAppearing()) editor.host().dismiss_notice();
  draw_card(*editor.question());
  const float half = shared_width(2);
  if (button("Not yet", {.look = Look::Primary, .width = half})) editor.answer(false);
  ImGui::SameLine();
  if (button("Publish anyway", {.width = half})) editor.answer(true);
  ImGui::EndPopup();
}

}  // namespace sightline::web
