#pragma once

// The search tree of DFS or BFS, built from the search's events. It is recorded once, however often
// steps are replayed, and can be shown as it stood at any step.

#include <cstdint>
#include <deque>

#include "web/model/lizards/watch/moment.hpp"

namespace sightline::web::lizards_page {

class RecordedTree {
 public:
  /// The tree is no longer shown once it has this many nodes.
  static constexpr Tree::Node kMostNodes = 1'000'000;
  /// This many states from the front of the queue of BFS are shown.
  static constexpr std::size_t kQueuedBoardsShown = 10;
  /// The children of a state are marked on the board only if it has at most this many.
  static constexpr std::uint64_t kMostChildrenShown = 10'000;

  /// Where in the tree a search is. It is copied along with the search.
  struct Cursor {
    /// How many nodes the search has made.
    Tree::Node nodes = 1;
    /// How many nodes the search had made at its latest event. Only those are drawn.
    Tree::Node shown = 1;
    Tree::Node focus = 0;
    /// For BFS, the first node of the level that is being expanded.
    Tree::Node level = 0;
    /// For BFS, the first node of the level that is being built.
    Tree::Node next_level = 1;
    /// For BFS, the node at the front of the queue.
    Tree::Node queue = 0;
    /// Whether the search has made more than `kMostNodes` nodes, so that the tree is not shown.
    bool overflowed = false;
  };

  RecordedTree(lizards::Algorithm algorithm, bool textbook);

  void add(Cursor& cursor, const lizards::Event& event, std::uint64_t step);
  void add(Cursor& cursor, const lizards::Queued& state);

  /// Fills in the moment's tree, queue and children.
  void show(const Cursor& cursor, TreeRoom room, Moment& moment) const;

 private:
  struct Facts {
    Square cell;
    /// The step at which this node is on the board.
    std::uint64_t step = 0;
    /// For DFS, the step at which this node was found to be a dead end.
    std::uint64_t stuck_at = kLastStep;
    lizards::DeadEnd dead_end{};
    /// For BFS, how many children this node had, whether or not they were kept.
    std::uint32_t offered = 0;
  };

  /// Adds a node, unless a replay has added it before, and returns its number. For a root, `parent`
  /// is the node's own number.
  Tree::Node grow(Cursor& cursor, Tree::Node parent, const Facts& facts);
  bool is_root(Tree::Node node) const { return tree_.parent(node) == node; }
  std::vector<Square> lizards_of(Tree::Node node) const;
  void mark_depth_first(FoldedTree::Item& item, const Moment& moment) const;
  void mark_breadth_first(FoldedTree::Item& item, const Cursor& cursor) const;
  void show_queue(const Cursor& cursor, Moment& moment) const;

  lizards::Algorithm algorithm_;
  bool textbook_;
  Tree tree_;
  std::deque<Facts> facts_;
};

}  // namespace sightline::web::lizards_page
