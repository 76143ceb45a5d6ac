#pragma once

// A tree of any size, and the part of it that fits on a screen. The fold is made once for each
// change, so a frame never costs more than the room allows.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sightline::web {

/// Nodes are numbered as they are added, so the first few are the tree as it once was. Whatever
/// else is known of a node is kept by its number, elsewhere.
class Tree {
 public:
  using Node = std::uint32_t;

  Node add_root() { return add(size()); }
  Node add(Node parent) {
    parents_.push_back(parent);
    return size() - 1;
  }

  Node size() const { return static_cast<Node>(parents_.size()); }
  /// A root is its own.
  Node parent(Node node) const { return parents_[node]; }

 private:
  std::vector<Node> parents_;
};

/// How many nodes fit across and down: 3 or more each way.
struct TreeRoom {
  int columns = 9;
  int rows = 7;

  friend bool operator==(const TreeRoom&, const TreeRoom&) = default;
};

struct FoldedTree {
  enum class Mark : std::uint8_t { Plain, Waiting, DeadEnd, Pruned, Goal };

  struct Item {
    Tree::Node node = 0;
    std::size_t parent = 0;  ///< Its place in `items`.
    int row = 0;
    double column = 0;
    std::uint32_t below = 0;  ///< Its descendants.
    bool folded = false;      ///< It has some, and they are not shown.
    /// If not 0, it stands for so many siblings that found no room. `node` is the nearest.
    std::uint32_t siblings = 0;
    bool on_path = false;  ///< From the root to the focus.

    // These are for the tree's owner to fill in.
    Mark mark = Mark::Plain;
    std::string label{};  ///< A few characters, drawn on it.
    std::string tag{};    ///< A few more, drawn under a leaf.
    std::string note{};   ///< A sentence, for its tip.
    std::uint64_t value = 0;
  };

  std::vector<Item> items;  ///< Row by row, from the left.
  Tree::Node focus = 0;
  std::uint32_t first_depth = 0;  ///< Of the top row.
  TreeRoom room;
};

/// Shows the end of the path to `focus`, the children of each node on it, and then as many whole
/// families as fit, nearest first. Only the first `count` nodes exist. Takes time in proportion.
FoldedTree fold(const Tree& tree, Tree::Node focus, TreeRoom room, Tree::Node count);

void fields(auto& archive, TreeRoom& room) {
  archive(room.columns, room.rows);
  archive.check(room.columns >= 3 && room.rows >= 3);
}

void fields(auto& archive, FoldedTree::Item& item) {
  archive(item.node, item.parent, item.row, item.column, item.below, item.folded, item.siblings,
          item.on_path, item.mark, item.label, item.tag, item.note, item.value);
}

void fields(auto& archive, FoldedTree& tree) {
  archive(tree.items, tree.focus, tree.first_depth, tree.room);
}

}  // namespace sightline::web
