#include "web/ui/app.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "web/ui/help.hpp"
#include "web/ui/input.hpp"
#include "web/ui/tabs.hpp"
#include "web/ui/text.hpp"
#include "web/ui/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kHeaderHeight = 56;
constexpr float kToolsWidth = 284;
constexpr float kResultsWidth = 340;
/// Narrower than this, tools and results share a column...
constexpr float kThreeColumnsFrom = 1040;
/// ...and narrower than this, that column goes under the board.
constexpr float kTwoColumnsFrom = 660;
constexpr const char* kSaveMenu = "Save menu";
constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

float screen_width() {
  return ImGui::GetIO().DisplaySize.x;
}

std::vector<Document*> documents_of(const std::vector<std::unique_ptr<Tab>>& tabs) {
  std::vector<Document*> documents(tabs.size());
  std::ranges::transform(tabs, documents.begin(), [](const auto& tab) { return &tab->document(); });
  return documents;
}

struct PanelStyle {
  ImU32 ground = palette().panel;
  ImVec2 padding{kPadding, kPadding};
  ImGuiWindowFlags flags = 0;
};

/// A height of 0 fits the content.
void panel(const char* name, ImVec2 at, ImVec2 size, const PanelStyle& style, const auto& draw) {
  ImGui::SetCursorPos(at);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, style.ground);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, style.padding);
  const ImGuiChildFlags fit =
      size.y == 0 ? ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize : 0;
  ImGui::BeginChild(name, size,
                    fit | ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding,
                    style.flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::GetCurrentWindow()->SkipItems = false;  // Out of sight, Tab must still reach its controls.
  draw();
  ImGui::EndChild();
}

void rule(ImVec2 from, ImVec2 to) {
  ImGui::GetWindowDrawList()->AddRectFilled(from, to, palette().line);
}

void draw_in_one_column(Tab& tab) {
  tab.draw_actions();
  ImGui::Spacing();
  tab.draw_results();
  ImGui::Spacing();
  tab.draw_tools();
}

}  // namespace

bool panels_stacked() {
  return screen_width() < kThreeColumnsFrom;
}

App::App(PageHost& host)
    : host_(&host), tabs_(make_tabs(host)), workspace_(host, documents_of(tabs_)) {}

void App::draw() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("Sightline", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | kNoScrolling);
  ImGui::PopStyleVar(2);

  read_shortcuts();
  draw_header(screen.x);
  tab().update();
  ImGui::PushID(static_cast<int>(workspace_.active_index()));
  if (screen.x < kTwoColumnsFrom) {
    draw_stack(screen);
  } else {
    draw_columns(screen);
  }
  ImGui::PopID();
  scroll_by_touch();
  ImGui::End();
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
  const bool phone = width < kTwoColumnsFrom;
  const PanelStyle style{.padding = {phone ? kGap : kPadding, (kHeaderHeight - kControlHeight) / 2},
                         .flags = kNoScrolling};
  panel("header", {0, 0}, {width, kHeaderHeight - 1}, style, [&] {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({146, kControlHeight});
    draw_icon(Pen(*ImGui::GetWindowDrawList(), corner + ImVec2(15, 18), 30), Icon::Logo,
              palette().accent);
    if (width >= 356) draw_text(corner + ImVec2(40, 5), "Sightline", Type::Title, palette().ink);
    if (!phone) {
      ImGui::SameLine();
      draw_tab_switch(220);
    }
    float buttons = 3 * kControlHeight;
    for (const char* label : {"Open", "Save", "Share"}) {
      buttons += labelled ? snug_width(label, Icon::Open) : kControlHeight;
    }
    ImGui::SameLine(width - style.padding.x - buttons);
    draw_file_buttons(labelled);
    draw_help(tab(), *host_);
  });
  rule({0, kHeaderHeight - 1}, {width, kHeaderHeight});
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

  ImGui::SetNextWindowPos({screen_width() - kGap, kHeaderHeight - 4}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSize({300, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6, 6});
  if (ImGui::BeginPopup(kSaveMenu, ImGuiWindowFlags_NoMove)) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    if (tab().draw_save_menu()) ImGui::CloseCurrentPopup();
    ImGui::PopStyleVar();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
}

void App::draw_columns(ImVec2 size) {
  Tab& shown = tab();
  const bool three = !panels_stacked();
  const float left = three ? kToolsWidth : 0;
  const float right = size.x - (three ? kResultsWidth : 320);
  const float footer = shown.footer_height(size.x);
  const float bottom = size.y - footer;
  const float height = std::max(bottom - kHeaderHeight, 1.0F);
  if (three) {
    panel("tools", {0, kHeaderHeight}, {left - 1, height}, {}, [&] {
      shown.draw_actions();
      shown.draw_tools();
    });
    rule({left - 1, kHeaderHeight}, {left, bottom});
  }
  panel("board", {left, kHeaderHeight}, {right - left, height},
        {.ground = 0, .flags = kNoScrolling}, [&] { shown.draw_board(); });
  rule({right, kHeaderHeight}, {right + 1, bottom});
  panel("results", {right + 1, kHeaderHeight}, {size.x - right - 1, height}, {},
        [&] { three ? shown.draw_results() : draw_in_one_column(shown); });
  if (footer == 0) return;
  rule({0, bottom}, {size.x, bottom + 1});
  panel("footer", {0, bottom + 1}, {size.x, footer - 1},
        {.padding = {kPadding, kGap}, .flags = kNoScrolling}, [&] { shown.draw_footer(); });
}

void App::draw_stack(ImVec2 size) {
  Tab& shown = tab();
  const ImVec2 page{size.x, std::max(size.y - kHeaderHeight, 1.0F)};
  panel("page", {0, kHeaderHeight}, page,
        {.padding = {0, 0}, .flags = ImGuiWindowFlags_NoScrollbar}, [&] {
          constexpr float kSwitchHeight = kControlHeight + (2 * kGap);
          panel("tabs", {0, 0}, {page.x, kSwitchHeight},
                {.padding = {kGap, kGap}, .flags = kNoScrolling}, [&] { draw_tab_switch(0); });
          // Some of the panels always shows, to drag the page by.
          const float side = std::min(page.x, page.y * 0.6F);
          float top = kSwitchHeight + side;
          panel("board", {0, kSwitchHeight}, {page.x, side},
                {.ground = palette().page, .padding = {kGap, kGap}, .flags = kNoScrolling},
                [&] { shown.draw_board(); });
          if (const float footer = shown.footer_height(page.x); footer > 0) {
            panel("footer", {0, top}, {page.x, footer},
                  {.padding = {kPadding, kGap}, .flags = kNoScrolling},
                  [&] { shown.draw_footer(); });
            top += footer;
          }
          panel("panels", {0, top}, {page.x, 0}, {}, [&] { draw_in_one_column(shown); });
        });
}

}  // namespace sightline::web
