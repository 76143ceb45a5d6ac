#pragma once

// The states of every level so far. A state is its parent and one more lizard, so it takes eight
// bytes however many lizards it has.

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline::lizards {

struct Birth {
  std::uint32_t parent = 0;  ///< Its place in the level above.
  std::uint16_t row = 0;
  std::uint16_t column = 0;

  static Birth of(std::uint64_t parent, Square square) {
    return {static_cast<std::uint32_t>(parent), static_cast<std::uint16_t>(square.row),
            static_cast<std::uint16_t>(square.column)};
  }
  Square square() const { return {row, column}; }
};

class FamilyTree {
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
  std::uint64_t bytes() const { return births_.size() * sizeof(Birth); }

  /// Adds to the level under construction.
  void add(Birth birth) { births_.push_back(birth); }
  void end_level() { ends_.push_back(births_.size()); }

  /// Oldest first.
  std::vector<Square> lizards_of(std::uint32_t level, std::uint64_t index) const {
    std::vector<Square> lizards(level);
    for (; level > 0; --level) {
      const Birth birth = births_[ends_[level - 1] + index];
      lizards[level - 1] = birth.square();
      index = birth.parent;
    }
    return lizards;
  }

 private:
  std::deque<Birth> births_;  ///< Unlike a vector, it never needs twice its size in order to grow.
  std::vector<std::size_t> ends_{0};
};

}  // namespace sightline::lizards
