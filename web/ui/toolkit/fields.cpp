#include "web/ui/toolkit/fields.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/probe.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kNumberWidth = 72;

bool step_button(std::string_view label, std::string_view way, Icon icon, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const Pressable area = pressable(std::string(label).append(way), {32, kControlHeight});
  const ImU32 ink = mixed(palette().control, area.hovered ? palette().accent : palette().ink,
                          ImGui::GetStyle().Alpha);
  draw_icon(Pen(*ImGui::GetWindowDrawList(), (area.min + area.max) / 2, 16), icon, ink);
  ImGui::EndDisabled();
  return area.pressed;
}

/// The value changes when typing ends: on the way to 120, a board must not shrink to 1.
void number_field(std::string_view label, std::int64_t& value) {
  const std::string digits = std::to_string(value);
  const float inset = std::max(2.0F, (kNumberWidth - measure(digits, Type::Body).x) / 2);
  const ImGuiID id = ImGui::GetID("##number");
  const bool editing = ImGui::GetActiveID() == id;
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, editing ? 6 : inset);
  ImGui::SetNextItemWidth(kNumberWidth);
  std::int64_t typed_value = value;
  static std::int64_t draft = 0;  // Only one field is ever being typed in.
  if (ImGui::InputScalar("##number", ImGuiDataType_S64, &typed_value) && editing)
    draft = typed_value;
  if (ImGui::IsItemActivated()) draft = value;
  if (ImGui::IsItemActive()) input().wants_digits = true;
  if (ImGui::IsItemDeactivatedAfterEdit()) value = draft;
  ImGui::PopStyleVar();
  probe::item(label, digits);
}

}  // namespace

bool stepper(std::string_view label, std::int64_t& value, std::int64_t least, std::int64_t most) {
  constexpr float kWidth = kNumberWidth + 64;
  const std::int64_t before = value;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end = corner + ImVec2(ImGui::GetContentRegionAvail().x, kControlHeight);
  draw_text_in(corner, end - ImVec2(kWidth, 0), label, Type::Body, palette().ink);
  ImGui::SetCursorScreenPos({end.x - kWidth, corner.y});
  ImGui::GetWindowDrawList()->AddRectFilled({end.x - kWidth, corner.y}, end,
                                            ImGui::GetColorU32(palette().control), kRounding);
  ImGui::PushID(label.data(), label.data() + label.size());
  if (step_button(label, " less", Icon::Minus, value > least)) --value;
  ImGui::SameLine(0, 0);
  number_field(label, value);
  ImGui::SameLine(0, 0);
  if (step_button(label, " more", Icon::Plus, value < most)) ++value;
  ImGui::PopID();
  if (value != before) value = std::clamp(value, least, most);
  return value != before;
}

bool slider(std::string_view name, std::uint64_t& value, std::uint64_t most, float width) {
  constexpr float kKnob = 8;
  const std::uint64_t before = value;
  const Pressable area =
      pressable(name, {width > 0 ? width : ImGui::GetContentRegionAvail().x, kControlHeight},
                std::to_string(value));
  const float middle = (area.min.y + area.max.y) / 2;
  const float left = area.min.x + kKnob;
  const float length = std::max(area.max.x - kKnob - left, 1.0F);
  if (area.held && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const double share = ImSaturate((ImGui::GetMousePos().x - left) / length);
    value = static_cast<std::uint64_t>(std::round(share * static_cast<double>(most)));
  }
  if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) {
    const std::uint64_t stride = std::max<std::uint64_t>(most / 50, 1);
    if (claim_key(ImGuiKey_LeftArrow)) value -= std::min(value, stride);
    if (claim_key(ImGuiKey_RightArrow)) value = std::min(most, value + stride);
  }

  const float share = most == 0 ? 0 : static_cast<float>(value) / static_cast<float>(most);
  const float knob = left + (length * ImSaturate(share));
  const ImU32 accent = mixed(palette().panel, palette().accent, ImGui::GetStyle().Alpha);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({left, middle - 2}, {left + length, middle + 2}, palette().line, 2);
  list.AddRectFilled({left, middle - 2}, {knob, middle + 2}, accent, 2);
  list.AddCircleFilled({knob, middle}, area.hovered ? kKnob : kKnob - 1, accent);
  return value != before;
}

bool text_field(const char* name, std::string& text, float width) {
  ImGui::PushID(name);
  ImGui::SetNextItemWidth(width > 0 ? width : ImGui::GetContentRegionAvail().x);
  const bool changed = ImGui::InputTextWithHint("", name, &text);
  ImGui::PopID();
  probe::item(name, text);
  return changed;
}

}  // namespace sightline::web
