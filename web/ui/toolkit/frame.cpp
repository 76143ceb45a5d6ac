#include "web/ui/toolkit/frame.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/lettering.hpp"
#include "web/ui/toolkit/mirror.hpp"

namespace sightline::web {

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
  io.DeltaTime = std::min(io.DeltaTime, 0.25F);  // The page may have been idle for hours.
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

}  // namespace sightline::web
