#include "web/ui/app/app.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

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
  while (tabs.size() < documents.size()) {
    std::apply([&](auto... puzzles) { (add(puzzles), ...); }, Puzzles());
  }
  return tabs;
}

}  // namespace

App::App(PageHost& host)
    : host_(&host),
      workspace_(host),
      tabs_(make_tabs(workspace_.open_documents(), host)),
      home_(workspace_, host),
      library_(workspace_, host) {}

void App::draw() {
  begin_page();
  if (host_->embedded()) {
    draw_embedded(workspace_.active_document(), tab(), *host_);
    return end_page();
  }
  read_shortcuts();
  const Chrome chrome{[&] { draw_header(screen_width()); },
                      [&] { draw_places(ImGui::GetContentRegionAvail()); }};
  if (workspace_.at_home()) {
    drawn_id_.clear();
    draw_column(chrome, [&] { home_.draw(tabs_); }, game::Home::kWidth);
  } else {
    draw_document(chrome);
  }
  end_page();
}

void App::draw_document(const Chrome& chrome) {
  if (const std::string& id = workspace_.active().id(); std::exchange(drawn_id_, id) != id) {
    scroll_to_top();
    keep_drawing();
  }
  tab().panels().update();
  const bool strip = on_phone() && tab().has_strip();
  const auto draw_footer = [&] {
    if (strip) tab().draw_strip();
    if (tab().panels().footer_height(screen_width()) > 0) tab().panels().draw_footer();
  };
  const Draw results = [&] { tab().panels().draw_results(); };
  // Any control may change the document or the mode, so each lambda calls `tab()` afresh.
  draw_panels(chrome, {.identity = static_cast<int>(workspace_.place()),
                       .arrangement = tab().panels().arrangement(),
                       .board = [&] { tab().panels().use_board(tab().draw_board()); },
                       .actions = [&] { draw_actions(); },
                       .tools = [&] { draw_tools(); },
                       .results = tab().panels().has_results() ? results : nullptr,
                       .footer = draw_footer,
                       .footer_height =
                           [&](float width) {
                             return tab().panels().footer_height(width) +
                                    (strip ? kControlHeight : 0);
                           }});
}

void App::read_shortcuts() {
  if (dialog_open()) return;
  if (pressed_with_control(ImGuiKey_O)) host_->choose_files();
  if (typed('t')) {
    const auto next = (static_cast<std::size_t>(workspace_.place()) + 1) % kPlaceNames.size();
    workspace_.go_to(static_cast<Place>(next));
  }
  if (workspace_.at_home()) return;
  Editor& editor = workspace_.active();
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) && editor.mode().busy()) editor.mode().stop();
  if (pressed_with_control(ImGuiKey_Z)) editor.undo();
  if (pressed_with_control(ImGuiKey_Y) || pressed_with_control(ImGuiMod_Shift | ImGuiKey_Z)) {
    editor.redo();
  }
  tab().read_shortcuts();
}

std::vector<App::BarButton> App::bar_buttons() {
  const auto opens = [](const char* title) { return [title] { ImGui::OpenPopup(title); }; };
  Editor& editor = workspace_.active();
  const bool has_board = !workspace_.at_home();
  const bool in_game = has_board && editor.game() != nullptr;
  std::vector<BarButton> buttons;
  if (has_board) {
    buttons.push_back({"Undo", Icon::Undo, [&editor] { editor.undo(); }, false, editor.can_undo()});
    buttons.push_back({"Redo", Icon::Redo, [&editor] { editor.redo(); }, false, editor.can_redo()});
  }
  buttons.push_back({"Library", Icon::Library, opens(LibraryDialog::kTitle)});
  if (!in_game) buttons.push_back({"Open", Icon::Open, [this] { host_->choose_files(); }});
  if (has_board && !in_game) buttons.push_back({"Save", Icon::Save, opens(kSaveMenu)});
  if (has_board) buttons.push_back({"Share", Icon::Share, [&editor] { editor.share(); }});
  if (offers_text_sizes()) {
    buttons.push_back({kTextSizeMenu, Icon::TextSize, opens(kTextSizeMenu), false});
  }
  buttons.push_back({"Help", Icon::Help, opens(kHelpTitle), false});
  return buttons;
}

void App::draw_header(float width) {
  constexpr float kTitleWidth = 146;
  constexpr float kPlacesWidth = 296;
  constexpr float kLabelledFrom = 1000;
  const std::vector<BarButton> buttons = bar_buttons();
  const auto width_of = [width](const BarButton& each) {
    return each.labelled && width >= kLabelledFrom ? snug_width(each.label, each.icon)
                                                   : kControlHeight;
  };
  const float margin = ImGui::GetCursorStartPos().x;
  float left = width - margin;
  for (const BarButton& each : buttons) left -= width_of(each);
  // Whether the name is shown does not depend on the buttons, or the places would move between
  // screens.
  const bool titled = width >= (on_phone() ? 460 : 780) || (on_phone() && workspace_.at_home());
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy({titled ? kTitleWidth : kControlHeight, kControlHeight});
  draw_icon(Pen(*ImGui::GetWindowDrawList(), corner + ImVec2(15, 18), 30), Icon::Logo,
            palette().accent);
  if (titled) paint_text(corner + ImVec2(40, 5), "Sightline", Type::Title, palette().ink);
  mirror::add_text("h1", "Sightline", corner, ImGui::GetItemRectMax());
  if (!on_phone()) {
    ImGui::SameLine(0, 0);
    draw_places({kPlacesWidth, kControlHeight});
  }
  if (!panels_stacked() && workspace_.place() != Place::Play) {
    const ImVec2 divider{ImGui::GetItemRectMax().x + kGap, corner.y + kGap};
    ImGui::GetWindowDrawList()->AddRectFilled(divider, divider + ImVec2(1, 20), palette().line);
    draw_text_in({divider.x + kPadding, corner.y}, {left - kGap, corner.y + kControlHeight},
                 workspace_.active_document().name(), Type::Small, palette().muted);
  }
  ImGui::SameLine(left);
  for (const BarButton& each : buttons) {
    if (&each != buttons.data()) ImGui::SameLine(0, 0);
    const bool pressed =
        width_of(each) == kControlHeight
            ? icon_button(each.label, each.icon, Look::Quiet, each.enabled)
            : button(each.label, {.look = Look::Quiet, .icon = each.icon, .width = width_of(each)});
    const bool by_key = (each.icon == Icon::Library && typed('l')) ||
                        (each.icon == Icon::Help && typed('?')) ||
                        (each.icon == Icon::Save && pressed_with_control(ImGuiKey_S));
    if (pressed || by_key) each.press();
  }
  draw_dialogs();
}

void App::draw_dialogs() {
  draw_save_menu();
  draw_text_size_menu();
  library_.draw(tabs_);
  draw_help(workspace_.at_home() ? nullptr : &tab(), *host_);
  if (!print_.draw(workspace_.active_document().type(), workspace_.active())) {
    draw_publish_dialog(workspace_.active());
  }
  tab().draw_dialogs();
}

void App::draw_places(ImVec2 size) {
  const auto chosen = navigation(kPlaceNames, static_cast<std::size_t>(workspace_.place()), size);
  if (!chosen) return;
  workspace_.go_to(static_cast<Place>(*chosen));
  keep_drawing();
}

void App::draw_save_menu() {
  if (!begin_menu(kSaveMenu)) return;
  std::vector<Download> downloads = workspace_.active().view().downloads;
  downloads.push_back(tab().picture());
  downloads.push_back({"Print…", "This puzzle, or a sheet of new ones", PrintDialog::open});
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
  std::vector<ModeChoice> modes = editor.modes();
  std::erase_if(modes, [&](const ModeChoice& mode) { return mode.place != editor.place(); });
  std::vector<std::string_view> labels(modes.size());
  std::ranges::transform(modes, labels.begin(), &ModeChoice::label);
  const auto present = std::ranges::find(modes, editor.mode_index(), &ModeChoice::index);
  if (auto chosen = static_cast<int>(present - modes.begin());
      modes.size() > 1 && segmented(labels, chosen)) {
    editor.set_mode(modes[chosen].index);
  }
  tab().panels().draw_actions();
}

void App::draw_tools() {
  tab().panels().draw_tools();
  const OpenDocument& opened = workspace_.active_document();
  if (panels_stacked() && !opened.holds_games() && !opened.location().key.empty()) {
    caption("In the Library as " + opened.name());
  }
}

}  // namespace sightline::web
