#pragma once

// The tree of DFS or BFS, built from its events. It is recorded once, however often steps are
// replayed, and can be shown as it stood at any of them.

#include <cstdint>
#include <deque>

#include "web/model/nursery/moment.hpp"

namespace sightline::web::nursery {

class RecordedTree {
 public:
  static constexpr Tree::Node kMostNodes = 1'000'000;
  static constexpr std::size_t kQueuedBoardsShown = 10;
  static constexpr std::uint64_t kMostChildrenShown = 10'000;

  /// Where in the tree a search is. It is copied along with the search.
  struct Cursor {
    Tree::Node nodes = 1;
    Tree::Node shown = 1;  ///< The nodes as of the last event.
    Tree::Node focus = 0;
    Tree::Node level = 0;       ///< BFS: the first node of the level being expanded...
    Tree::Node next_level = 1;  ///< ...of the level after it...
    Tree::Node queue = 0;       ///< ...and of the queue.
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
    std::uint64_t step = 0;              ///< The one that puts this node on the board.
    std::uint64_t stuck_at = kLastStep;  ///< DFS: the step of `dead_end`.
    lizards::DeadEnd dead_end{};
    std::uint32_t offered = 0;  ///< BFS: its children, kept or not.
  };

  /// Gives the node its number. `parent` is that number, for a root.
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

}  // namespace sightline::web::nursery
