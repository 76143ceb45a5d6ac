#include "web/ui/toolkit/offscreen.hpp"

#include <GLES3/gl3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>

namespace sightline::web {
namespace {

Grid<ImU32> render(ImDrawList& list, ImVec2 size, float density) {
  Grid<ImU32> pixels(static_cast<int>(size.y * density), static_cast<int>(size.x * density));
  GLuint frame = 0;
  GLuint colour = 0;
  glGenFramebuffers(1, &frame);
  glGenRenderbuffers(1, &colour);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glBindRenderbuffer(GL_RENDERBUFFER, colour);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, pixels.columns(), pixels.rows());
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
  glClearColor(1, 1, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  ImDrawData data;
  data.Valid = true;
  data.DisplaySize = size;
  data.FramebufferScale = {density, density};
  data.Textures = &ImGui::GetIO().Fonts->TexList;
  data.AddDrawList(&list);
  ImGui_ImplOpenGL3_RenderDrawData(&data);

  glReadPixels(0, 0, pixels.columns(), pixels.rows(), GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.cells().data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &colour);
  glDeleteFramebuffers(1, &frame);
  for (int row = 0; row < pixels.rows() / 2; ++row) {  // OpenGL counts rows from the bottom.
    std::ranges::swap_ranges(pixels.row(row), pixels.row(pixels.rows() - 1 - row));
  }
  return pixels;
}

}  // namespace

Grid<ImU32> draw_offscreen(ImVec2 size, float density,
                           const std::function<void(ImDrawList&)>& draw) {
  const float screen_density = ImGui::GetFontRasterizerDensity();
  ImGui::SetFontRasterizerDensity(density);
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list._FringeScale = 1 / density;
  list.PushTexture(ImGui::GetIO().Fonts->TexRef);
  list.PushClipRect({0, 0}, size);
  draw(list);
  Grid<ImU32> pixels = render(list, size, density);
  ImGui::SetFontRasterizerDensity(screen_density);
  return pixels;
}

}  // namespace sightline::web
