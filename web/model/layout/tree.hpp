#pragma once

// A tree of any size, and the part of it that fits on a screen. `fold` chooses that part once for
// each change, so the cost of drawing a frame does not grow with the tree.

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
  /// The parent of `node`. A root is its own parent.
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
    /// The index in `items` of the node's parent.
    std::size_t parent = 0;
    int row = 0;
    double column = 0;
    /// How many descendants the node has.
    std::uint32_t below = 0;
    /// Whether the node has descendants that are not shown.
    bool folded = false;
    /// If this is not 0, the item stands for this many sibling nodes that had no room. `node` is
    /// then the one of them that is nearest to those shown.
    std::uint32_t siblings = 0;
    /// Whether the node is on the path from the root to the node `focus`.
    bool on_path = false;

    // `fold` leaves the members below for its caller to fill in.
    NodeState state = NodeState::Plain;
    std::string label{};  ///< A few characters, drawn on the node.
    std::string tag{};    ///< A few characters, drawn under a leaf.
    std::string note{};   ///< A sentence for the node's tooltip.
    /// Any number that the caller of `fold` needs back when the user chooses this node.
    std::uint64_t value = 0;
  };

  std::vector<Item> items;  ///< The nodes that are drawn, row by row, from the left.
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
