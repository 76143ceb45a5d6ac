#include "web/ui/toolkit/tree_view.hpp"

#include <algorithm>
#include <string>

#include "web/model/wording.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

using Item = FoldedTree::Item;
using NodeState = FoldedTree::NodeState;

constexpr float kRowHeight = 52;
constexpr float kNodeHeight = 24;
/// The least distance, in pixels, between the centres of two nodes in a row.
constexpr float kLeastPitch = 32;
constexpr float kWidestNode = 56;
constexpr int kMostRows = 12;
constexpr int kMostColumns = 16;

/// A count in few characters, to fit on a node: "999", "12k", "3M".
std::string briefly(std::uint32_t count) {
  if (count < 1'000) return std::to_string(count);
  return count < 1'000'000 ? std::to_string(count / 1'000) + 'k'
                           : std::to_string(count / 1'000'000) + 'M';
}

/// Draws a node. Under it, a dead end has a cross, a pruned node a bar, and a node with hidden
/// descendants a triangle. A node that waits in a queue is hollow.
void draw_node(const Item& item, ImVec2 min, ImVec2 max, bool hovered) {
  const Palette& colours = palette();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (item.siblings > 0) {
    list.AddRectFilled(min, max, hovered ? colours.control : colours.panel, 6);
    paint_text_in(min - ImVec2(6, 0), max + ImVec2(6, 0), '+' + briefly(item.siblings), Type::Small,
                  colours.muted, 0.5F);
    return;
  }
  const bool lit = item.on_path || item.state == NodeState::Goal;
  const bool hollow = item.state == NodeState::Waiting && !lit;
  const ImU32 idle = hollow ? colours.panel : mixed(colours.control, colours.ink, 0.05F);
  const float rounding = lit ? 5 : kNodeHeight / 2;
  list.AddRectFilled(min, max, mixed(lit ? colours.accent : idle, colours.ink, hovered ? 0.14F : 0),
                     rounding);
  if (hollow) {
    list.PathRect(min, max, rounding);
    list.PathStroke(colours.muted, ImDrawFlags_Closed, 1);
  }
  paint_text_in(min - ImVec2(2, 0), max + ImVec2(2, 0), item.label, Type::Small,
                lit ? colours.on_accent : colours.ink, 0.5F);

  const ImVec2 foot{(min.x + max.x) / 2, max.y};
  const Pen pen(list, foot + ImVec2(0, 8), 14);
  if (item.state == NodeState::Goal) {
    draw_icon(pen, Icon::Tick, colours.accent);
  } else if (item.state == NodeState::DeadEnd) {
    draw_icon(pen, Icon::Cross, colours.fault);
  } else if (item.state == NodeState::Pruned) {
    pen.box({-1.4F, -0.85F}, {1.4F, -0.4F}, colours.warning);
  } else if (item.folded) {
    pen.fill({{0, -1.1F}, {1, 0}, {-1, 0}}, faded(colours.muted, 0.6F));
  }
  const std::string tag = item.folded && item.below > 0 ? briefly(item.below) : item.tag;
  if (tag.empty()) return;
  // The text under the node gets a plain background, since edges to other nodes may pass behind it.
  const float reach = (measure(tag, Type::Small).x / 2) + 1;
  list.AddRectFilled(foot + ImVec2(-reach, 9), foot + ImVec2(reach, 22), colours.panel, 3);
  paint_text(foot + ImVec2(1 - reach, 7), tag, Type::Small,
             item.state == NodeState::Pruned ? colours.warning : colours.muted);
}

std::string name_of(const Item& item, std::uint32_t depth) {
  const std::string where = " at depth " + grouped(depth);
  if (item.siblings > 0) return tally(item.siblings, "more node") + where;
  return depth == 0 && item.label.empty() ? "Root" : "Node " + item.label + where;
}

}  // namespace

TreeRoom tree_room(float height, std::string_view longest_label) {
  const float pitch = std::max(measure(longest_label, Type::Small).x + 10, kLeastPitch);
  return {std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / pitch), 3, kMostColumns),
          std::clamp(static_cast<int>(height / kRowHeight), 3, kMostRows)};
}

std::optional<std::size_t> tree_view(std::string_view name, const FoldedTree& tree) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x,
                    kRowHeight * static_cast<float>(tree.room.rows)};
  const float pitch = size.x / static_cast<float>(tree.room.columns);
  const ImVec2 node_size{std::min(pitch - 4, kWidestNode), kNodeHeight};
  const auto top_of = [&](const Item& item) {
    return floored(corner + ImVec2(pitch * (static_cast<float>(item.column) + 0.5F),
                                   (kRowHeight * static_cast<float>(item.row)) + 4));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Item& item : tree.items) {
    if (item.row == 0) continue;
    list.PathLineTo(top_of(tree.items[item.parent]) + ImVec2(0, kNodeHeight));
    list.PathLineTo(top_of(item));
    list.PathStroke(item.on_path ? palette().accent : faded(palette().muted, 0.45F), 0,
                    item.on_path ? 2.5F : 1);
  }

  std::optional<std::size_t> chosen;
  {
    const mirror::Group group(
        mirror::add("div", name, corner, corner + size).is("group", name).set("data-tree", ""));
    for (std::size_t place = 0; place < tree.items.size(); ++place) {
      const Item& item = tree.items[place];
      const ImVec2 min = top_of(item) - ImVec2(node_size.x / 2, 0);
      ImGui::SetCursorScreenPos(min);
      // The button's id is its node's number, so that it keeps the focus as the tree changes round
      // it.
      ImGui::PushID(static_cast<int>(item.node));
      const Pressable area = pressable("node", node_size + ImVec2(0, 14));
      ImGui::PopID();
      mirror::Element& element = mirror::last_control();
      element.text = name_of(item, tree.first_depth + static_cast<std::uint32_t>(item.row));
      if (item.node == tree.focus) {
        element.set_flag("aria-current", true);
      } else {
        element.set("tabindex", "-1");
      }
      if (!item.note.empty()) tip(item.note);
      draw_node(item, min, min + node_size, area.hovered);
      if (area.pressed) chosen = place;
    }
  }
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy(size);
  return chosen;
}

void tree_key(const Item& example, std::string_view meaning, bool first) {
  constexpr float kIndent = 26;
  const float width = kIndent + measure(meaning, Type::Small).x;
  if (!first) {
    ImGui::SameLine(0, 12);
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
  }
  ImGui::Dummy({width, 22});
  const ImVec2 min = ImGui::GetItemRectMin();
  draw_node(example, min + ImVec2(0, 2), min + ImVec2(20, 13), false);
  paint_text_in(min + ImVec2(kIndent, 0), ImGui::GetItemRectMax() + ImVec2(2, -4), meaning,
                Type::Small, palette().muted);
}

}  // namespace sightline::web
