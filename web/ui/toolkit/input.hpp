#pragma once

// What passes between the page and the widgets in one frame, besides what ImGui carries.

#include <imgui.h>

namespace sightline::web {

struct FrameInput {
  /// Two fingers: how far their middle moved, and by what factor they spread.
  struct Pinch {
    bool active = false;
    ImVec2 centre;
    ImVec2 moved;
    float spread = 1;
  };

  Pinch pinch;
  bool finger_taken = false;  ///< The board has the finger, so no panel scrolls with it.
  bool wants_digits = false;  ///< A phone should show its number pad.
  bool wants_frame = false;   ///< Something is moving.
};

FrameInput& input();

/// Frames are drawn only on input or news from a worker. Whatever moves calls this each frame.
inline void keep_drawing() {
  input().wants_frame = true;
}

inline bool by_touch() {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
}

/// Keeps ImGui's navigation off `key` for the last item's sake, and says whether it was pressed.
bool claim_key(ImGuiKey key);

/// Lets a finger drag the panel under it. Call once a frame, after all the panels.
void scroll_by_touch();

}  // namespace sightline::web
