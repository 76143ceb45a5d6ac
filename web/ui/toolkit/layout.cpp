#include "web/ui/toolkit/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {
namespace {

constexpr float kToolsWidth = 284;
constexpr float kResultsWidth = 340;
/// Narrower than this, tools and results share a column...
constexpr float kThreeColumnsFrom = 1040;
/// ...and narrower than this, that column goes under the board.
constexpr float kTwoColumnsFrom = 660;
constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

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

void draw_in_one_column(const Panels& panels) {
  panels.actions();
  ImGui::Spacing();
  panels.results();
  ImGui::Spacing();
  panels.tools();
}

void draw_columns(const Panels& panels, ImVec2 size) {
  const bool three = !panels_stacked();
  const float left = three ? kToolsWidth : 0;
  const float right = size.x - (three ? kResultsWidth : 320);
  const float footer = panels.footer_height;
  const float bottom = size.y - footer;
  const float height = std::max(bottom - kHeaderHeight, 1.0F);
  if (three) {
    panel("tools", {0, kHeaderHeight}, {left - 1, height}, {}, [&] {
      panels.actions();
      panels.tools();
    });
    rule({left - 1, kHeaderHeight}, {left, bottom});
  }
  panel("board", {left, kHeaderHeight}, {right - left, height},
        {.ground = 0, .flags = kNoScrolling}, [&] { panels.board(); });
  rule({right, kHeaderHeight}, {right + 1, bottom});
  panel("results", {right + 1, kHeaderHeight}, {size.x - right - 1, height}, {},
        [&] { three ? panels.results() : draw_in_one_column(panels); });
  if (footer == 0) return;
  rule({0, bottom}, {size.x, bottom + 1});
  panel("footer", {0, bottom + 1}, {size.x, footer - 1},
        {.padding = {kPadding, kGap}, .flags = kNoScrolling}, [&] { panels.footer(); });
}

void draw_stack(const Panels& panels, ImVec2 size) {
  const ImVec2 page{size.x, std::max(size.y - kHeaderHeight, 1.0F)};
  panel("page", {0, kHeaderHeight}, page,
        {.padding = {0, 0}, .flags = ImGuiWindowFlags_NoScrollbar}, [&] {
          constexpr float kSwitchHeight = kControlHeight + (2 * kGap);
          panel("tabs", {0, 0}, {page.x, kSwitchHeight},
                {.padding = {kGap, kGap}, .flags = kNoScrolling}, [&] { panels.puzzle_switch(); });
          // Some of the panels always shows, to drag the page by.
          const float side = std::min(page.x, page.y * 0.6F);
          float top = kSwitchHeight + side;
          panel("board", {0, kSwitchHeight}, {page.x, side},
                {.ground = palette().page, .padding = {kGap, kGap}, .flags = kNoScrolling},
                [&] { panels.board(); });
          if (const float footer = panels.footer_height; footer > 0) {
            panel("footer", {0, top}, {page.x, footer},
                  {.padding = {kPadding, kGap}, .flags = kNoScrolling}, [&] { panels.footer(); });
            top += footer;
          }
          panel("panels", {0, top}, {page.x, 0}, {}, [&] { draw_in_one_column(panels); });
        });
}

}  // namespace

bool panels_stacked() {
  return ImGui::GetIO().DisplaySize.x < kThreeColumnsFrom;
}

bool on_phone() {
  return ImGui::GetIO().DisplaySize.x < kTwoColumnsFrom;
}

void begin_page() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("Sightline", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | kNoScrolling);
  ImGui::PopStyleVar(2);
}

void end_page() {
  scroll_by_touch();
  ImGui::End();
}

void draw_panels(const Panels& panels) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 padding{on_phone() ? kGap : kPadding, (kHeaderHeight - kControlHeight) / 2};
  panel("header", {0, 0}, {screen.x, kHeaderHeight - 1},
        {.padding = padding, .flags = kNoScrolling}, panels.header);
  rule({0, kHeaderHeight - 1}, {screen.x, kHeaderHeight});
  ImGui::PushID(panels.identity);
  if (on_phone()) {
    draw_stack(panels, screen);
  } else {
    draw_columns(panels, screen);
  }
  ImGui::PopID();
}

}  // namespace sightline::web
