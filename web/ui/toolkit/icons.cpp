#include "web/ui/toolkit/icons.hpp"

#include <numbers>

namespace sightline::web {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
/// The width of an icon's strokes, in the units of a `Pen`, whose square is 2 wide.
constexpr float kLine = 0.19F;

// In the functions below, `side` is 1 for an icon that points right and -1 for its mirror image.

void draw_triangle(const Pen& pen, float base, float tip, float half, ImU32 colour) {
  const float side = tip > base ? 1 : -1;
  pen.fill({{base, -half * side}, {tip, 0}, {base, half * side}}, colour);
}

void draw_skip(const Pen& pen, float side, ImU32 colour) {
  draw_triangle(pen, -0.6F * side, 0.4F * side, 0.6F, colour);
  pen.stroke({{0.55F * side, -0.6F}, {0.55F * side, 0.6F}}, kLine, colour);
}

void draw_chevron(const Pen& pen, float side, ImU32 colour) {
  pen.stroke({{-0.3F * side, -0.6F}, {0.3F * side, 0}, {-0.3F * side, 0.6F}}, 0.24F, colour);
}

void draw_turn(const Pen& pen, float side, ImU32 colour) {
  pen.stroke({{0.35F * side, -0.75F}, {0.75F * side, -0.35F}, {0.35F * side, 0.05F}}, kLine,
             colour);
  pen.stroke({{0.7F * side, -0.35F}, {-0.25F * side, -0.35F}}, kLine, colour);
  pen.arc({-0.25F * side, 0.15F}, 0.5F, side * kPi / 2, (side * kPi / 2) + kPi, kLine, colour);
  pen.stroke({{-0.25F * side, 0.65F}, {0.2F * side, 0.65F}}, kLine, colour);
}

/// A tray, with an arrow from `tail` to `head`.
void draw_tray(const Pen& pen, float tail, float head, ImU32 colour) {
  const float barb = head + (tail > head ? 0.4F : -0.4F);
  pen.stroke({{-0.75F, 0.25F}, {-0.75F, 0.75F}, {0.75F, 0.75F}, {0.75F, 0.25F}}, kLine, colour);
  pen.stroke({{0, tail}, {0, head}}, kLine, colour);
  pen.stroke({{-0.4F, barb}, {0, head}, {0.4F, barb}}, kLine, colour);
}

void draw_share(const Pen& pen, ImU32 colour) {
  pen.stroke({{0.5F, -0.55F}, {-0.55F, 0}, {0.5F, 0.55F}}, 0.15F, colour);
  for (const ImVec2 node : {ImVec2{0.5F, -0.55F}, ImVec2{-0.55F, 0}, ImVec2{0.5F, 0.55F}}) {
    pen.disc(node, 0.29F, colour);
  }
}

/// Draws the icon for text size: a small A and a large one.
void draw_letters(const Pen& pen, ImU32 colour) {
  for (const ImVec2 apex : {ImVec2{-0.68F, -0.1F}, ImVec2{0.45F, -0.7F}}) {
    const ImVec2 leg = ImVec2{0.38F, 1} * (0.7F - apex.y);
    const ImVec2 other{-leg.x, leg.y};
    pen.stroke({apex, apex + leg}, kLine, colour);
    pen.stroke({apex, apex + other}, kLine, colour);
    pen.stroke({apex + (other * 0.7F), apex + (leg * 0.7F)}, kLine, colour);
  }
}

void draw_fit(const Pen& pen, ImU32 colour) {
  for (const float x : {-0.7F, 0.7F}) {
    for (const float y : {-0.7F, 0.7F})
      pen.stroke({{x, y * 0.35F}, {x, y}, {x * 0.35F, y}}, kLine, colour);
  }
}

void draw_move(const Pen& pen, ImU32 colour) {
  for (const ImVec2 way : {ImVec2{1, 0}, ImVec2{0, 1}, ImVec2{-1, 0}, ImVec2{0, -1}}) {
    const ImVec2 across = ImVec2{-way.y, way.x} * 0.32F;
    pen.stroke({{0, 0}, way * 0.6F}, 0.16F, colour);
    pen.fill({(way * 0.55F) - across, way * 0.95F, (way * 0.55F) + across}, colour);
  }
}

/// Books on a shelf, the last one leaning.
void draw_library(const Pen& pen, ImU32 colour) {
  for (const float x : {-0.7F, -0.25F}) pen.stroke({{x, -0.7F}, {x, 0.7F}}, 0.24F, colour);
  pen.stroke({{0.2F, -0.6F}, {0.72F, 0.7F}}, 0.24F, colour);
}

void draw_copy(const Pen& pen, ImU32 colour) {
  pen.frame({-0.3F, -0.3F}, {0.75F, 0.75F}, kLine, colour, 0.15F);
  pen.stroke({{-0.72F, 0.3F}, {-0.72F, -0.72F}, {0.3F, -0.72F}}, kLine, colour);
}

void draw_pencil(const Pen& pen, ImU32 colour) {
  pen.stroke({{-0.72F, 0.72F},
              {-0.62F, 0.22F},
              {0.35F, -0.75F},
              {0.75F, -0.35F},
              {-0.22F, 0.62F},
              {-0.72F, 0.72F}},
             kLine, colour);
}

void draw_bin(const Pen& pen, ImU32 colour) {
  pen.stroke({{-0.75F, -0.45F}, {0.75F, -0.45F}}, kLine, colour);
  pen.stroke({{-0.25F, -0.75F}, {0.25F, -0.75F}}, kLine, colour);
  pen.stroke({{-0.55F, -0.45F}, {-0.45F, 0.75F}, {0.45F, 0.75F}, {0.55F, -0.45F}}, kLine, colour);
}

/// Draws Sightline's logo: a piece and its eight lines of sight.
void draw_logo(const Pen& pen, ImU32 colour) {
  pen.box({-1, -1}, {1, 1}, colour, 0.5F);
  const ImU32 ink = palette().on_accent;
  pen.disc({0, 0}, 0.22F, ink);
  for (const ImVec2 way :
       {ImVec2{1, 0}, ImVec2{0, 1}, ImVec2{0.76F, 0.76F}, ImVec2{0.76F, -0.76F}}) {
    for (const float side : {-1.0F, 1.0F}) {
      pen.stroke({way * 0.4F * side, way * 0.72F * side}, 0.13F, ink);
    }
  }
}

}  // namespace

void draw_icon(const Pen& pen, Icon icon, ImU32 colour) {
  switch (icon) {
    case Icon::None: break;
    case Icon::Logo: draw_logo(pen, colour); break;
    case Icon::Open: draw_tray(pen, 0.3F, -0.75F, colour); break;
    case Icon::Save: draw_tray(pen, -0.8F, 0.25F, colour); break;
    case Icon::Share: draw_share(pen, colour); break;
    case Icon::Help: pen.text({0, 0}, 2.7F, "?", colour); break;
    case Icon::TextSize: return draw_letters(pen, colour);
    case Icon::Undo: draw_turn(pen, -1, colour); break;
    case Icon::Redo: draw_turn(pen, 1, colour); break;
    case Icon::Plus: pen.stroke({{0, -0.6F}, {0, 0.6F}}, kLine, colour); [[fallthrough]];
    case Icon::Minus: pen.stroke({{-0.6F, 0}, {0.6F, 0}}, kLine, colour); break;
    case Icon::Fit: draw_fit(pen, colour); break;
    case Icon::Move: draw_move(pen, colour); break;
    case Icon::First: draw_skip(pen, -1, colour); break;
    case Icon::Back: draw_chevron(pen, -1, colour); break;
    case Icon::Play: draw_triangle(pen, -0.5F, 0.75F, 0.75F, colour); break;
    case Icon::Pause:
      pen.box({-0.55F, -0.7F}, {-0.15F, 0.7F}, colour, 0.1F);
      pen.box({0.15F, -0.7F}, {0.55F, 0.7F}, colour, 0.1F);
      break;
    case Icon::Forward: draw_chevron(pen, 1, colour); break;
    case Icon::Last: draw_skip(pen, 1, colour); break;
    case Icon::Tick:
      pen.stroke({{-0.6F, 0.05F}, {-0.18F, 0.48F}, {0.62F, -0.45F}}, 0.27F, colour);
      break;
    case Icon::Cross:
      pen.stroke({{-0.5F, -0.5F}, {0.5F, 0.5F}}, 0.25F, colour);
      pen.stroke({{0.5F, -0.5F}, {-0.5F, 0.5F}}, 0.25F, colour);
      break;
    case Icon::Library: draw_library(pen, colour); break;
    case Icon::Copy: draw_copy(pen, colour); break;
    case Icon::Rename: draw_pencil(pen, colour); break;
    case Icon::Delete: draw_bin(pen, colour); break;
    case Icon::Hourglass:
      pen.fill({{-0.55F, -0.7F}, {0.55F, -0.7F}, {0, 0.1F}}, colour);
      pen.fill({{0, -0.1F}, {0.55F, 0.7F}, {-0.55F, 0.7F}}, colour);
      break;
  }
}

}  // namespace sightline::web
