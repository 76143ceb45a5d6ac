#include "web/ui/app/parts.hpp"

#include <algorithm>

#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

/// The side of a document's thumbnail, in pixels.
constexpr float kThumbnail = 56;

void draw_thumbnail(const Grid<Dot>& dots, const DotColours& colours, ImVec2 corner) {
  const ImVec2 cells(static_cast<float>(dots.columns()), static_cast<float>(dots.rows()));
  const float cell = kThumbnail / std::max(cells.x, cells.y);
  corner += (ImVec2(kThumbnail, kThumbnail) - (cells * cell)) / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + (cells * cell), colours.front());
  for (std::size_t index = 0; index < dots.cells().size(); ++index) {
    const Square dot = dots.square_at(index);
    if (dots[dot] == Dot::Ground) continue;
    const ImVec2 min =
        corner + (ImVec2(static_cast<float>(dot.column), static_cast<float>(dot.row)) * cell);
    list.AddRectFilled(min, min + ImVec2(cell, cell), colours[static_cast<std::size_t>(dots[dot])]);
  }
}

}  // namespace

void draw_card(const Card& card) {
  verdict_card(card.tone, card.title, card.detail);
}

bool main_button(Mode& mode, std::string_view label, char key, Look look) {
  if (!mode.busy()) return button(label, {.look = look}) || typed(key);
  if (button("Cancel", {.look = Look::Chosen})) mode.stop();
  return false;
}

bool document_button(const Grid<Dot>& thumbnail, const DotColours& colours, std::string_view title,
                     std::string_view detail, float width, bool chosen) {
  constexpr float kIndent = kThumbnail + 20;
  const float wrap = width - kIndent - kGap;
  const float title_height = size_of(Type::Strong) + 2;
  const float text_height = title_height + measure(detail, Type::Small, wrap).y;
  const Pressable area = pressable(title, {width, std::max(kThumbnail, text_height) + (2 * kGap)});
  if (area.hovered || chosen) {
    ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, palette().control, kRounding);
  }
  if (ImGui::IsItemVisible()) draw_thumbnail(thumbnail, colours, area.min + ImVec2(kGap, kGap));
  const ImVec2 corner = area.min + ImVec2(kIndent, kGap);
  draw_text_in(corner, corner + ImVec2(wrap, title_height), title, Type::Strong,
               chosen ? palette().accent : palette().ink);
  draw_text(corner + ImVec2(0, title_height), detail, Type::Small, palette().muted, wrap);
  return area.pressed;
}

}  // namespace sightline::web
