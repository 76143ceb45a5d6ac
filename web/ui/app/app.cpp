#include "web/ui/app/app.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <tuple>

#include "web/ui/app/embedded.hpp"
#include "web/ui/app/help.hpp"
#include "web/ui/app/publish_dialog.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/frame.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr const char* kSaveMenu = "Save";
constexpr const char* kTextSizeMenu = "Text size";

float screen_width() {
  return ImGui::GetIO().DisplaySize.x;
}

bool dialog_open() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool pressed_with_control(ImGuiKeyChord keys) {
  return !dialog_open() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | keys);
}

bool offers_text_sizes() {
  return has_room_for(kTextPercents[1]);
}

void draw_text_size_menu() {
  if (!begin_menu(kTextSizeMenu)) return;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (const int percent : kTextPercents) {
    const bool fits = percent == kTextPercents.front() || has_room_for(percent);
    if (list_row({.title = fmt::format("Text at {} %", percent),
                  .detail = fits ? "" : "The window is too small",
                  .chosen = zoom() * 100 == static_cast<float>(percent),
                  .enabled = fits})) {
      set_text_percent(percent);
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

std::vector<std::unique_ptr<Tab>> make_tabs(const std::deque<OpenDocument>& documents,
                                            PageHost& host) {
  std::vector<std::unique_ptr<Tab>> tabs;
  const auto add = [&](auto puzzle) {
    tabs.push_back(make_tab(puzzle, documents[tabs.size()], host));
  };
  std::apply([&](auto... puzzles) { (add(puzzles), ...); }, Puzzles());
  return tabs;
}

}  // namespace

App::App(PageHost& host)
    : host_(&host),
      workspace_(host),
      tabs_(make_tabs(workspace_.open_documents(), host)),
      library_(workspace_, host) {}

void App::draw() {
  begin_page();
  if (host_->embedded()) {
    draw_embedded(workspace_.active_document(), tab(), *host_);
    return end_page();
  }
  read_shortcuts();
  tab().panels().update();
  const Panels::Draw aside = [&] { tab().panels().draw_aside(); };
  const bool beside = tab().panels().has_aside() && has_room_aside();
  const bool strip = on_phone() && tab().has_strip();
  const float footer = tab().panels().footer_height(screen_width());
  const auto draw_footer = [&] {
    if (strip) tab().draw_strip();
    if (footer > 0) tab().panels().draw_footer();
  };
  // Any control may change the puzzle, the document or the mode, so each lambda calls `tab()`
  // afresh.
  draw_panels({.identity = static_cast<int>(workspace_.active_index()),
               .header = [&] { draw_header(screen_width()); },
               .puzzle_switch = [&] { draw_tab_switch(0); },
               .board = [&] { tab().panels().use_board(tab().draw_board()); },
               .aside = beside ? aside : nullptr,
               .actions = [&] { draw_actions(); },
               .tools = [&] { draw_tools(); },
               .results = [&] { tab().panels().draw_results(); },
               .footer = draw_footer,
               .footer_height = footer + (strip ? kControlHeight : 0)});
  end_page();
}

void App::read_shortcuts() {
  if (dialog_open()) return;
  Editor& editor = workspace_.active();
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) && editor.mode().busy()) editor.mode().stop();
  if (pressed_with_control(ImGuiKey_Z)) editor.undo();
  if (pressed_with_control(ImGuiKey_Y) || pressed_with_control(ImGuiMod_Shift | ImGuiKey_Z)) {
    editor.redo();
  }
  if (pressed_with_control(ImGuiKey_O)) host_->choose_files();
  if (typed('t')) workspace_.activate((workspace_.active_index() + 1) % tabs_.size());
  tab().read_shortcuts();
}

void App::draw_header(float width) {
  const bool labelled = width >= 920;
  constexpr float kTitleWidth = 146;
  constexpr float kSwitchWidth = 220;
  float buttons = (offers_text_sizes() ? 4 : 3) * kControlHeight;
  for (const char* label : {"Library", "Open", "Save", "Share"}) {
    buttons += labelled ? snug_width(label, Icon::Open) : kControlHeight;
  }
  const float margin = ImGui::GetCursorStartPos().x;
  const float left = width - margin - buttons;
  const bool titled = left >= margin + kTitleWidth + (on_phone() ? 0 : kGap + kSwitchWidth);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({titled ? kTitleWidth : kControlHeight, kControlHeight});
  draw_icon(Pen(*ImGui::GetWindowDrawList(), corner + ImVec2(15, 18), 30), Icon::Logo,
            palette().accent);
  if (titled) paint_text(corner + ImVec2(40, 5), "Sightline", Type::Title, palette().ink);
  mirror::add_text("h1", "Sightline", corner, ImGui::GetItemRectMax());
  if (!on_phone()) {
    ImGui::SameLine();
    draw_tab_switch(kSwitchWidth);
  }
  if (!panels_stacked()) {
    draw_text_in({ImGui::GetItemRectMax().x + kPadding, corner.y},
                 {left - kGap, corner.y + kControlHeight}, workspace_.active_document().name(),
                 Type::Body, palette().muted);
  }
  ImGui::SameLine(left);
  draw_file_buttons(labelled);
  draw_save_menu();
  draw_text_size_menu();
  library_.draw(tabs_);
  draw_help(tab(), *host_);
  print_.draw(workspace_.active_document().type(), workspace_.active());
  draw_publish_dialog(workspace_.active());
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
  Editor& editor = workspace_.active();
  if (icon_button("Undo", Icon::Undo, Look::Quiet, editor.can_undo())) editor.undo();
  ImGui::SameLine(0, 0);
  if (icon_button("Redo", Icon::Redo, Look::Quiet, editor.can_redo())) editor.redo();
  if (action("Library", Icon::Library) || typed('l')) ImGui::OpenPopup(LibraryDialog::kTitle);
  if (action("Open", Icon::Open)) host_->choose_files();
  if (action("Save", Icon::Save) || pressed_with_control(ImGuiKey_S)) ImGui::OpenPopup(kSaveMenu);
  if (action("Share", Icon::Share)) editor.share();
  if (offers_text_sizes()) {
    ImGui::SameLine(0, 0);
    if (icon_button(kTextSizeMenu, Icon::TextSize)) ImGui::OpenPopup(kTextSizeMenu);
  }
  ImGui::SameLine(0, 0);
  if (icon_button("Help", Icon::Help) || typed('?')) ImGui::OpenPopup(kHelpTitle);
}

void App::draw_save_menu() {
  if (!begin_menu(kSaveMenu)) return;
  std::vector<Download> downloads = workspace_.active().view().downloads;
  downloads.push_back(tab().picture());
  downloads.push_back({"Print…", "This puzzle, or a sheet of new ones",
                       [this] { workspace_.active().publish(PrintDialog::open); }});
  downloads.push_back({"Embed code", "The playable board, for another site", [this] {
                         copy_embed_code(workspace_.active_document().type(), workspace_.active(),
                                         *host_);
                       }});
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (const auto& [name, detail, save] : downloads) {
    if (!list_row({.title = name, .detail = detail, .enabled = save != nullptr})) continue;
    save();
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

void App::draw_actions() {
  Editor& editor = workspace_.active();
  const std::vector<std::string_view> names = editor.mode_names();
  std::vector<std::string_view> offered = names;
  std::erase(offered, "");
  const auto place_in = [](const auto& list, std::string_view name) {
    return static_cast<int>(std::ranges::find(list, name) - list.begin());
  };
  if (int chosen = place_in(offered, names[editor.mode_index()]); segmented(offered, chosen))
    editor.set_mode(place_in(names, offered[chosen]));
  tab().panels().draw_actions();
}

void App::draw_tools() {
  tab().panels().draw_tools();
  if (panels_stacked()) caption("In the Library as " + workspace_.active_document().name());
}

}  // namespace sightline::web
