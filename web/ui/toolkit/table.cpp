#include "web/ui/toolkit/table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kTitleHeight = 26;
constexpr float kCellInset = 6;
/// Rows get HTML elements, for screen readers and the keys, in blocks of this many: the block in
/// view, and one on either side.
constexpr std::size_t kBlock = 100;

/// Where each column starts on the screen, and where the last one ends.
std::vector<float> edges_of(const std::vector<TableColumn>& columns, float left, float width) {
  float sharing = 0;
  for (const TableColumn& column : columns) {
    width -= column.width;
    sharing += column.width == 0 ? 1 : 0;
  }
  std::vector<float> edges{left};
  for (const TableColumn& column : columns) {
    edges.push_back(edges.back() + (column.width > 0 ? column.width : width / sharing));
  }
  return edges;
}

void paint_cell(const mirror::Element& cell, std::string_view text, Type type, ImU32 ink,
                float align) {
  const ImVec2 min = cell.min + ImVec2(kCellInset * (1 - align), 0);
  paint_text_in(min, cell.max - ImVec2(kCellInset * align, 0), text, type, ink, align);
}

/// Draws a column's title as a button that sorts by that column, and returns whether it was
/// pressed.
bool sort_button(mirror::Element& header, std::string_view title, std::optional<bool> descending) {
  const mirror::Group inside(header);
  ImGui::SetCursorScreenPos(header.min);
  const Pressable area = pressable(std::string("Sort by ").append(title), header.max - header.min);
  const ImU32 ink = descending || area.hovered ? palette().accent : palette().muted;
  header.set("aria-label", title);
  paint_cell(header, title, Type::Label, ink, 0);
  if (descending) {
    header.set("aria-sort", *descending ? "descending" : "ascending");
    const ImVec2 centre{area.min.x + kCellInset + measure(title, Type::Label).x + 8,
                        (area.min.y + area.max.y) / 2};
    const float way = *descending ? -1 : 1;
    Pen(*ImGui::GetWindowDrawList(), centre, 8)
        .fill({{0, -0.7F * way}, {way, 0.6F * way}, {-way, 0.6F * way}}, ink);
  }
  return area.pressed;
}

std::optional<std::size_t> draw_titles(const Table& content, const std::vector<float>& edges) {
  const float top = ImGui::GetCursorScreenPos().y;
  const mirror::Group row(mirror::add("div", "titles").is("row").set_number("aria-rowindex", 1));
  std::optional<std::size_t> sort_by;
  for (std::size_t index = 0; index < content.columns.size(); ++index) {
    const TableColumn& column = content.columns[index];
    mirror::Element& header =
        mirror::add("div", "", {edges[index], top}, {edges[index + 1], top + kTitleHeight})
            .is("columnheader");
    if (!content.sorted) {
      header.text = column.title;
      paint_cell(header, column.title, Type::Label, palette().muted, column.align);
    } else if (sort_button(header, column.title,
                           content.sorted->column == index
                               ? std::optional(content.sorted->descending)
                               : std::nullopt)) {
      sort_by = index;
    }
  }
  ImGui::SetCursorScreenPos({edges.front(), top + kTitleHeight});
  return sort_by;
}

/// Draws a row, and returns whether it was pressed. The Tab key stops only at the row with
/// `tab_stop`, and the arrows go on from there.
bool draw_row(const Table& content, const std::vector<float>& edges, std::size_t index, float top,
              bool tab_stop) {
  const Palette& colours = palette();
  const ImVec2 min{edges.front(), top};
  const ImVec2 max{edges.back(), top + kTableRowHeight};
  const bool chosen = content.chosen == index;
  const bool in_view = ImGui::IsRectVisible(min, max);
  if (chosen ||
      (!by_touch() && ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
       ImGui::IsMouseHoveringRect(min, max))) {
    const ImU32 ground = chosen ? faded(colours.accent, 0.12F) : faded(colours.ink, 0.06F);
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ground, kRounding - 2);
  }
  const mirror::Group row(mirror::add("div", std::to_string(index), min, max)
                              .is("row")
                              .set_number("aria-rowindex", index + 2)
                              .set("tabindex", "-1"));
  bool pressed = false;
  const std::vector<TableCell> cells = content.cells(index);
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const auto& [text, tone] = cells[column];
    mirror::Element& cell =
        mirror::add("div", "", {edges[column], min.y}, {edges[column + 1], max.y}).is("cell");
    const bool key = column == content.key_column;
    if (key) {
      const mirror::Group inside(cell);
      mirror::Element& button = mirror::add("button", "", cell.min, cell.max);
      button.set_flag("aria-pressed", chosen).set("tabindex", tab_stop ? "0" : "-1").text = text;
      pressed = mirror::pressed(button);
    } else {
      cell.text = text;
    }
    const Type type = key ? (chosen ? Type::Strong : Type::Body) : Type::Small;
    if (in_view) paint_cell(cell, text, type, colours.of(tone), content.columns[column].align);
  }
  return pressed;
}

void reveal_newly_chosen(std::optional<std::size_t> chosen) {
  int& known = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen"), -1);
  const int row = chosen ? static_cast<int>(*chosen) : -1;
  if (std::exchange(known, row) == row || !chosen) return;
  const float top = static_cast<float>(row) * kTableRowHeight;
  const float least = top + kTableRowHeight - ImGui::GetWindowHeight();
  ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), least)));
}

std::optional<std::size_t> draw_rows(const Table& content, const std::vector<float>& edges) {
  mirror::window().is("rowgroup");
  reveal_newly_chosen(content.chosen);
  const auto first_seen =
      static_cast<std::size_t>(std::ceil(ImGui::GetScrollY() / kTableRowHeight));
  const std::size_t block = first_seen / kBlock;
  const std::size_t first = (std::max<std::size_t>(block, 1) - 1) * kBlock;
  const std::size_t end = std::min(content.rows, (block + 2) * kBlock);
  const bool chosen_is_near = content.chosen && *content.chosen >= first && *content.chosen < end;
  const std::size_t tab_stop = chosen_is_near ? *content.chosen : first_seen;

  const float top = ImGui::GetCursorScreenPos().y;
  std::optional<std::size_t> pressed;
  for (std::size_t row = first; row < end; ++row) {
    const float y = top + (static_cast<float>(row) * kTableRowHeight);
    if (draw_row(content, edges, row, y, row == tab_stop)) pressed = row;
  }
  ImGui::Dummy({0, static_cast<float>(content.rows) * kTableRowHeight});
  return pressed;
}

}  // namespace

TableInput table(const Table& content) {
  const float width = ImGui::GetContentRegionAvail().x;
  const float whole = static_cast<float>(content.rows) * kTableRowHeight;
  const float height = std::clamp(whole, 1.0F, std::max(content.most_height, 4 * kTableRowHeight));
  const float scrollbar = whole > height ? ImGui::GetStyle().ScrollbarSize : 0;
  const auto edges = edges_of(content.columns, ImGui::GetCursorScreenPos().x, width - scrollbar);

  const mirror::Group group(mirror::add("div", content.name)
                                .is("table", content.name)
                                .set_number("aria-rowcount", content.rows + 1));
  TableInput result{.pressed = {}, .sort_by = draw_titles(content, edges)};
  ImGui::SetNextWindowContentSize({0, whole});
  begin_panel(std::string(content.name).c_str(), {width, height}, ImGuiWindowFlags_NoBackground);
  result.pressed = draw_rows(content, edges);
  ImGui::EndChild();
  return result;
}

}  // namespace sightline::web
