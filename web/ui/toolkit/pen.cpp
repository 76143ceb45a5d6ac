#include "web/ui/toolkit/pen.hpp"

#include <cfloat>
#include <cmath>
#include <string>

namespace sightline::web {

Pen::Pen(ImDrawList& list, ImVec2 centre, float size, float turn)
    : list_(&list),
      centre_(centre),
      size_(size),
      turn_(turn),
      axis_(std::cos(turn) * size / 2, std::sin(turn) * size / 2) {}

ImVec2 Pen::at(ImVec2 point) const {
  return centre_ + (axis_ * point.x) + (ImVec2(-axis_.y, axis_.x) * point.y);
}

void Pen::disc(ImVec2 centre, float radius, ImU32 colour) const {
  list_->AddCircleFilled(at(centre), pixels(radius), colour);
}

void Pen::ring(ImVec2 centre, float radius, float width, ImU32 colour) const {
  list_->AddCircle(at(centre), pixels(radius), colour, 0, pixels(width));
}

void Pen::oval(ImVec2 centre, ImVec2 radii, ImU32 colour, float turn) const {
  list_->AddEllipseFilled(at(centre), radii * pixels(1), colour, turn_ + turn);
}

void Pen::box(ImVec2 min, ImVec2 max, ImU32 colour, float rounding) const {
  list_->AddRectFilled(centre_ + (min * pixels(1)), centre_ + (max * pixels(1)), colour,
                       pixels(rounding));
}

void Pen::frame(ImVec2 min, ImVec2 max, float width, ImU32 colour, float rounding) const {
  list_->AddRect(centre_ + (min * pixels(1)), centre_ + (max * pixels(1)), colour, pixels(rounding),
                 0, pixels(width));
}

void Pen::fill(std::initializer_list<ImVec2> points, ImU32 colour) const {
  for (const ImVec2 point : points) list_->PathLineTo(at(point));
  list_->PathFillConvex(colour);
}

void Pen::stroke(std::initializer_list<ImVec2> points, float width, ImU32 colour) const {
  for (const ImVec2 point : points) list_->PathLineTo(at(point));
  list_->PathStroke(colour, 0, pixels(width));
  if (pixels(width) < 2.5F) return;  // The line is too thin for round ends to show.
  disc(*points.begin(), width / 2, colour);
  disc(*(points.end() - 1), width / 2, colour);
}

void Pen::arc(ImVec2 centre, float radius, float from, float to, float width, ImU32 colour) const {
  list_->PathArcTo(at(centre), pixels(radius), from + turn_, to + turn_);
  list_->PathStroke(colour, 0, pixels(width));
}

void Pen::text(ImVec2 centre, float height, std::string_view text, ImU32 colour) const {
  // The font size is rounded, since ImGui stores glyphs for every size, and zooming should not ask
  // for them all.
  const float wanted = pixels(height);
  const float size = wanted < 24 ? std::ceil(wanted) : 4 * std::round(wanted / 4);
  ImFont* font = font_of(Type::Strong);
  const std::string line(text);
  const ImVec2 extent = font->CalcTextSizeA(size, FLT_MAX, 0, line.c_str());
  list_->AddText(font, size, at(centre) - (extent / 2), colour, line.c_str());
}

}  // namespace sightline::web
