#pragma once

// Backtracking for a task that needs a lizard in every segment of some direction, as a queens
// completion does. That is an exact cover problem, and this is Knuth's Algorithm X: the segments of
// all such directions are its items, and it branches on the item with the fewest open cells.
//
// A board is a bit mask of the open cells of each item, so a node is one pass of vector
// instructions over a few dozen words, and nothing has to be undone.

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/base/unshared.hpp"
#include "core/lizards/bounds/subproblem.hpp"
#include "core/lizards/search/events.hpp"

namespace sightline::lizards {

class alignas(kCacheBlock) ExactCover {
 public:
  /// What came of placing one more lizard.
  enum class Node : std::uint8_t {
    Open,       ///< Every item without a lizard still has an open cell.
    DeadEnd,    ///< Some item has none.
    Placement,  ///< All the lizards are placed.
    None,       ///< No lizard was placed, since every choice has been tried.
  };

  /// Whether `lizards` lizards would fill every segment of some direction, and the open cells are
  /// few enough for `suits` to be worth asking.
  static bool may_suit(const Totals& totals, std::uint32_t lizards);
  /// Whether `lizards` lizards would fill every segment of some direction, those fit in masks, and
  /// the masks fit in `memory_bytes`.
  static bool suits(const Subproblem& problem, std::uint32_t lizards, std::uint64_t memory_bytes);

  /// Begins to search all of `problem`, which this must suit. The cells of an item are tried from
  /// the lowest of their `penalties` up, or in reading order if there are none.
  ExactCover(const Subproblem& problem, std::uint32_t lizards, std::span<const int> penalties = {});

  /// Begins again, with `lizards` lizards, at least one, to place on the `open` vertices. Those
  /// must lie in no more than `lizards` items of any direction.
  void start(const OpenVertices& open, std::uint32_t lizards);

  /// Takes back the lizards whose choices have all been tried, and places one.
  Node try_next();
  /// The units of `Budget` that `try_next` takes.
  std::int64_t work_of_node() const { return work_of_node_; }
  std::uint64_t bytes() const { return (unseen_.size() + boards_.size()) * sizeof(Mask); }

  /// How many lizards are on the board after the latest `try_next`.
  std::uint32_t depth() const { return depth_; }
  /// The lizards on the board, oldest first.
  std::vector<Square> lizards() const;
  /// How the lizard that follows `depth` older ones was chosen.
  Placed choice_at(std::uint32_t depth) const;
  /// After `Node::DeadEnd`: the direction that has too few segments left.
  DeadEnd dead_end() const;

 private:
  /// 16 cells of an item. A longer item goes on in a second and a third plane of masks.
  using Mask = std::uint16_t;

  struct Item {
    int direction = 0;
    std::vector<Vertex> vertices;
  };
  struct Level {
    Word untried = 0;
    std::uint32_t item = 0;
    Vertex vertex = 0;
  };

  static std::vector<Item> items_of(const Subproblem& problem, std::uint32_t lizards);
  static std::size_t planes_for(std::span<const Item> items);
  std::size_t board_size() const { return planes_ * stride_; }
  std::size_t index_of(std::size_t item, std::size_t bit) const;
  Word open_in(std::uint32_t item, std::uint32_t depth) const;
  bool descend(const Mask* before, const Mask* kept, std::uint32_t depth);

  std::vector<Item> items_;
  std::vector<Square> cells_;       ///< The cell of each vertex.
  std::uint32_t items_per_lizard_;  ///< The number of directions whose segments are items.
  std::size_t planes_;
  std::size_t stride_;  ///< The masks in a plane: one for each item, padded to whole vectors.
  std::int64_t work_of_node_;
  /// For each vertex, a board of the cells that a lizard there leaves open.
  std::vector<Mask> unseen_;
  UnsharedVector<Mask> boards_;  ///< The open cells with no lizard, with one, and so on.
  UnsharedVector<Level> levels_;
  std::uint32_t lizards_ = 0;
  std::uint32_t level_ = 0;  ///< The deepest level that may have a cell left to try.
  std::uint32_t depth_ = 0;
};

}  // namespace sightline::lizards
