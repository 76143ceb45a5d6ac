#include <algorithm>
#include <vector>

#include "web/model/nursery/gallery.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/nursery/pieces.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

constexpr float kThumbnail = 60;

const std::vector<Setup>& setups() {
  static const std::vector<Setup> kSetups = [] {
    std::vector<Setup> all(gallery().size());
    std::ranges::transform(gallery(), all.begin(), &Exhibit::setup);
    return all;
  }();
  return kSetups;
}

void draw_thumbnail(const Nursery& board, ImVec2 corner) {
  const NurseryColours colours(palette());
  const float cell = kThumbnail / static_cast<float>(board.rows());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, corner + ImVec2(kThumbnail, kThumbnail), colours.dark_ground);
  for (std::size_t index = 0; index < board.cells().size(); ++index) {
    const Square square = board.square_at(index);
    const bool tree = board[square] == Cell::Tree;
    if (!tree && (cell < 4 || (square.row + square.column) % 2 != 0)) continue;
    const ImVec2 min =
        corner + (ImVec2(static_cast<float>(square.column), static_cast<float>(square.row)) * cell);
    list.AddRectFilled(min, min + ImVec2(cell, cell), tree ? colours.leaves : colours.light_ground);
  }
}

bool draw_card(const Exhibit& exhibit, const Nursery& board, float width) {
  constexpr float kIndent = kThumbnail + 20;
  const float wrap = width - kIndent - kGap;
  const float text_height =
      size_of(Type::Strong) + 2 + measure(exhibit.lesson, Type::Small, wrap).y;
  const Pressable card =
      pressable(exhibit.title, {width, std::max(kThumbnail, text_height) + (2 * kGap)});
  if (card.hovered)
    ImGui::GetWindowDrawList()->AddRectFilled(card.min, card.max, palette().control, kRounding);
  draw_thumbnail(board, card.min + ImVec2(kGap, kGap));
  const ImVec2 corner = card.min + ImVec2(kIndent, kGap);
  draw_text(corner, exhibit.title, Type::Strong, palette().ink);
  draw_text(corner + ImVec2(0, size_of(Type::Strong) + 2), exhibit.lesson, Type::Small,
            palette().muted, wrap);
  return card.pressed;
}

}  // namespace

void draw_gallery(NurseryDocument& document) {
  if (!begin_dialog(kGalleryTitle, 760)) return;
  const int columns = ImGui::GetContentRegionAvail().x > 600 ? 2 : 1;
  const float width = shared_width(columns);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
  for (std::size_t index = 0; index < gallery().size(); ++index) {
    if (index % columns != 0) ImGui::SameLine();
    if (!draw_card(gallery()[index], setups()[index].board, width)) continue;
    document.replace(setups()[index]);
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace sightline::web::nursery
