#include "web/ui/board/board_art.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <string>

namespace sightline::web {
namespace {

constexpr float kNumberSize = 15;
constexpr float kDigitWidth = 7;

/// Every how many cells a row or column gets its number: the first of 1, 2, 5, 10, 20 and so on
/// that spans `room` pixels, at `cell` pixels each.
int numbering_stride(float cell, float room) {
  for (int power = 1;; power *= 10) {
    for (const int stride : {power, 2 * power, 5 * power}) {
      if (static_cast<float>(stride) * cell >= room) return stride;
    }
  }
}

void draw_numbers(const BoardCanvas& canvas, ImVec2 min, ImVec2 max) {
  ImFont* font = font_of(Type::Small);
  const auto write = [&](int number, ImVec2 at, ImVec2 pivot) {
    const std::string digits = std::to_string(number);
    const ImVec2 size = font->CalcTextSizeA(kNumberSize, FLT_MAX, 0, digits.c_str());
    canvas.list->AddText(font, kNumberSize, at - (size * pivot), canvas.colours->muted,
                         digits.c_str());
  };
  const auto digits = static_cast<float>(std::to_string(canvas.last.column + 1).size());
  const int stride = numbering_stride(canvas.cell, (digits * digits * 4) + 6);
  for (int row = stride * (1 + (canvas.first.row / stride)); row <= canvas.last.row + 1;
       row += stride) {
    const float y = canvas.centre({row - 1, 0}).y;
    if (y > min.y && y < max.y) write(row, {min.x - 6, y}, {1, 0.5F});
  }
  for (int column = stride * (1 + (canvas.first.column / stride)); column <= canvas.last.column + 1;
       column += stride) {
    const float x = canvas.centre({0, column - 1}).x;
    if (x > min.x && x < max.x) write(column, {x, min.y - 3}, {0.5F, 1});
  }
}

Square nearest_square(const BoardArt& art, const BoardCanvas& canvas, ImVec2 point) {
  const ImVec2 cells = (point - canvas.origin) / canvas.cell;
  return {std::clamp(static_cast<int>(cells.y), 0, art.rows() - 1),
          std::clamp(static_cast<int>(cells.x), 0, art.columns() - 1)};
}

ImVec2 extent_of(const BoardArt& art, float cell) {
  return ImVec2(static_cast<float>(art.columns()), static_cast<float>(art.rows())) * cell;
}

}  // namespace

bool BoardCanvas::detailed() const {
  // With more squares than this in view, or squares under 8 pixels, each is drawn as a plain
  // colour.
  constexpr int kMostShapes = 52 * 52;
  return cell >= 8 && (last.row - first.row + 1) * (last.column - first.column + 1) <= kMostShapes;
}

void BoardCanvas::tint(Square square, ImU32 colour) const {
  const ImVec2 half{cell / 2, cell / 2};
  list->AddRectFilled(centre(square) - half, centre(square) + half, colour);
}

void BoardCanvas::outline(Square square, ImU32 colour) const {
  if (!shows(square)) return;
  const float width = std::clamp(cell * 0.05F, 1.5F, 3.5F);
  const float reach = std::max((cell / 2) - width, 4.0F);
  list->AddRect(centre(square) - ImVec2(reach, reach), centre(square) + ImVec2(reach, reach),
                colour, cell < 16 ? 0 : cell * 0.12F, 0, width);
}

void BoardCanvas::mark_fault(Square square) const {
  outline(square, colours->fault);
  if (!shows(square) || cell < 20) return;
  const Pen badge(*list, pen(square).at({0.62F, -0.62F}), std::max(cell * 0.28F, 10.0F));
  badge.disc({0, 0}, 1, colours->fault);
  badge.stroke({{-0.4F, -0.4F}, {0.4F, 0.4F}}, 0.24F, colours->panel);
  badge.stroke({{0.4F, -0.4F}, {-0.4F, 0.4F}}, 0.24F, colours->panel);
}

void BoardCanvas::badge(Square square, std::string_view text, ImU32 colour) const {
  if (cell < 20) return;
  const Pen disc(*list, pen(square).at({-0.56F, -0.56F}), std::max(cell * 0.38F, 14.0F));
  disc.disc({0, 0}, 1, colour);
  disc.text({0, 0}, text.size() > 2 ? 1.2F : 1.7F, text, colours->panel);
}

void BoardCanvas::join(Square from, Square to, float width, ImU32 colour) const {
  if (std::max(from.row, to.row) < first.row || std::min(from.row, to.row) > last.row ||
      std::max(from.column, to.column) < first.column ||
      std::min(from.column, to.column) > last.column) {
    return;
  }
  list->PathLineTo(centre(from));
  list->PathLineTo(centre(to));
  list->PathStroke(colour, 0, std::max(width * cell, 1.5F));
}

ImVec2 BoardPainter::margin(const BoardArt& art) {
  return {(static_cast<float>(std::to_string(art.rows()).size()) * kDigitWidth) + 8,
          kNumberSize + 4};
}

void BoardPainter::draw(const BoardArt& art, BoardCanvas canvas, ImVec2 min, ImVec2 max) {
  min = greater(min, canvas.origin);
  max = lesser(max, canvas.origin + extent_of(art, canvas.cell));
  canvas.first = nearest_square(art, canvas, min);
  canvas.last = nearest_square(art, canvas, max);
  draw_numbers(canvas, min, max);

  canvas.list->PushClipRect(min, max, true);
  if (canvas.detailed()) {
    draw_chequers(art, canvas, min, max);
    art.draw_below(canvas);
    for (int row = canvas.first.row; row <= canvas.last.row; ++row) {
      for (int column = canvas.first.column; column <= canvas.last.column; ++column) {
        art.draw_square(canvas, {row, column});
      }
    }
  } else {
    draw_pixels(art, canvas, min, max);
    art.draw_below(canvas);
  }
  art.draw_above(canvas);
  canvas.list->PopClipRect();
  const ImU32 edge = mixed(art.ground(*canvas.colours).second, canvas.colours->ink, 0.25F);
  canvas.list->AddRect(min - ImVec2(1, 1), max + ImVec2(1, 1), edge, 3, 0, 1.5F);
}

void BoardPainter::draw_chequers(const BoardArt& art, const BoardCanvas& canvas, ImVec2 min,
                                 ImVec2 max) {
  const auto ground = art.ground(*canvas.colours);
  if (std::exchange(chequer_colours_, ground) != ground || !chequers_.ready()) {
    chequers_.upload(2, 2, std::array{ground.first, ground.second, ground.second, ground.first});
  }
  // Counting from a nearby tile keeps the texture coordinates small, and so exact.
  const float tile = 2 * canvas.cell;
  const ImVec2 start = canvas.origin + (floored((min - canvas.origin) / tile) * tile);
  canvas.list->AddImage(chequers_.id(), min, max, (min - start) / tile, (max - start) / tile);
}

void BoardPainter::draw_pixels(const BoardArt& art, const BoardCanvas& canvas, ImVec2 min,
                               ImVec2 max) {
  const std::pair wanted{art.revision(), art.ground(*canvas.colours).first};
  if (std::exchange(pixels_show_, wanted) != wanted || !pixels_.ready()) {
    Grid<ImU32> pixels(art.rows(), art.columns(), wanted.second);
    art.paint(pixels, *canvas.colours);
    pixels_.upload(art.columns(), art.rows(), pixels.cells());
  }
  const ImVec2 extent = extent_of(art, canvas.cell);
  canvas.list->AddImage(pixels_.id(), min, max, (min - canvas.origin) / extent,
                        (max - canvas.origin) / extent);
}

}  // namespace sightline::web
