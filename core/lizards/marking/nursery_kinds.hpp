#pragma once

// Kinds of nursery, each of which suits one of the three algorithms. Candidates are drawn at
// random, and measured with plain searches until one is of its kind. Every measure is a count of
// work and never a time, so a seed gives the same nursery everywhere.

#include <cstdint>

#include "core/base/random.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// A range of whole numbers, with both ends included.
struct Range {
  int least = 0;
  int most = 0;

  int pick(Random& random) const {
    return least + static_cast<int>(random.below(most - least + 1));
  }
};

/// A kind of nursery that suits BFS. BFS holds every safe board in memory, so the nursery has few
/// of them. The case asks for as many lizards as fit.
struct SmallKind {
  Range side;
  /// The most safe boards that the nursery may have, with any number of lizards.
  std::uint64_t most_boards = 0;
};

/// For DFS: a nursery that asks for a lizard in every row segment, and has few placements. A DFS
/// that counts the segments left sees its mistakes soon, so its tree is narrow. Annealing is lost
/// among the many boards that are one lizard short.
struct NarrowKind {
  int side = 0;
  Range trees;
  /// Most trees stand in this many rows at the top, where they leave a DFS few choices.
  int wooded_rows = 0;
  /// The range for the number of boards in the whole search tree of a DFS that goes down the rows,
  /// and turns back when too few row segments are left.
  Range boards;
  std::uint64_t most_placements = 0;
  /// If true, a DFS that goes along the columns must also find a placement, within `boards.most`
  /// boards.
  bool suits_columns = false;
  /// If true, a placement must come so early in reading order that a DFS needs no pruning to find
  /// it.
  bool comes_early = false;
  /// Plain annealing, at its best temperature, must find no placement in this many moves.
  std::int64_t annealing_misses = 0;
};

/// For annealing: a nursery with room to spare, in which filling the first safe cell wastes room.
/// DFS makes such mistakes in its first rows, and never gets back to them.
struct RoomyKind {
  Range side;
  Range tree_percent;
  /// The case asks for this many lizards more than a plain DFS can place in the best of
  /// `kCellOrders`.
  std::uint32_t beyond_dfs = 0;
  /// Plain annealing, kept cold, needs at most this many moves on average.
  std::int64_t annealing_needs = 0;
};

/// A kind of nursery for a student's first annealer: it asks for so few lizards that any cooling
/// schedule will do.
struct LooseKind {
  Range side;
  Range tree_percent;
  /// Annealing so hot that it takes every move needs at most this many moves on average.
  std::int64_t random_walk_needs = 0;
};

/// Each overload draws a random nursery of its kind, and returns it with a placement that the judge
/// has passed.
Nursery draw_placement(const SmallKind& kind, Random& random);
Nursery draw_placement(const NarrowKind& kind, Random& random);
Nursery draw_placement(const RoomyKind& kind, Random& random);
Nursery draw_placement(const LooseKind& kind, Random& random);

/// A placement of as many lizards as fit, on a nursery that is small enough to search whole.
Nursery fullest_placement(const Nursery& nursery);

}  // namespace sightline::lizards
