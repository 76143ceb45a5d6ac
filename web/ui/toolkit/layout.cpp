#include "web/ui/toolkit/layout.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {
namespace {

constexpr float kToolsWidth = 284;
constexpr float kResultsWidth = 340;
/// The least width, in pixels, of the picture beside the board.
constexpr float kAsideWidth = 324;
/// On a screen narrower than this many pixels, the tools and the results share one column.
constexpr float kThreeColumnsFrom = 1040;
/// On a screen narrower than this many pixels, the tools and the results go under the board.
constexpr float kTwoColumnsFrom = 660;
constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Stops ImGui from skipping a window that is scrolled out of sight. Tab must still reach its
/// controls, and a screen reader its text.
void draw_even_out_of_sight() {
  ImGui::GetCurrentWindow()->SkipItems = false;
}

struct Column {
  mirror::Touched touched;
  bool to_the_board = false;
  bool in_aside = false;
};

Column& column() {
  static Column current;
  return current;
}

struct PanelStyle {
  const char* role = "region";
  ImU32 ground = palette().panel;
  ImVec2 padding{kPadding, kPadding};
  ImGuiWindowFlags flags = 0;
};

void panel(const char* name, ImVec2 at, ImVec2 size, const PanelStyle& style, const auto& draw) {
  ImGui::SetCursorPos(at);
  ImGui::PushStyleColor(ImGuiCol_ChildBg, style.ground);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, style.padding);
  ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding, style.flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  draw_even_out_of_sight();
  put_scroll_bar_in_padding();
  mirror::window().is(style.role, name);
  draw();
  ImGui::EndChild();
}

void rule(ImVec2 from, ImVec2 to) {
  ImGui::GetWindowDrawList()->AddRectFilled(from, to, palette().line);
}

// In one column, a part that changes its height moves everything beneath it, perhaps from under a
// finger that is about to tap again. `slot` and `hold_still` prevent that.

/// Draws a part of the column, and keeps it from shrinking while the user may be aiming at
/// something beneath it.
void slot(const char* name, const Panels::Draw& draw, float least_height = 0) {
  const float top = ImGui::GetCursorPosY();
  {
    const mirror::Group region("region", name);
    draw();
  }
  ImGuiStorage& kept = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(name);
  const float scroll = ImGui::GetScrollY();
  const bool aiming = scroll > 0 || column().touched.depth > top + kept.GetFloat(id);
  const float in_view = std::min(kept.GetFloat(id), scroll + ImGui::GetWindowHeight() - top);
  const float height = std::max({ImGui::GetCursorPosY() - top, least_height, aiming ? in_view : 0});
  kept.SetFloat(id, height);
  ImGui::SetCursorPosY(top + height);
  ImGui::Dummy({0, 0});
}

/// Ends a column. If the control that was last touched has been pushed along, scrolls with it.
void hold_still() {
  const mirror::Touched now = mirror::touched().value_or(mirror::Touched{});
  const mirror::Touched before = std::exchange(column().touched, now);
  float scroll = ImGui::GetScrollY();
  if (now.key == before.key && before.in_view && now.depth != before.depth) {
    ImGui::SetScrollY(scroll += now.depth - before.depth);
  }
  // Pads the column to the bottom of the window, or one that got shorter would be scrolled back.
  const float end = scroll + ImGui::GetWindowHeight() - ImGui::GetCurrentWindow()->WindowPadding.y;
  ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY() - kGap, end));
  ImGui::Dummy({0, 0});
}

void draw_results_and_tools(const Panels& panels) {
  slot("Results", panels.results);
  const mirror::Group region("region", "Tools");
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
    panel("Tools", {0, kHeaderHeight}, {left - 1, height}, {}, [&] {
      panels.actions();
      panels.tools();
    });
    rule({left - 1, kHeaderHeight}, {left, bottom});
  }
  const float aside = panels.aside ? std::round(std::max((right - left) * 0.45F, kAsideWidth)) : 0;
  panel("Board", {left, kHeaderHeight}, {right - left - aside, height},
        {.ground = 0, .flags = kNoScrolling}, panels.board);
  if (panels.aside) {
    rule({right - aside, kHeaderHeight}, {right - aside + 1, bottom});
    column().in_aside = true;
    panel("Beside the board", {right - aside + 1, kHeaderHeight}, {aside - 1, height}, {},
          panels.aside);
    column().in_aside = false;
  }
  rule({right, kHeaderHeight}, {right + 1, bottom});
  const ImVec2 results{size.x - right - 1, height};
  if (three) {
    panel("Results", {right + 1, kHeaderHeight}, results, {}, panels.results);
  } else {
    panel("Panels", {right + 1, kHeaderHeight}, results, {.role = "group"}, [&] {
      panels.actions();
      ImGui::Spacing();
      draw_results_and_tools(panels);
      hold_still();
    });
  }
  if (footer == 0) return;
  rule({0, bottom}, {size.x, bottom + 1});
  panel("Under the board", {0, bottom + 1}, {size.x, footer - 1}, {.padding = {kPadding, 6}},
        panels.footer);
}

void draw_stack(const Panels& panels, ImVec2 size) {
  constexpr float kSmallestBoard = 240;
  const ImVec2 page{size.x, std::max(size.y - kHeaderHeight, 1.0F)};
  const PanelStyle style{
      .role = "group", .padding = {kPadding, kGap}, .flags = ImGuiWindowFlags_NoScrollbar};
  panel("Panels", {0, kHeaderHeight}, page, style, [&] {
    panels.puzzle_switch();
    panels.actions();
    // The board's height leaves room on the first screen for the start of what follows.
    const float side = std::min(page.x, std::max(page.y * 0.56F, kSmallestBoard));
    const float top = ImGui::GetCursorPosY();
    // The scroll that `reveal_board` asked for comes a frame late, when the footer has its new
    // height.
    const bool to_the_board = std::exchange(column().to_the_board, false);
    panel("Board", {0, top}, {page.x, side},
          {.ground = palette().page, .padding = {kGap, kGap}, .flags = kNoScrolling}, panels.board);
    if (panels.footer_height > 0)
      slot("Under the board", panels.footer, panels.footer_height - kPadding);
    const float bottom = ImGui::GetCursorPosY();
    draw_results_and_tools(panels);
    hold_still();
    if (to_the_board && (ImGui::GetScrollY() > top || ImGui::GetScrollY() + page.y < bottom)) {
      ImGui::SetScrollY(top);
      mirror::forget_touch();
    }
  });
}

}  // namespace

bool panels_stacked() {
  return ImGui::GetIO().DisplaySize.x < kThreeColumnsFrom;
}

bool has_room_aside() {
  return ImGui::GetIO().DisplaySize.x >= kToolsWidth + (2 * kAsideWidth) + kResultsWidth;
}

bool in_aside() {
  return column().in_aside;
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
  ImGui::End();
}

void draw_panels(const Panels& panels) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 padding{on_phone() ? kGap : kPadding, (kHeaderHeight - kControlHeight) / 2};
  panel("Sightline", {0, 0}, {screen.x, kHeaderHeight - 1},
        {.role = "banner", .padding = padding, .flags = kNoScrolling}, panels.header);
  rule({0, kHeaderHeight - 1}, {screen.x, kHeaderHeight});
  const mirror::Group main("main");
  ImGui::PushID(panels.identity);
  if (on_phone()) {
    draw_stack(panels, screen);
  } else {
    draw_columns(panels, screen);
  }
  ImGui::PopID();
}

void draw_board_alone(const Panels::Draw& board, const Panels::Draw& strip, float strip_height) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float bottom = std::max(screen.y - strip_height, 1.0F);
  const mirror::Group main("main");
  panel("Board", {0, 0}, {screen.x, bottom},
        {.ground = 0, .padding = {kGap, kGap}, .flags = kNoScrolling}, board);
  panel("Under the board", {0, bottom}, {screen.x, strip_height}, {.padding = {kPadding, 6}},
        strip);
}

void reveal_board() {
  column().to_the_board = on_phone();
}

void put_scroll_bar_in_padding() {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.ContentRegionRect.Max.x += window.ScrollbarSizes.x;
}

void begin_panel(const char* name, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::BeginChild(name, size, ImGuiChildFlags_None, flags);
  draw_even_out_of_sight();
}

}  // namespace sightline::web
