#include "web/ui/toolkit/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"

namespace sightline::web {
namespace {

constexpr float kIconSize = 18;
constexpr float kButtonInset = 12;

float or_rest_of_line(float width) {
  return width > 0 ? width : ImGui::GetContentRegionAvail().x;
}

void fill(ImVec2 min, ImVec2 max, ImU32 colour, float rounding = kRounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::GetColorU32(colour), rounding);
}

/// Draws a button's background, and returns the colour for its text and icon.
ImU32 draw_ground(const Pressable& area, Look look) {
  const Palette& colours = palette();
  const float stir = (area.hovered ? 0.07F : 0) + (area.held ? 0.07F : 0);
  switch (look) {
    case Look::Primary:
      fill(area.min, area.max, mixed(colours.accent, colours.ink, 2 * stir));
      return colours.on_accent;
    case Look::Chosen:
      fill(area.min, area.max, faded(colours.accent, 0.12F + stir));
      return colours.accent;
    case Look::Plain: fill(area.min, area.max, mixed(colours.control, colours.ink, stir)); break;
    case Look::Quiet: fill(area.min, area.max, faded(colours.ink, stir)); break;
  }
  return colours.ink;
}

void draw_icon_at(ImVec2 centre, Icon icon, ImU32 colour) {
  // A disabled icon is blended with the panel and not made transparent, since its overlapping
  // strokes would show through.
  const ImU32 ink = mixed(palette().panel, colour, ImGui::GetStyle().Alpha);
  draw_icon(Pen(*ImGui::GetWindowDrawList(), centre, kIconSize), icon, ink);
}

/// Marks the current window as a dialog for screen readers, and closes it on Escape. The page also
/// sends Escape for a click outside it.
void mirror_dialog(const char* title) {
  mirror::window().is("dialog", title).set_flag("aria-modal", true);
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool on_top = context.BeginPopupStack.Size == context.OpenPopupStack.Size;
  if (on_top && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

/// True from a click until the mouse has moved away. Whoever has clicked wants to see what that
/// did, so no tooltip should cover it.
bool rests_after_click() {
  constexpr float kNear = kControlHeight / 2;
  static std::optional<ImVec2> clicked_at;
  const ImVec2 mouse = ImGui::GetMousePos();
  if (ImGui::IsAnyMouseDown()) clicked_at = mouse;
  if (clicked_at && ImLengthSqr(mouse - *clicked_at) > kNear * kNear) clicked_at.reset();
  return clicked_at.has_value();
}

}  // namespace

Pressable pressable(std::string_view name, ImVec2 size, std::string_view value) {
  ImGui::Dummy(ImMax(size, {1, 1}));
  mirror::Element& element = mirror::add_control("button", name);
  element.text = name;
  element.describe(value);
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  return {element.min, element.max, mirror::pressed(element), hovered,
          hovered && ImGui::IsMouseDown(ImGuiMouseButton_Left)};
}

void mark_chosen(bool chosen) {
  mirror::last_control().set_flag("aria-pressed", chosen);
}

void focus_last() {
  mirror::focus(mirror::last_control());
}

float snug_width(std::string_view label, Icon icon) {
  return measure(label, Type::Strong).x + (2 * kButtonInset) +
         (icon == Icon::None ? 0 : kIconSize + kGap);
}

float shared_width(int count) {
  const auto shares = static_cast<float>(count);
  return (ImGui::GetContentRegionAvail().x - (kGap * (shares - 1))) / shares;
}

bool button(std::string_view label, const ButtonStyle& style) {
  ImGui::BeginDisabled(!style.enabled);
  const Pressable area = pressable(label, {or_rest_of_line(style.width), kControlHeight});
  const ImU32 ink = draw_ground(area, style.look);
  const Type type =
      style.look == Look::Primary || style.look == Look::Chosen ? Type::Strong : Type::Body;
  const float indent = style.icon == Icon::None ? 0 : kIconSize + kGap;
  const float slack = area.max.x - area.min.x - indent - measure(label, type).x;
  const float left = area.min.x + std::max(slack / 2, 4.0F);
  draw_icon_at({left + (kIconSize / 2), (area.min.y + area.max.y) / 2}, style.icon, ink);
  draw_text_in({left + indent, area.min.y}, area.max, label, type, ink);
  ImGui::EndDisabled();
  return area.pressed;
}

bool icon_button(std::string_view name, Icon icon, Look look, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const Pressable area = pressable(name, {kControlHeight, kControlHeight});
  draw_icon_at((area.min + area.max) / 2, icon, draw_ground(area, look));
  ImGui::EndDisabled();
  tip(name);
  return area.pressed;
}

bool segmented(std::span<const std::string_view> labels, int& chosen, float width) {
  const Palette& colours = palette();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float whole = or_rest_of_line(width);
  fill(corner, corner + ImVec2(whole, kControlHeight), colours.control);
  float slack = whole;
  for (const std::string_view label : labels) slack -= measure(label, Type::Strong).x;

  const int before = chosen;
  ImGui::BeginGroup();
  for (int index = 0; const std::string_view label : labels) {
    if (index > 0) ImGui::SameLine(0, 0);
    const bool on = index == before;
    const float part = measure(label, Type::Strong).x + (slack / static_cast<float>(labels.size()));
    const Pressable area = pressable(label, {part, kControlHeight});
    mark_chosen(on);
    if (area.pressed) chosen = index;
    const ImVec2 inset{3, 3};
    if (on)
      fill(area.min + inset, area.max - inset, colours.pick(0xFFFFFF, 0x414B48), kRounding - 2);
    const ImU32 idle = area.hovered ? colours.ink : colours.muted;
    draw_text_in(area.min, area.max, label, on ? Type::Strong : Type::Body,
                 on ? colours.accent : idle, 0.5F);
    ++index;
  }
  ImGui::EndGroup();
  return chosen != before;
}

std::optional<std::size_t> navigation(std::span<const std::string_view> labels, std::size_t current,
                                      ImVec2 size) {
  const Palette& colours = palette();
  const mirror::Group group("navigation", "Places");
  std::optional<std::size_t> pressed;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, 0);
    const bool on = index == current;
    const Pressable area =
        pressable(labels[index], {size.x / static_cast<float>(labels.size()), size.y});
    mirror::last_control().is("link");
    if (on) mirror::last_control().set("aria-current", "page");
    if (area.pressed) pressed = index;
    const ImU32 ink = draw_ground(area, on ? Look::Chosen : Look::Quiet);
    draw_text_in(area.min, area.max, labels[index], Type::Strong, on ? ink : colours.muted, 0.5F);
  }
  ImGui::EndGroup();
  return pressed;
}

bool toggle(std::string_view label, bool& on) {
  const Palette& colours = palette();
  const Pressable area = pressable(label, {or_rest_of_line(0), 30});
  if (area.pressed) on = !on;
  mirror::last_control().is("switch").set_flag("aria-checked", on);
  const ImVec2 end{area.max.x, (area.min.y + area.max.y) / 2};
  draw_text_in(area.min, area.max - ImVec2(44, 0), label, Type::Body, colours.ink);
  fill(end - ImVec2(38, 11), end + ImVec2(0, 11), on ? colours.accent : faded(colours.muted, 0.75F),
       11);
  ImGui::GetWindowDrawList()->AddCircleFilled(end - ImVec2(on ? 11 : 27, 0), 8, colours.panel);
  return area.pressed;
}

bool disclosure(std::string_view label) {
  constexpr float kArrow = 16;
  constexpr float kQuarterTurn = 1.5707964F;
  static std::map<std::string, bool, std::less<>> states;
  bool& open = states[std::string(label)];
  const Pressable area = pressable(label, {or_rest_of_line(0), 30});
  if (area.pressed) open = !open;
  mirror::last_control().set_flag("aria-expanded", open);
  const ImU32 ink = area.hovered ? palette().ink : palette().muted;
  const ImVec2 centre{area.min.x + (kArrow / 2) - 2, (area.min.y + area.max.y) / 2};
  Pen(*ImGui::GetWindowDrawList(), centre, kArrow, open ? kQuarterTurn : 0)
      .stroke({{-0.25F, -0.5F}, {0.25F, 0}, {-0.25F, 0.5F}}, 0.2F, ink);
  draw_text_in(area.min + ImVec2(kArrow + 2, 0), area.max, label, Type::Body, ink);
  return open;
}

bool chip(std::string_view label, bool chosen, bool first) {
  constexpr float kHeight = 28;
  const Palette& colours = palette();
  const float width = measure(label, Type::Small).x + 16;
  if (!first) {
    ImGui::SameLine(0, 5);
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
  }
  // The chip's id is its position and not its label, which may hold a count that changes.
  const Pressable area = pressable("chip", {width, kHeight});
  mirror::last_control().text = label;
  mark_chosen(chosen);
  const ImU32 idle = mixed(colours.control, colours.ink, area.hovered ? 0.07F : 0);
  fill(area.min, area.max, chosen ? colours.accent : idle, kHeight / 2);
  paint_text_in(area.min, area.max, label, Type::Small, chosen ? colours.on_accent : colours.ink,
                0.5F);
  return area.pressed;
}

bool list_row(const Row& row) {
  const Palette& colours = palette();
  constexpr float kInset = 10;
  const float width = or_rest_of_line(0);
  const float wrap = width - (2 * kInset);
  const float detail_height = measure(row.detail, Type::Small, wrap).y;
  ImGui::BeginDisabled(!row.enabled);
  const Pressable area = pressable(row.title, {width, kControlHeight + detail_height}, row.tag);
  if (row.chosen) mirror::last_control().set_flag("aria-current", true);
  const ImU32 ink = draw_ground(area, row.chosen ? Look::Chosen : Look::Quiet);
  const ImVec2 min = area.min + ImVec2(kInset, 0);
  const ImVec2 max = min + ImVec2(wrap, kControlHeight);
  const float tag_width = row.tag.empty() ? 0 : measure(row.tag, Type::Label).x + kGap;
  draw_text_in(min, max - ImVec2(tag_width, 0), row.title,
               row.detail.empty() ? Type::Body : Type::Strong, ink);
  draw_text_in(min, max, row.tag, Type::Label,
               row.tone == Tone::Neutral ? colours.muted : colours.of(row.tone), 1);
  draw_text({min.x, max.y - kGap}, row.detail, Type::Small, colours.muted, wrap);
  ImGui::EndDisabled();
  return area.pressed;
}

void tip(std::string_view text) {
  mirror::last_control().describe(text);
  if (rests_after_click() || ImGui::GetIO().MouseSource != ImGuiMouseSource_Mouse ||
      !ImGui::IsItemHovered()) {
    return;
  }
  constexpr float kWidest = 260;
  const ImVec2 padding{10, 6};
  const ImVec2 size = measure(text, Type::Small, kWidest) + (padding * 2);
  // The tooltip goes above or below the control, towards the middle of the screen, so that it hides
  // none of the controls beside it.
  const ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({ImClamp(item.GetCenter().x - (size.x / 2), 4.0F, screen.x - size.x - 4),
                           item.Min.y > screen.y / 2 ? item.Min.y - size.y - 4 : item.Max.y + 4});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, kRounding);
  if (ImGui::BeginTooltip()) {
    paint_text(ImGui::GetCursorScreenPos(), text, Type::Small, palette().ink, kWidest);
    ImGui::Dummy(measure(text, Type::Small, kWidest));
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(2);
}

bool begin_dialog(const char* title, float width) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // The dialog's top edge is fixed, so that its controls stay put as it grows and shrinks.
  const float top = std::clamp((screen.y - 600) / 2, kPadding, 2 * kHeaderHeight);
  const ImVec2 largest = ImMin({width, screen.y}, screen - ImVec2(kPadding, top + kPadding));
  ImGui::SetNextWindowPos({screen.x / 2, top}, ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSizeConstraints({largest.x, 0}, largest);
  if (!ImGui::BeginPopupModal(title, nullptr,
                              ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                  ImGuiWindowFlags_AlwaysAutoResize)) {
    return false;
  }
  // The page behind dims at once, since a fade would need frames of its own.
  ImGui::GetCurrentContext()->DimBgRatio = 1;
  put_scroll_bar_in_padding();
  mirror_dialog(title);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float room = ImGui::GetContentRegionAvail().x - kControlHeight;
  draw_text_in(corner, corner + ImVec2(room, kControlHeight), title, Type::Title, palette().ink);
  ImGui::SetCursorScreenPos(corner + ImVec2(room, 0));
  if (icon_button("Close", Icon::Cross)) ImGui::CloseCurrentPopup();
  return true;
}

bool begin_dialog_while(bool wanted, const char* title, float width) {
  bool& was_wanted = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(title));
  if (!std::exchange(was_wanted, wanted) && wanted) ImGui::OpenPopup(title);
  if (!begin_dialog(title, width)) return false;
  if (wanted) return true;
  ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return false;
}

bool begin_menu(const char* title) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(300.0F, screen.x - kPadding);
  ImGui::SetNextWindowPos({screen.x - kGap, kHeaderHeight - 4}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - kHeaderHeight});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {6, 6});
  const bool open = ImGui::BeginPopup(title, ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (open) mirror_dialog(title);
  return open;
}

bool& shortcuts_on() {
  static bool on = true;
  return on;
}

bool typed(char key) {
  return shortcuts_on() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
         ImGui::GetIO().InputQueueCharacters.contains(static_cast<ImWchar>(key));
}

}  // namespace sightline::web
