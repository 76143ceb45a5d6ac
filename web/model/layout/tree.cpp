#include "web/model/layout/tree.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace sightline::web {
namespace {

using Node = Tree::Node;
using Item = FoldedTree::Item;

/// The children and the number of descendants of each node from `top` up to `count`. A `Tree`
/// itself holds only parents.
class Families {
 public:
  Families(const Tree& tree, Node top, Node count) : top_(top), links_(count - top) {
    for (Node node = count - 1; node > top; --node) {
      const Node parent = tree.parent(node);
      if (parent < top || parent == node) continue;
      links_[node - top].next_sibling = std::exchange(links_[parent - top].first_child, node);
      links_[parent - top].below += 1 + below(node);
    }
  }

  std::uint32_t below(Node node) const { return links_[node - top_].below; }
  std::vector<Node> children(Node node) const {
    std::vector<Node> found;
    for (Node child = links_[node - top_].first_child; child != 0;
         child = links_[child - top_].next_sibling) {
      found.push_back(child);
    }
    return found;
  }

 private:
  struct Links {
    Node first_child = 0;  ///< 0 for none, since node 0 is nobody's child.
    Node next_sibling = 0;
    std::uint32_t below = 0;
  };

  Node top_;
  std::vector<Links> links_;
};

/// Fits `siblings` into at most `columns` items, and keeps the one at index `kept` in sight. Those
/// left out at either end are merged into one item.
std::vector<Item> window_on(std::span<const Node> siblings, std::ptrdiff_t kept, int columns) {
  const std::ptrdiff_t size = std::ssize(siblings);
  std::ptrdiff_t first = 0;
  std::ptrdiff_t end = size;
  if (size > columns) {
    first = std::clamp<std::ptrdiff_t>(kept - ((columns - 2) / 2), 1, size - columns + 1);
    end = first + columns - 2;
  }
  const auto at = [&](std::ptrdiff_t place, std::ptrdiff_t count) {
    return Item{.node = siblings[static_cast<std::size_t>(place)],
                .siblings = static_cast<std::uint32_t>(count > 1 ? count : 0)};
  };
  std::vector<Item> items;
  if (first > 0) items.push_back(at(first - 1, first));
  for (std::ptrdiff_t place = first; place < end; ++place) items.push_back(at(place, 1));
  if (end < size) items.push_back(at(end, size - end));
  return items;
}

/// Moves the items of a row apart, as little as will leave a column for each.
void spread(std::span<Item> row, int columns) {
  const std::size_t size = row.size();
  const double spare = columns - static_cast<double>(size);
  // Items are at least a column apart if `column - place` never falls along the row.
  const auto shift = [&](std::size_t place) {
    return std::clamp(row[place].column - static_cast<double>(place), 0.0, spare);
  };
  std::vector<double> pushed_left(size + 1, spare);
  for (std::size_t place = size; place-- > 0;) {
    pushed_left[place] = std::min(pushed_left[place + 1], shift(place));
  }
  double pushed_right = 0;
  for (std::size_t place = 0; place < size; ++place) {
    pushed_right = std::max(pushed_right, shift(place));
    row[place].column = static_cast<double>(place) + ((pushed_left[place] + pushed_right) / 2);
  }
}

/// Adds the children of the bottom row, which starts at index `first` of `folded.items`. `path` is
/// the rest of the way down to the focus, with the next node at its back.
void add_row(FoldedTree& folded, std::size_t first, const Families& families,
             std::span<const Node> path) {
  std::vector<Item>& items = folded.items;
  const std::size_t end = items.size();
  const double middle = std::find_if(items.rbegin(), items.rend(), [](const Item& item) {
                          return item.on_path;
                        })->column;
  std::vector<std::size_t> nearest(end - first);
  std::iota(nearest.begin(), nearest.end(), first);
  std::ranges::sort(nearest, {}, [&](std::size_t parent) {
    return std::pair(std::abs(items[parent].column - middle), parent);
  });

  std::vector<std::vector<Item>> shown(end - first);
  std::ptrdiff_t spare = folded.room.columns;
  for (const std::size_t parent : nearest) {
    if (!items[parent].folded) continue;
    const std::vector<Node> children = families.children(items[parent].node);
    if (!items[parent].on_path && std::ssize(children) > spare) continue;
    const auto kept = path.empty() ? children.end() - 1 : std::ranges::find(children, path.back());
    shown[parent - first] = window_on(children, kept - children.begin(), folded.room.columns);
    spare -= std::ssize(shown[parent - first]);
    items[parent].folded = false;
  }

  for (std::size_t parent = first; parent < end; ++parent) {
    std::vector<Item>& family = shown[parent - first];
    double column = items[parent].column - (static_cast<double>(family.size() + 1) / 2);
    for (Item& child : family) {
      child.parent = parent;
      child.row = items[parent].row + 1;
      child.column = column += 1;
      child.below = child.siblings > 0 ? 0 : families.below(child.node);
      child.folded = child.below > 0;
      child.on_path = !path.empty() && child.node == path.back();
      items.push_back(std::move(child));
    }
  }
  spread(std::span(items).subspan(end), folded.room.columns);
}

}  // namespace

FoldedTree fold(const Tree& tree, Node focus, TreeRoom room, Node count) {
  std::vector<Node> path{focus};
  while (tree.parent(path.back()) != path.back()) path.push_back(tree.parent(path.back()));
  // The last row is kept for the children of the focus.
  const std::size_t shown = std::min(path.size(), static_cast<std::size_t>(room.rows - 1));
  FoldedTree folded{{}, focus, static_cast<std::uint32_t>(path.size() - shown), room};
  path.resize(shown);

  const Families families(tree, path.back(), count);
  const std::uint32_t below = families.below(path.back());
  folded.items.push_back({.node = path.back(),
                          .column = (room.columns - 1) / 2.0,
                          .below = below,
                          .folded = below > 0,
                          .on_path = true});
  for (std::size_t first = 0;
       first < folded.items.size() && folded.items.back().row + 1 < room.rows;) {
    if (!path.empty()) path.pop_back();
    add_row(folded, std::exchange(first, folded.items.size()), families, path);
  }
  return folded;
}

}  // namespace sightline::web
