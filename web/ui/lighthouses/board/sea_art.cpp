#include "web/ui/lighthouses/board/sea_art.hpp"

#include <algorithm>
#include <string>

#include "web/ui/lighthouses/board/pieces.hpp"

namespace sightline::web::lighthouses_page {
namespace {

constexpr float kGhostOpacity = 0.5F;

ImU32 lamplight(const Palette& colours) {
  return faded(rgb(0xFFD23F), colours.dark ? 0.2F : 0.36F);
}

/// Shades a square on which no ship may go, as deep water. It is hatched too, so that it differs
/// from a cell that the player has marked as water by more than its colour.
void draw_shade(const BoardCanvas& canvas, Square square) {
  const Palette& colours = *canvas.colours;
  canvas.tint(square, faded(colours.pick(0x5D8BA8, 0x08141D), colours.dark ? 0.8F : 0.56F));
  if (canvas.cell < 16) return;
  const Pen pen = canvas.pen(square);
  const ImU32 ink = faded(colours.pick(0x2B4A63, 0x9DB8CC), 0.13F);
  for (const float reach : {-0.5F, 0.5F}) {
    canvas.list->AddLine(pen.at({-1, reach}), pen.at({reach, -1}), ink);
    canvas.list->AddLine(pen.at({1, reach}), pen.at({reach, 1}), ink);
  }
}

void draw_grid(const BoardCanvas& canvas) {
  const ImU32 ink = canvas.colours->pick(0x8FB2C7, 0x152937);
  const ImVec2 min = canvas.pen(canvas.first).at({-1, -1});
  const ImVec2 max = canvas.pen(canvas.last).at({1, 1});
  for (int row = canvas.first.row + 1; row <= canvas.last.row; ++row) {
    const float y = canvas.pen({row, 0}).at({0, -1}).y;
    canvas.list->AddRectFilled({min.x, y - 0.5F}, {max.x, y + 0.5F}, ink);
  }
  for (int column = canvas.first.column + 1; column <= canvas.last.column; ++column) {
    const float x = canvas.pen({0, column}).at({-1, 0}).x;
    canvas.list->AddRectFilled({x - 0.5F, min.y}, {x + 0.5F, max.y}, ink);
  }
}

void draw_ghost(const Pen& pen, const Palette& colours, Ghost ghost) {
  switch (ghost) {
    case Ghost::None: break;
    case Ghost::Ship: draw_ship(pen, colours, kGhostOpacity); break;
    case Ghost::OtherShip: draw_ship(pen, colours, kGhostOpacity, colours.warning); break;
    case Ghost::WaterMark: draw_water_mark(pen, colours, kGhostOpacity); break;
    case Ghost::Lighthouse: draw_tower(pen, colours, 0, false, kGhostOpacity); break;
  }
}

std::string_view name_of(Ghost ghost) {
  switch (ghost) {
    case Ghost::None: break;
    case Ghost::Ship:
    case Ghost::OtherShip: return "outline of a ship";
    case Ghost::WaterMark: return "outline of a water mark";
    case Ghost::Lighthouse: return "outline of a lighthouse";
  }
  return {};
}

}  // namespace

std::pair<ImU32, ImU32> SeaArt::ground(const Palette& colours) const {
  // The sea is not chequered, so that the brightest cells are exactly those that are still open.
  const ImU32 open = colours.pick(0xF4FAFD, 0x3A6885);
  return {open, open};
}

void SeaArt::draw_below(const BoardCanvas& canvas) const {
  if (canvas.detailed()) draw_grid(canvas);
  if (pointed_ && scene_->board.contains(*pointed_) &&
      scene_->board[*pointed_].cell.is_lighthouse()) {
    const ImU32 beam = lamplight(*canvas.colours);
    for (int row = 0; row < rows(); ++row) canvas.tint({row, pointed_->column}, beam);
    for (int column = 0; column < columns(); ++column) canvas.tint({pointed_->row, column}, beam);
  }
}

CellName SeaArt::describe(Square square) const {
  const DrawnCell& drawn = scene_->board[square];
  CellName cell{drawn.water_mark ? "water mark" : "water"};
  if (drawn.cell.is_ship()) cell.name = "ship";
  if (drawn.cell.is_lighthouse()) cell.name = "lighthouse " + std::to_string(drawn.cell.number());
  if (drawn.light == Light::Met) cell.note("sees its number");
  if (drawn.light == Light::Wrong) cell.note("sees the wrong number");
  if (drawn.shaded) cell.note("forbidden");
  if (drawn.fault) cell.note("fault");
  if (drawn.framed) cell.note("marked");
  if (drawn.ghost != Ghost::None) cell.note(name_of(drawn.ghost));
  if (!drawn.letter.empty()) cell.note(drawn.letter);
  return cell;
}

void SeaArt::draw_square(const BoardCanvas& canvas, Square square) const {
  const DrawnCell& drawn = scene_->board[square];
  const Palette& colours = *canvas.colours;
  const Pen pen = canvas.pen(square);
  if (drawn.shaded) {
    draw_shade(canvas, square);
  } else if (drawn.water_mark) {
    canvas.tint(square, faded(colours.pick(0x6FB7E0, 0x10283A), 0.6F));
  }
  if (drawn.highlighted) canvas.tint(square, lamplight(colours));
  if (drawn.cell.is_lighthouse()) draw_lighthouse(pen, colours, drawn.cell.number(), drawn.light);
  if (drawn.cell.is_ship()) draw_ship(pen, colours);
  if (drawn.water_mark) draw_water_mark(pen, colours);
  draw_ghost(pen, colours, drawn.ghost);
  if (!drawn.letter.empty()) {
    canvas.badge(square, drawn.letter,
                 drawn.ghost == Ghost::OtherShip ? colours.warning : colours.accent);
  }
  if (drawn.ordinal > 0) canvas.badge(square, std::to_string(drawn.ordinal), colours.fault);
}

void SeaArt::draw_above(const BoardCanvas& canvas) const {
  // On a sea full of faults, the first few hundred say as much as all of them would.
  constexpr int kMostCellMarks = 600;
  const Palette& colours = *canvas.colours;
  int marks = 0;
  for (const auto& [ship, other] : scene_->contacts) {
    if (!canvas.shows(ship) || ++marks > kMostCellMarks) continue;
    const ImVec2 middle = (canvas.centre(ship) + canvas.centre(other)) / 2;
    const ImVec2 reach = (canvas.centre(other) - middle) * 0.4F;
    canvas.list->AddLine(middle - reach, middle + reach, colours.fault, canvas.cell * 0.12F);
  }
  marks = 0;
  for (int row = canvas.first.row; row <= canvas.last.row && marks < kMostCellMarks; ++row) {
    for (int column = canvas.first.column; column <= canvas.last.column; ++column) {
      const DrawnCell& drawn = scene_->board[{row, column}];
      if (drawn.fault) canvas.mark_fault({row, column});
      if (drawn.framed) canvas.outline({row, column}, colours.accent);
      marks += drawn.fault || drawn.framed ? 1 : 0;
    }
  }
}

void SeaArt::paint(Grid<ImU32>& pixels, const Palette& colours) const {
  for (std::size_t index = 0; index < pixels.cells().size(); ++index) {
    const DrawnCell& drawn = scene_->board.cells()[index];
    ImU32& pixel = pixels.cells()[index];
    if (drawn.shaded || drawn.water_mark) pixel = mixed(pixel, colours.muted, 0.25F);
    if (drawn.cell.is_lighthouse()) pixel = colours.pick(0xD9B65A, 0xA8924E);
    if (drawn.cell.is_ship()) pixel = colours.ink;
    if (drawn.ghost != Ghost::None) pixel = colours.accent;
    if (drawn.fault) pixel = colours.fault;
  }
}

}  // namespace sightline::web::lighthouses_page
