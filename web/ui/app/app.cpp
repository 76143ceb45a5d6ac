#include "web/ui/app/app.hpp"

#include <algorithm>

#include "web/ui/app/help.hpp"
#include "web/ui/app/tabs.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr const char* kSaveMenu = "Save";

float screen_width() {
  return ImGui::GetIO().DisplaySize.x;
}

std::vector<Document*> documents_of(const std::vector<std::unique_ptr<Tab>>& tabs) {
  std::vector<Document*> documents(tabs.size());
  std::ranges::transform(tabs, documents.begin(), [](const auto& tab) { return &tab->document(); });
  return documents;
}

}  // namespace

App::App(PageHost& host)
    : host_(&host), tabs_(make_tabs(host)), workspace_(host, documents_of(tabs_)) {}

void App::draw() {
  begin_page();
  read_shortcuts();
  Tab& shown = tab();
  shown.update();
  draw_panels({.identity = static_cast<int>(workspace_.active_index()),
               .header = [&] { draw_header(screen_width()); },
               .puzzle_switch = [&] { draw_tab_switch(0); },
               .board = [&] { shown.draw_board(); },
               .actions = [&] { shown.draw_actions(); },
               .tools = [&] { shown.draw_tools(); },
               .results = [&] { shown.draw_results(); },
               .footer = [&] { shown.draw_footer(); },
               .footer_height = shown.footer_height(screen_width())});
  end_page();
}

void App::read_shortcuts() {
  if (ImGui::GetIO().WantTextInput) return;
  const auto pressed = [](ImGuiKeyChord keys) {
    return ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | keys);
  };
  if (pressed(ImGuiKey_Z)) workspace_.active().undo();
  if (pressed(ImGuiKey_Y) || pressed(ImGuiMod_Shift | ImGuiKey_Z)) workspace_.active().redo();
  if (pressed(ImGuiKey_O)) host_->choose_files();
  if (typed('t')) workspace_.activate((workspace_.active_index() + 1) % tabs_.size());
}

void App::draw_header(float width) {
  const bool labelled = width >= 800;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({146, kControlHeight});
  draw_icon(Pen(*ImGui::GetWindowDrawList(), corner + ImVec2(15, 18), 30), Icon::Logo,
            palette().accent);
  if (width >= 356) draw_text(corner + ImVec2(40, 5), "Sightline", Type::Title, palette().ink);
  if (!on_phone()) {
    ImGui::SameLine();
    draw_tab_switch(220);
  }
  float buttons = 3 * kControlHeight;
  for (const char* label : {"Open", "Save", "Share"}) {
    buttons += labelled ? snug_width(label, Icon::Open) : kControlHeight;
  }
  ImGui::SameLine(width - ImGui::GetCursorStartPos().x - buttons);
  draw_file_buttons(labelled);
  draw_help(tab(), *host_);
}

void App::draw_tab_switch(float width) {
  std::vector<std::string_view> titles(tabs_.size());
  std::ranges::transform(tabs_, titles.begin(), [](const auto& tab) { return tab->title(); });
  auto chosen = static_cast<int>(workspace_.active_index());
  if (segmented(titles, chosen, width)) workspace_.activate(static_cast<std::size_t>(chosen));
}

void App::draw_file_buttons(bool labelled) {
  const auto action = [labelled](std::string_view label, Icon icon) {
    ImGui::SameLine(0, 0);
    if (!labelled) return icon_button(label, icon);
    return button(label, {.look = Look::Quiet, .icon = icon, .width = snug_width(label, icon)});
  };
  Document& document = workspace_.active();
  if (icon_button("Undo", Icon::Undo, Look::Quiet, document.can_undo())) document.undo();
  ImGui::SameLine(0, 0);
  if (icon_button("Redo", Icon::Redo, Look::Quiet, document.can_redo())) document.redo();
  if (action("Open", Icon::Open)) host_->choose_files();
  if (action("Save", Icon::Save) || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S)) {
    ImGui::OpenPopup(kSaveMenu);
  }
  if (action("Share", Icon::Share)) workspace_.share();
  ImGui::SameLine(0, 0);
  if (icon_button("Help", Icon::Help) || typed('?')) ImGui::OpenPopup(kHelpTitle);

  if (begin_menu(kSaveMenu)) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    if (tab().draw_save_menu()) ImGui::CloseCurrentPopup();
    ImGui::PopStyleVar();
    ImGui::EndPopup();
  }
}

}  // namespace sightline::web
