#include "web/ui/toolkit/probe.hpp"

#include <imgui_internal.h>

#include <optional>

namespace sightline::web::probe {
namespace {

std::optional<Frame>& recording() {
  static std::optional<Frame> frame;
  return frame;
}

}  // namespace

void enable() {
  recording() = Frame{};
}

bool enabled() {
  return recording().has_value();
}

void begin_frame() {
  if (recording()) enable();
}

const Frame& frame() {
  static const Frame kNothing;
  const auto& frame = recording();
  return frame ? *frame : kNothing;
}

void item(std::string_view name, std::string_view value) {
  area(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), value);
}

void area(std::string_view name, ImVec2 min, ImVec2 max, std::string_view value) {
  auto& frame = recording();
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  if (!frame || window.Hidden || window.SkipItems) return;
  const bool enabled =
      (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  frame->widgets.push_back({std::string(name), min, max, window.ClipRect.Min, window.ClipRect.Max,
                            enabled, std::string(value)});
}

void text(std::string_view text) {
  if (auto& frame = recording()) frame->text.append(text).append("\n");
}

}  // namespace sightline::web::probe
