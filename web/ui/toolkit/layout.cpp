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
/// In `Arrangement::Study`, each panel is this many pixels wider.
constexpr float kMoreForStudy = 32;
/// The height, in pixels, of the bar of places at the bottom of a phone's screen.
constexpr float kPlacesHeight = 52;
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
  bool to_the_top = false;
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
void slot(const char* name, const Draw& draw, float least_height = 0) {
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
  if (!std::exchange(column().to_the_top, false)) return;
  ImGui::SetScrollY(0);
  mirror::forget_touch();
}

void draw_results_and_tools(const Panels& panels) {
  if (panels.results) slot("Results", panels.results);
  const mirror::Group region("region", "Tools");
  panels.tools();
}

void draw_columns(const Panels& panels, ImVec2 size) {
  const bool three = !panels_stacked() && panels.arrangement != Arrangement::Game;
  const float more = three && panels.arrangement == Arrangement::Study ? kMoreForStudy : 0;
  const float left = three ? kToolsWidth + more : 0;
  const float results = panels_stacked() ? 320 : kResultsWidth + more;
  const float right = three && !panels.results ? size.x : size.x - results;
  const float footer = panels.footer_height(right - left);
  const float height = std::max(size.y - kHeaderHeight, 1.0F);
  const float bottom = std::max(size.y - footer, kHeaderHeight + 1);
  if (three) {
    panel("Tools", {0, kHeaderHeight}, {left - 1, height}, {}, [&] {
      panels.actions();
      panels.tools();
    });
    rule({left - 1, kHeaderHeight}, {left, size.y});
  }
  panel("Board", {left, kHeaderHeight}, {right - left, bottom - kHeaderHeight},
        {.ground = 0, .flags = kNoScrolling}, panels.board);
  if (footer > 0) {
    rule({left, bottom}, {right, bottom + 1});
    panel("Under the board", {left, bottom + 1}, {right - left, footer - 1},
          {.padding = {kPadding, 6}}, panels.footer);
  }
  if (right == size.x) return;
  rule({right, kHeaderHeight}, {right + 1, size.y});
  if (three)
    return panel("Results", {right + 1, kHeaderHeight}, {results - 1, height}, {}, panels.results);
  panel("Panels", {right + 1, kHeaderHeight}, {results - 1, height}, {.role = "group"}, [&] {
    panels.actions();
    ImGui::Spacing();
    draw_results_and_tools(panels);
    hold_still();
  });
}

void draw_stack(const Panels& panels, ImVec2 size) {
  constexpr float kSmallestBoard = 240;
  const ImVec2 page{size.x, std::max(size.y - kHeaderHeight, 1.0F)};
  const PanelStyle style{
      .role = "group", .padding = {kPadding, kGap}, .flags = ImGuiWindowFlags_NoScrollbar};
  panel("Panels", {0, kHeaderHeight}, page, style, [&] {
    // The scroll that `reveal_board` asked for comes a frame late, when the panels have their new
    // heights.
    const bool to_the_board = std::exchange(column().to_the_board, false);
    panels.actions();
    // The board's height leaves room on the first screen for the start of what follows.
    const float share = panels.arrangement == Arrangement::Study ? 0.48F : 0.58F;
    const float side = std::min(page.x, std::max(page.y * share, kSmallestBoard));
    const float top = ImGui::GetCursorPosY();
    panel("Board", {0, top}, {page.x, side},
          {.ground = palette().page, .padding = {kGap, kGap}, .flags = kNoScrolling}, panels.board);
    if (const float footer = panels.footer_height(page.x); footer > 0) {
      slot("Under the board", panels.footer, footer - kPadding);
    }
    const float bottom = ImGui::GetCursorPosY();
    draw_results_and_tools(panels);
    hold_still();
    if (to_the_board && (ImGui::GetScrollY() > top || ImGui::GetScrollY() + page.y < bottom)) {
      ImGui::SetScrollY(top);
      mirror::forget_touch();
    }
  });
}

/// Draws the header, then calls `draw_main` with the size of the screen down to the bar of places,
/// and then on a phone draws that bar.
void draw_within(const Chrome& chrome, const auto& draw_main) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 padding{on_phone() ? kGap : kPadding, (kHeaderHeight - kControlHeight) / 2};
  panel("Sightline", {0, 0}, {screen.x, kHeaderHeight - 1},
        {.role = "banner", .padding = padding, .flags = kNoScrolling}, chrome.header);
  rule({0, kHeaderHeight - 1}, {screen.x, kHeaderHeight});
  const float bottom = screen.y - (on_phone() ? kPlacesHeight : 0);
  {
    const mirror::Group main("main");
    draw_main(ImVec2(screen.x, bottom));
  }
  if (!on_phone()) return;
  rule({0, bottom}, {screen.x, bottom + 1});
  panel("Bottom bar", {0, bottom + 1}, {screen.x, kPlacesHeight - 1},
        {.role = "group", .padding = {kGap, 4}, .flags = kNoScrolling}, chrome.places);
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
  ImGui::End();
}

void draw_panels(const Chrome& chrome, const Panels& panels) {
  draw_within(chrome, [&](ImVec2 size) {
    ImGui::PushID(panels.identity);
    if (on_phone()) {
      draw_stack(panels, size);
    } else {
      draw_columns(panels, size);
    }
    ImGui::PopID();
  });
}

void draw_column(const Chrome& chrome, const Draw& content, float width) {
  draw_within(chrome, [&](ImVec2 size) {
    const ImVec2 padding{std::max((size.x - width) / 2, kPadding), on_phone() ? kPadding : 28};
    panel("Column", {0, kHeaderHeight}, {size.x, std::max(size.y - kHeaderHeight, 1.0F)},
          {.role = "group", .ground = 0, .padding = padding}, content);
  });
}

void draw_board_alone(const Draw& board, const Draw& strip, float strip_height) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float bottom = std::max(screen.y - strip_height, 1.0F);
  const mirror::Group main("main");
  panel("Board", {0, 0}, {screen.x, bottom},
        {.ground = 0, .padding = {kGap, kGap}, .flags = kNoScrolling}, board);
  panel("Under the board", {0, bottom}, {screen.x, strip_height}, {.padding = {kPadding, 6}},
        strip);
}

void scroll_to_top() {
  column().to_the_top = panels_stacked();
}

void reveal_board() {
  column().to_the_board = on_phone();
}

void put_scroll_bar_in_padding() {
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  window.ContentRegionRect.Max.x += window.ScrollbarSizes.x;
}

void side_by_side(const Draw& left, const Draw& right) {
  if (on_phone()) {
    left();
    return right();
  }
  constexpr float kGutter = 24;
  ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const float narrower = (ImGui::GetContentRegionAvail().x + kGutter) / 2;
  window.ContentRegionRect.Max.x -= narrower;
  ImGui::BeginGroup();
  left();
  ImGui::EndGroup();
  window.ContentRegionRect.Max.x += narrower;
  ImGui::SameLine(window.WindowPadding.x + narrower);
  ImGui::BeginGroup();
  right();
  ImGui::EndGroup();
}

void begin_panel(const char* name, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::BeginChild(name, size, ImGuiChildFlags_None, flags);
  draw_even_out_of_sight();
}

}  // namespace sightline::web
