#include "web/ui/toolkit/frame.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/lettering.hpp"
#include "web/ui/toolkit/mirror.hpp"

namespace sightline::web {
namespace {

/// The least width and height, in ImGui's units, that enlarging the text may leave the page.
constexpr ImVec2 kSmallestPage{360, 320};

struct Sizing {
  int percent = 100;
  ImVec2 window;  ///< The size of the browser's window, in CSS pixels.
  float zoom = 1;
};

Sizing& sizing() {
  static Sizing current;
  return current;
}

void apply_zoom(ImGuiIO& io) {
  sizing().window = io.DisplaySize;
  sizing().zoom = 1;
  for (const int percent : kTextPercents) {
    if (percent <= text_percent() && has_room_for(percent))
      sizing().zoom = static_cast<float>(percent) / 100;
  }
  if (zoom() == 1) return;
  // ImGui's back end multiplies the size by the scale and rounds down. The extra 0.001 stops that
  // from losing a pixel.
  io.DisplaySize = (io.DisplaySize / zoom()) + ImVec2(0.001F, 0.001F);
  io.DisplayFramebufferScale *= zoom();
}

}  // namespace

void create_context() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
}

void start_frame() {
  trim_lettering();
  mirror::begin_frame();
  ImGuiIO& io = ImGui::GetIO();
  // The time since the last frame is capped, since the page may have been idle for hours.
  io.DeltaTime = std::min(io.DeltaTime, 0.25F);
  apply_zoom(io);
  ImGui::NewFrame();
  // Edges are smoothed over one real pixel, however dense the screen.
  ImGui::GetDrawListSharedData()->InitialFringeScale = 1 / io.DisplayFramebufferScale.x;
}

bool finish_frame() {
  mirror::end_frame();
  ImGui::Render();
  return std::exchange(input(), {}).wants_frame || input_pending();
}

bool input_pending() {
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

int text_percent() {
  return sizing().percent;
}

void set_text_percent(int percent) {
  if (std::ranges::count(kTextPercents, percent) > 0) sizing().percent = percent;
}

bool has_room_for(int percent) {
  const ImVec2 page = sizing().window * 100 / static_cast<float>(percent);
  return page.x >= kSmallestPage.x && page.y >= kSmallestPage.y;
}

float zoom() {
  return sizing().zoom;
}

}  // namespace sightline::web
