#include "web/model/layout/tree.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/random.hpp"

namespace sightline::web {
namespace {

bool is_under(const Tree& tree, Tree::Node node, Tree::Node ancestor) {
  while (node > ancestor) node = tree.parent(node);
  return node == ancestor;
}

/// The nodes that an item answers for, and no other does.
std::uint32_t share_of(const Tree& tree, const FoldedTree& folded, Tree::Node count) {
  std::uint32_t nodes = 0;
  for (const FoldedTree::Item& item : folded.items) {
    if (item.siblings == 0) {
      nodes += 1 + (item.folded ? item.below : 0);
      continue;
    }
    // They run outwards from the nearest, away from those that are shown.
    const bool rightwards = &item != &folded.items[1] && (&item - 1)->parent == item.parent;
    std::uint32_t siblings = 0;
    for (Tree::Node other = 1; other < count; ++other) {
      if (tree.parent(other) != tree.parent(item.node)) continue;
      if (rightwards ? other < item.node : other > item.node) continue;
      ++siblings;
      for (Tree::Node node = 0; node < count; ++node) nodes += is_under(tree, node, other) ? 1 : 0;
    }
    EXPECT_EQ(siblings, item.siblings);
  }
  return nodes;
}

TEST(FoldedTree, FitsItsRoomShowsThePathAndAccountsForEveryNode) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    Tree tree;
    tree.add_root();
    const std::uint32_t bushiness = 1 + random.below(40);
    while (tree.size() < 100) {
      const std::uint32_t among = random.below(std::min(bushiness, tree.size()));
      tree.add(round % 2 == 0 ? among : tree.size() - 1 - among);
    }
    const Tree::Node count = 1 + random.below(tree.size());
    const Tree::Node focus = random.below(count);
    const TreeRoom room{3 + (round % 9), 3 + (round % 7)};
    const FoldedTree folded = fold(tree, focus, room, count);

    EXPECT_EQ(std::ranges::count(folded.items, focus, &FoldedTree::Item::node), 1);
    EXPECT_EQ(share_of(tree, folded, count), 1 + folded.items.front().below);
    if (folded.first_depth == 0) {
      EXPECT_EQ(folded.items.front().below, count - 1);
    }
    for (std::size_t place = 1; place < folded.items.size(); ++place) {
      const FoldedTree::Item& item = folded.items[place];
      const FoldedTree::Item& before = folded.items[place - 1];
      ASSERT_EQ(folded.items[item.parent].node, tree.parent(item.node));
      ASSERT_EQ(item.on_path, is_under(tree, focus, item.node));
      ASSERT_LT(item.row, room.rows);
      ASSERT_TRUE(item.column >= 0 && item.column <= room.columns - 1);
      ASSERT_TRUE(item.row == before.row + 1 || item.column > before.column + 0.999);
    }
  }
}

}  // namespace
}  // namespace sightline::web
