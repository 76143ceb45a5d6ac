#include "web/ui/app/embedded.hpp"

#include "web/model/print/printing.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kStripHeight = 112;
constexpr const char* kRules = "Rules";

void draw_buttons(const OpenDocument& opened, PageHost& host) {
  Editor& editor = opened.editor();
  if (icon_button("Undo", Icon::Undo, Look::Quiet, editor.can_undo())) editor.undo();
  ImGui::SameLine(0, 0);
  if (icon_button("Redo", Icon::Redo, Look::Quiet, editor.can_redo())) editor.redo();
  ImGui::SameLine(0, 0);
  if (icon_button(kRules, Icon::Help)) ImGui::OpenPopup(kRules);
  ImGui::SameLine(0, 0);
  if (icon_button("Open in Sightline", Icon::Logo)) {
    host.open_in_new_tab(write_link(opened.type().link_to_play(editor, true)));
  }
}

void draw_strip(const OpenDocument& opened, PageHost& host) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x - (4 * kControlHeight);
  const Card card = opened.editor().view().card;
  draw_text_in(corner, corner + ImVec2(room, kControlHeight), card.title, Type::Strong,
               card.tone == Tone::Neutral ? palette().ink : palette().of(card.tone));
  ImGui::SetCursorScreenPos(corner + ImVec2(room, 0));
  draw_buttons(opened, host);
  ImGui::SetCursorScreenPos(corner + ImVec2(0, kControlHeight));
  caption(card.detail);
  if (!begin_dialog(kRules, 420)) return;
  paragraph(opened.type().printable(opened.editor()).rules);
  caption("Your marks are not kept here. Open in Sightline takes them along.");
  ImGui::EndPopup();
}

}  // namespace

void draw_embedded(const OpenDocument& opened, Tab& tab, PageHost& host) {
  // Single-key shortcuts lead to panels that an embedded page does not show.
  shortcuts_on() = false;
  tab.panels().update();
  draw_board_alone([&] { tab.panels().use_board(tab.draw_board()); },
                   [&] { draw_strip(opened, host); }, kStripHeight);
}

}  // namespace sightline::web
