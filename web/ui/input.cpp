#include "web/ui/input.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace sightline::web {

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
  constexpr float kThreshold = 8;
  static ImGuiWindow* dragged = nullptr;
  const ImGuiIO& io = ImGui::GetIO();
  if (!by_touch() || !io.MouseDown[0] || input().finger_taken) {
    dragged = nullptr;
    return;
  }
  const ImVec2 moved = io.MousePos - io.MouseClickedPos[0];
  if (dragged == nullptr && std::abs(moved.y) > kThreshold &&
      std::abs(moved.y) > std::abs(moved.x)) {
    dragged = ImGui::GetCurrentContext()->HoveredWindow;
    while (dragged != nullptr && dragged->ScrollMax.y == 0) {
      dragged =
          (dragged->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? dragged->ParentWindow : nullptr;
    }
    if (dragged != nullptr) ImGui::ClearActiveID();  // Or lifting the finger would press a button.
  }
  if (dragged != nullptr) ImGui::SetScrollY(dragged, dragged->Scroll.y - io.MouseDelta.y);
}

}  // namespace sightline::web
