#pragma once

// The states of every level so far, as parent pointers. A state is its parent and one more lizard,
// so it takes eight bytes however many lizards it has.

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline::lizards {

struct TreeNode {
  std::uint32_t parent = 0;  ///< An index into the level above.
  std::uint16_t row = 0;
  std::uint16_t column = 0;

  static TreeNode of(std::uint64_t parent, Square cell) {
    return {static_cast<std::uint32_t>(parent), static_cast<std::uint16_t>(cell.row),
            static_cast<std::uint16_t>(cell.column)};
  }
  Square cell() const { return {row, column}; }
};

class SearchTree {
 public:
  /// The deepest complete level. Level 0 holds the empty board.
  std::uint32_t depth() const { return static_cast<std::uint32_t>(ends_.size() - 1); }
  std::uint64_t size_of(std::uint32_t level) const {
    return level == 0 ? 1 : ends_[level] - ends_[level - 1];
  }
  std::vector<std::uint64_t> sizes() const {
    std::vector<std::uint64_t> sizes(ends_.size());
    for (std::uint32_t level = 0; level <= depth(); ++level) sizes[level] = size_of(level);
    return sizes;
  }
  /// The number of states so far in the level that is being built.
  std::uint64_t unfinished() const { return nodes_.size() - ends_.back(); }
  /// The number of states that wait, once `expanded` of the deepest complete level have been taken.
  std::uint64_t waiting(std::uint64_t expanded) const {
    return size_of(depth()) - expanded + unfinished();
  }
  std::uint64_t bytes() const { return nodes_.size() * sizeof(TreeNode); }

  /// Adds `node` to the level that is being built.
  void add(TreeNode node) { nodes_.push_back(node); }
  void end_level() { ends_.push_back(nodes_.size()); }

  /// The lizards of one state, oldest first.
  std::vector<Square> lizards_of(std::uint32_t level, std::uint64_t index) const {
    std::vector<Square> lizards(level);
    for (; level > 0; --level) {
      const TreeNode node = nodes_[ends_[level - 1] + index];
      lizards[level - 1] = node.cell();
      index = node.parent;
    }
    return lizards;
  }

 private:
  /// The nodes of all levels, level by level. A deque, unlike a vector, never needs twice its size
  /// in order to grow.
  std::deque<TreeNode> nodes_;
  std::vector<std::size_t> ends_{0};
};

}  // namespace sightline::lizards
