#pragma once

// A tree of any size, and the part of it that fits on a screen. The fold is made once for each
// change, so a frame never costs more than the room allows.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sightline::web {

/// The shape of a tree. Nodes are numbered as they are added, so the first k nodes are the tree as
/// it was when it had k. Whatever else is known of a node is kept elsewhere, by its number.
class Tree {
 public:
  using Node = std::uint32_t;

  Node add_root() { return add(size()); }
  Node add(Node parent) {
    parents_.push_back(parent);
    return size() - 1;
  }

  Node size() const { return static_cast<Node>(parents_.size()); }
  /// A root is its own parent.
  Node parent(Node node) const { return parents_[node]; }

 private:
  std::vector<Node> parents_;
};

/// How many nodes fit on screen, across and down: 3 or more each way.
struct TreeRoom {
  int columns = 9;
  int rows = 7;

  friend bool operator==(const TreeRoom&, const TreeRoom&) = default;
};

/// The part of a tree that is drawn, with a place for each node.
struct FoldedTree {
  enum class NodeState : std::uint8_t { Plain, Waiting, DeadEnd, Pruned, Goal };

  struct Item {
    Tree::Node node = 0;
    /// The index of its parent in `items`.
    std::size_t parent = 0;
    int row = 0;
    double column = 0;
    /// How many descendants the node has.
    std::uint32_t below = 0;
    /// It has descendants, and they are not shown.
    bool folded = false;
    /// If it is not 0, the item stands for this many siblings that had no room. `node` is the one
    /// nearest to those that are shown.
    std::uint32_t siblings = 0;
    /// Whether it is on the path from the root to the focus.
    bool on_path = false;

    // These are for the tree's owner to fill in.
    NodeState state = NodeState::Plain;
    std::string label{};  ///< A few characters, drawn on it.
    std::string tag{};    ///< A few more, drawn under a leaf.
    std::string note{};   ///< A sentence, for its tip.
    /// Anything that the owner needs to know when the node is chosen.
    std::uint64_t value = 0;
  };

  std::vector<Item> items;  ///< Row by row, from the left.
  Tree::Node focus = 0;
  /// The depth in the whole tree of the top row that is shown.
  std::uint32_t first_depth = 0;
  TreeRoom room;
};

/// Chooses what to show of the tree that its first `count` nodes make: the end of the path to
/// `focus`, the children of each node on that path, and then the children of as many other nodes as
/// fit, nearest first. It takes time in proportion to `count`.
FoldedTree fold(const Tree& tree, Tree::Node focus, TreeRoom room, Tree::Node count);

}  // namespace sightline::web
