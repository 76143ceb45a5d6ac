#pragma once

// The open cells of part of a nursery, with the cliques among them: groups of cells that all see
// each other, and so hold one lizard at most. Segments are cliques, but not the only ones.
//
// Give each clique a weight. If the weights over every cell add up to 1 or more, no more lizards
// fit than the sum of all the weights; a cell that falls short adds its shortfall. *Any* weights
// give a true bound, so they may be found by a rough method and then added up exactly, in integers.
// The best weights are the dual of the linear relaxation, in which a cell holds a share of a
// lizard.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/search/board/segments.hpp"
#include "core/lizards/search/bounds/lanes.hpp"

namespace sightline::lizards {

/// A place in `Subproblem::spots`.
using SpotIndex = std::uint32_t;

struct Subproblem {
  struct Spot {
    Square square;
    /// The clique for each of its segments; `lone_line` where it is alone there.
    std::array<std::uint32_t, kDirections> lines;
    std::int16_t share = 0;
  };
  struct Clique {
    std::uint32_t begin;
    std::uint32_t end;
    std::int16_t weight;
  };
  static constexpr std::uint32_t kDropped = UINT32_MAX;

  std::vector<Spot> spots;      ///< In reading order.
  std::vector<Clique> cliques;  ///< Segments first.
  std::vector<SpotIndex> members;
  std::uint32_t line_count = 0;  ///< How many of the cliques are segments.

  /// All the cells that no fixed lizard sees.
  static Subproblem of(const Segments& segments);

  SpotIndex size() const { return static_cast<SpotIndex>(spots.size()); }
  std::uint64_t bytes() const;

  /// Differs from spot to spot, so that `sees` needs no special case.
  static std::uint32_t lone_line(SpotIndex spot) { return ~spot; }
  bool is_line(std::uint32_t line) const { return line < line_count; }

  std::span<const SpotIndex> members_of(std::uint32_t clique) const {
    return {members.data() + cliques[clique].begin, members.data() + cliques[clique].end};
  }

  bool sees(SpotIndex first, SpotIndex second) const {
    const auto& a = spots[first].lines;
    const auto& b = spots[second].lines;
    return (int{a[0] == b[0]} | int{a[1] == b[1]} | int{a[2] == b[2]} | int{a[3] == b[3]}) != 0;
  }

  template <typename Visit>
  void for_each_neighbour(SpotIndex spot, Visit visit) const {
    for (const std::uint32_t line : spots[spot].lines) {
      if (!is_line(line)) continue;
      for (const SpotIndex other : members_of(line)) {
        if (other != spot) visit(other);
      }
    }
  }
  std::uint32_t degree(SpotIndex spot) const;

  void add_clique(std::span<const SpotIndex> group);

  /// The most lizards that fit by the present weights, in units.
  std::int64_t bound() const;

  /// Sorts the spots into `count` subproblems, by `part_of` each, or drops them. Spots that see
  /// each other must not be parted.
  std::vector<Subproblem> split(std::span<const std::uint32_t> part_of, std::uint32_t count) const;

  /// Only the spots that are `open`.
  Subproblem restricted(std::span<const std::uint8_t> open) const;

  /// The open spots, in parts that cannot see each other, the largest last.
  std::vector<Subproblem> parts(std::span<const std::uint8_t> open) const;
};

/// One flag a spot.
using OpenSpots = std::vector<std::uint8_t>;

}  // namespace sightline::lizards
