#pragma once

// What passes between the page and the widgets in one frame, besides what ImGui carries.

#include <imgui.h>

namespace sightline::web {

struct FrameInput {
  /// Two fingers on the board: how far their middle moved, and by what factor they spread.
  struct Pinch {
    bool active = false;
    ImVec2 centre;
    ImVec2 moved;
    float spread = 1;
  };

  Pinch pinch;
  /// How many notches the wheel turned over the board. Anywhere else, the browser scrolls.
  float wheel = 0;
  bool wants_frame = false;  ///< Whether something is moving, and so needs another frame.
};

inline FrameInput& input() {
  static FrameInput current;
  return current;
}

/// Frames are drawn only on input or news from a worker. Whatever moves calls this each frame.
inline void keep_drawing() {
  input().wants_frame = true;
}

inline bool by_touch() {
  return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen;
}

}  // namespace sightline::web
