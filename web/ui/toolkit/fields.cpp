#include "web/ui/toolkit/fields.hpp"

#include <algorithm>
#include <charconv>

#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kNumberWidth = 72;

bool step_button(std::string_view label, std::string_view way, Icon icon, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const Pressable area = pressable(std::string(label).append(way), {32, kControlHeight});
  // Tab skips this button, since the arrow keys do its job in the field.
  mirror::last_control().set("tabindex", "-1");
  const ImU32 ink = mixed(palette().control, area.hovered ? palette().accent : palette().ink,
                          ImGui::GetStyle().Alpha);
  draw_icon(Pen(*ImGui::GetWindowDrawList(), (area.min + area.max) / 2, 16), icon, ink);
  ImGui::EndDisabled();
  return area.pressed;
}

mirror::Element& add_input(std::string_view type, std::string_view name, ImVec2 size) {
  ImGui::Dummy(size);
  return mirror::add_control("input", name).set("type", type).set("aria-label", name);
}

/// Reads a new `value` from the HTML `field`, and writes the value and its range back. A typed
/// number arrives only when typing ends: on the way to 120, a board must not shrink to 1.
template <typename Number>
void exchange_number(mirror::Element& field, Number& value, Number least, Number most) {
  if (const auto digits = mirror::received(field, mirror::Event::Edit)) {
    std::from_chars(digits->data(), digits->data() + digits->size(), value);
    value = std::clamp(value, least, most);
  }
  field.set("min", std::to_string(least))
      .set("max", std::to_string(most))
      .set("value", std::to_string(value));
}

}  // namespace

bool stepper(std::string_view label, std::int64_t& value, std::int64_t least, std::int64_t most) {
  constexpr float kWidth = kNumberWidth + 64;
  const std::int64_t before = value;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 end = corner + ImVec2(ImGui::GetContentRegionAvail().x, kControlHeight);
  paint_text_in(corner, end - ImVec2(kWidth, 0), label, Type::Body, palette().ink);
  ImGui::SetCursorScreenPos({end.x - kWidth, corner.y});
  ImGui::GetWindowDrawList()->AddRectFilled({end.x - kWidth, corner.y}, end,
                                            ImGui::GetColorU32(palette().control), kRounding);
  ImGui::PushID(label.data(), label.data() + label.size());
  if (step_button(label, " less", Icon::Minus, value > least)) --value;
  ImGui::SameLine(0, 0);
  mirror::Element& field = add_input("number", label, {kNumberWidth, kControlHeight});
  exchange_number(field.set("inputmode", "numeric"), value, least, most);
  paint_text_in(field.min, field.max, std::to_string(value), Type::Body, palette().ink, 0.5F);
  ImGui::SameLine(0, 0);
  if (step_button(label, " more", Icon::Plus, value < most)) ++value;
  ImGui::PopID();
  return value != before;
}

bool slider(std::string_view name, std::uint64_t& value, std::uint64_t most, float width) {
  constexpr float kKnob = 8;
  const std::uint64_t before = value;
  mirror::Element& track = add_input(
      "range", name, {width > 0 ? width : ImGui::GetContentRegionAvail().x, kControlHeight});
  exchange_number<std::uint64_t>(track, value, 0, most);
  const float middle = (track.min.y + track.max.y) / 2;
  const float left = track.min.x + kKnob;
  const float length = std::max(track.max.x - kKnob - left, 1.0F);
  const float share = most == 0 ? 0 : static_cast<float>(value) / static_cast<float>(most);
  const float knob = left + (length * std::min(share, 1.0F));
  const ImU32 accent = mixed(palette().panel, palette().accent, ImGui::GetStyle().Alpha);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({left, middle - 2}, {left + length, middle + 2}, palette().line, 2);
  list.AddRectFilled({left, middle - 2}, {knob, middle + 2}, accent, 2);
  list.AddCircleFilled({knob, middle}, ImGui::IsItemHovered() ? kKnob : kKnob - 1, accent);
  return value != before;
}

namespace {

bool field_of_type(const char* type, const char* name, std::string& text, float width) {
  const ImVec2 inset{10, 0};
  mirror::Element& field =
      add_input(type, name, {width > 0 ? width : ImGui::GetContentRegionAvail().x, kControlHeight});
  const auto edited = mirror::received(field, mirror::Event::Edit);
  if (edited) text = *edited;
  field.set("value", text).set("placeholder", name).set("autocomplete", "off");
  ImGui::GetWindowDrawList()->AddRectFilled(field.min, field.max,
                                            ImGui::GetColorU32(palette().control), kRounding);
  paint_text_in(field.min + inset, field.max - inset, text.empty() ? name : text, Type::Body,
                text.empty() ? palette().muted : palette().ink);
  return edited.has_value();
}

}  // namespace

bool text_field(const char* name, std::string& text, float width) {
  return field_of_type("text", name, text, width);
}

bool date_field(const char* name, std::string& date) {
  return field_of_type("date", name, date, 0);
}

bool entered() {
  return mirror::pressed(mirror::last_control());
}

}  // namespace sightline::web
