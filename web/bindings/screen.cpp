#include "web/bindings/screen.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

#include "web/ui/toolkit/frame.hpp"
#include "web/ui/toolkit/texture.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

bool Screen::open(std::string_view regular_font, std::string_view bold_font) {
  if (glfwInit() == GLFW_FALSE) return false;
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);  // Or dense screens blur the canvas.
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  window_ = glfwCreateWindow(640, 480, "Sightline", nullptr, nullptr);
  if (window_ == nullptr) return false;
  glfwMakeContextCurrent(window_);

  create_context();
  // Input comes through surface.cpp, since Emscripten's GLFW has no touch positions, second finger
  // or accents. Saying that the cursor has entered stops ImGui from asking GLFW where it is.
  ImGui_ImplGlfw_InitForOpenGL(window_, false);
  ImGui_ImplGlfw_CursorEnterCallback(window_, GLFW_TRUE);
  ImGui_ImplOpenGL3_Init("#version 300 es");
  load_fonts(regular_font, bold_font);
  return true;
}

void Screen::resize(int width, int height) {
  glfwSetWindowSize(window_, std::max(width, 1), std::max(height, 1));
}

void Screen::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  start_frame();
}

bool Screen::end_frame(bool paint) {
  const bool wants_more = finish_frame();
  if (!paint) return wants_more;
  // At a fractional scale, ImGui's windows may stop a pixel short of the edge.
  const ImVec4 ground = ImGui::ColorConvertU32ToFloat4(palette().panel);
  glClearColor(ground.x, ground.y, ground.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  return wants_more;
}

void Screen::forget_context() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  Texture::forget_all();
}

}  // namespace sightline::web
