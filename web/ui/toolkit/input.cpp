#include "web/ui/toolkit/input.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace sightline::web {
namespace {

/// The nearest panel under the finger that can scroll, once the finger has moved up or down.
ImGuiWindow* panel_being_dragged() {
  constexpr float kThreshold = 8;
  const ImVec2 moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, kThreshold);
  if (std::abs(moved.y) <= std::abs(moved.x)) return nullptr;
  ImGuiWindow* panel = ImGui::GetCurrentContext()->HoveredWindow;
  while (panel != nullptr && panel->ScrollMax.y == 0) {
    panel = (panel->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? panel->ParentWindow : nullptr;
  }
  return panel;
}

}  // namespace

FrameInput& input() {
  static FrameInput current;
  return current;
}

bool claim_key(ImGuiKey key) {
  const ImGuiID owner = ImGui::GetItemID();
  ImGui::SetKeyOwner(key, owner);
  return ImGui::IsKeyPressed(key, ImGuiInputFlags_Repeat, owner);
}

void scroll_by_touch() {
  constexpr float kSlowest = 40;  // Pixels a second.
  static ImGuiWindow* panel = nullptr;
  static float speed = 0;
  const ImGuiIO& io = ImGui::GetIO();
  if (!by_touch() || io.MouseClicked[0] || input().finger_taken) panel = nullptr;
  if (panel == nullptr && by_touch() && io.MouseDown[0] && !input().finger_taken) {
    speed = 0;
    panel = panel_being_dragged();
    if (panel != nullptr) ImGui::ClearActiveID();  // Or lifting the finger would press a button.
  }
  if (panel == nullptr) return;

  float moved = io.MouseDelta.y;
  if (io.MouseDown[0]) {
    speed = ImLerp(speed, moved / io.DeltaTime, ImMin(io.DeltaTime * 20, 1.0F));
  } else {  // It glides on after the finger lifts.
    speed *= std::exp(-4 * io.DeltaTime);
    moved = speed * io.DeltaTime;
  }
  ImGui::SetScrollY(panel, panel->Scroll.y - moved);
  if (!io.MouseDown[0] && std::abs(speed) < kSlowest) panel = nullptr;
  keep_drawing();
}

}  // namespace sightline::web
