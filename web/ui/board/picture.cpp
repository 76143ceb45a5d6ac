#include "web/ui/board/picture.hpp"

#include <GLES3/gl3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace sightline::web {
namespace {

constexpr float kBoardSize = 720;
constexpr float kBorder = 36;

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

void download_picture(PageHost& host, std::string_view file_name, const BoardArt& art,
                      std::string_view caption) {
  const auto side = static_cast<float>(std::max(art.rows(), art.columns()));
  const float density = std::max(2.0F, std::ceil(side / kBoardSize));
  const float cell = std::min(std::floor(kBoardSize * density / side) / density, 120.0F);
  const ImVec2 board =
      ImVec2(static_cast<float>(art.columns()), static_cast<float>(art.rows())) * cell;
  const ImVec2 size = ImFloor(ImVec2(std::max(board.x, 400.0F), board.y + kBorder) +
                              ImVec2(2 * kBorder, 2 * kBorder));

  const float screen_density = ImGui::GetFontRasterizerDensity();
  ImGui::SetFontRasterizerDensity(density);
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list._FringeScale = 1 / density;
  list.PushTexture(ImGui::GetIO().Fonts->TexRef);
  list.PushClipRect({0, 0}, size);
  const ImVec2 origin{std::floor((size.x - board.x) / 2), kBorder};
  BoardPainter painter;
  painter.draw(art, {.list = &list, .colours = &paper_palette(), .origin = origin, .cell = cell},
               {0, 0}, size);
  Pen(list, {size.x / 2, size.y - kBorder}, size_of(Type::Body))
      .text({0, 0}, 2, caption, paper_palette().ink);
  host.download_png(file_name, render(list, size, density));
  ImGui::SetFontRasterizerDensity(screen_density);
}

}  // namespace sightline::web
