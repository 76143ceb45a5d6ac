#include "web/ui/board/picture.hpp"

#include <algorithm>
#include <cmath>

#include "web/ui/toolkit/offscreen.hpp"

namespace sightline::web {
namespace {

constexpr float kBoardSize = 720;
constexpr float kBorder = 36;

}  // namespace

void download_picture(PageHost& host, std::string_view file_name, const BoardArt& art,
                      std::string_view caption) {
  const auto side = static_cast<float>(std::max(art.rows(), art.columns()));
  const float density = std::max(2.0F, std::ceil(side / kBoardSize));
  const float cell = std::min(std::floor(kBoardSize * density / side) / density, 120.0F);
  const ImVec2 board =
      ImVec2(static_cast<float>(art.columns()), static_cast<float>(art.rows())) * cell;
  const ImVec2 size = floored(ImVec2(std::max(board.x, 400.0F), board.y + kBorder) +
                              ImVec2(2 * kBorder, 2 * kBorder));

  const ImVec2 origin{std::floor((size.x - board.x) / 2), kBorder};
  BoardPainter painter;  // The painter's textures must outlive `draw_offscreen`.
  const auto draw = [&](ImDrawList& list) {
    painter.draw(art, {.list = &list, .colours = &paper_palette(), .origin = origin, .cell = cell},
                 {0, 0}, size);
    Pen(list, {size.x / 2, size.y - kBorder}, size_of(Type::Body))
        .text({0, 0}, 2, caption, paper_palette().ink);
  };
  host.download_png(file_name, draw_offscreen(size, density, draw));
}

}  // namespace sightline::web
