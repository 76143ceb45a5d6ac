#pragma once

// Part of a nursery as a maximum independent set problem: a vertex for each open cell, and an edge
// between two that see each other. The edges are kept as cliques, groups that all see each other
// and so hold one lizard at most. Segments are cliques, but not the only ones.
//
// Give each clique a weight. If the weights over every vertex add up to 1 or more, no more lizards
// fit than the sum of all the weights; a vertex that falls short adds its shortfall. These are the
// dual weights of the linear relaxation, in which a vertex holds a share of a lizard. *Any* weights
// give a true bound, so they may be found by a rough method and then added up exactly, in integers
// (the safe bounds of Neumaier and Shcherbina, 2004).

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/bounds/lanes.hpp"

namespace sightline::lizards {

/// An index into `Subproblem::vertices`.
using Vertex = std::uint32_t;

struct Subproblem {
  struct VertexData {
    Square cell;
    /// For each direction, the index in `cliques` of the vertex's segment, or `lone_line(vertex)`
    /// if that segment has no other vertex.
    std::array<std::uint32_t, kDirections> lines;
    /// Its value in the linear relaxation, from 0 up to `kUnit` for a whole lizard.
    std::int16_t share = 0;
  };
  struct Clique {
    std::uint32_t begin;
    std::uint32_t end;
    std::int16_t weight;
  };
  /// A vertex of a blossom. A blossom is made of cliques, and each of its vertices lies in two.
  struct Petal {
    Vertex vertex;
    /// The blossom's cliques are numbered from 0. This has the bits of the two that hold `vertex`.
    std::uint32_t sides;
  };
  /// A group of vertices, `petals[begin]` up to `petals[end]`, that holds `capacity` lizards at
  /// most. Its weight therefore counts that many times in the bound. See blossoms.hpp.
  struct Blossom {
    std::uint32_t begin;
    std::uint32_t end;
    std::int16_t weight;
    std::int16_t capacity;
  };
  /// In a `part_of` list, marks a vertex that goes into no subproblem.
  static constexpr std::uint32_t kDropped = UINT32_MAX;
  /// An estimate of the bytes that each cell takes while a nursery is made into a `Subproblem` and
  /// its dominated cells are removed.
  static constexpr std::uint64_t kBytesPerCell = 200;

  std::vector<VertexData> vertices;  ///< In reading order.
  std::vector<Clique> cliques;       ///< The first `line_count` are the segments.
  std::vector<Vertex> members;       ///< The vertices of each clique in turn.
  std::vector<Blossom> blossoms;
  std::vector<Petal> petals;
  std::uint32_t line_count = 0;  ///< How many of the cliques are segments.

  /// The subproblem of all the cells that no given lizard sees.
  static Subproblem of(const Segments& segments);
  static Subproblem of(const OpenCells& cells);

  /// An estimate of the bytes needed to make a whole nursery into a `Subproblem` and remove its
  /// dominated cells.
  static std::uint64_t bytes_for(const Segments& segments) {
    return kBytesPerCell * segments.cells();
  }

  Vertex size() const { return static_cast<Vertex>(vertices.size()); }
  std::uint64_t bytes() const;
  /// The vertices as a list of cells, from which `Segments` can be made.
  std::vector<OpenCell> open_cells() const;
  /// The vertex of a cell, which must have one.
  Vertex vertex_at(Square cell) const;

  /// What `lines` holds for a segment in which the vertex is alone. It differs from vertex to
  /// vertex, so that `sees` needs no special case.
  static std::uint32_t lone_line(Vertex vertex) { return ~vertex; }
  bool is_line(std::uint32_t line) const { return line < line_count; }

  std::span<const Vertex> members_of(std::uint32_t clique) const {
    return {members.data() + cliques[clique].begin, members.data() + cliques[clique].end};
  }

  /// The first vertex of the segment through `vertex` in `direction`, which serves as its name.
  Vertex leader_of(Vertex vertex, int direction) const {
    const std::uint32_t line = vertices[vertex].lines[direction];
    return is_line(line) ? members_of(line).front() : vertex;
  }
  /// The number of segments in a direction, those with a single vertex included.
  std::uint32_t count_segments(int direction) const;
  /// An upper bound on the lizards: the number of segments in the direction that has fewest.
  std::uint32_t room_by_counting() const;

  std::span<const Petal> petals_of(const Blossom& blossom) const {
    return {petals.data() + blossom.begin, petals.data() + blossom.end};
  }

  bool sees(Vertex first, Vertex second) const {
    const auto& a = vertices[first].lines;
    const auto& b = vertices[second].lines;
    return (int{a[0] == b[0]} | int{a[1] == b[1]} | int{a[2] == b[2]} | int{a[3] == b[3]}) != 0;
  }

  template <typename Visit>
  void for_each_neighbour(Vertex vertex, Visit visit) const {
    for (const std::uint32_t line : vertices[vertex].lines) {
      if (!is_line(line)) continue;
      for (const Vertex other : members_of(line)) {
        if (other != vertex) visit(other);
      }
    }
  }
  std::uint32_t degree(Vertex vertex) const;

  void add_clique(std::span<const Vertex> group);
  void add_blossom(std::span<const Petal> group, std::int16_t weight);

  /// For each vertex, the weights of its cliques less `kUnit`. A negative excess is a shortfall.
  std::vector<std::int32_t> excesses() const;
  /// The most lizards that fit by the present weights, in parts of `kUnit`.
  std::int64_t bound() const;

  /// Sorts the vertices into `count` subproblems. `part_of` has the index of the subproblem for
  /// each vertex, or `kDropped`. Vertices that see each other must not go to different ones.
  std::vector<Subproblem> split(std::span<const std::uint32_t> part_of, std::uint32_t count) const;

  /// The subproblem of only those vertices that are `open`.
  Subproblem restricted(std::span<const std::uint8_t> open) const;

  struct Components {
    std::vector<std::uint32_t> part_of;
    std::uint32_t count = 0;
  };
  /// Numbers the connected components of the open vertices, counting only segments of the first
  /// `directions` directions as links.
  Components components(std::span<const std::uint8_t> open, int directions) const;

  /// The connected components of the open vertices, the largest last.
  std::vector<Subproblem> parts(std::span<const std::uint8_t> open) const;
};

/// For each vertex of a subproblem, 1 if a lizard may still go there, and otherwise 0.
using OpenVertices = std::vector<std::uint8_t>;

/// A penalty from 0 to `kUnit` for putting a lizard on each vertex: its reduced cost (the dual
/// weight over it beyond 1), plus more the smaller its value in the linear relaxation is. Where the
/// bound is nearly met, the largest placements lie almost wholly on cheap vertices. A local search
/// that treats all cells alike is drawn away to the far more numerous placements that are one
/// lizard short.
std::vector<std::int16_t> prices_of(const Subproblem& problem);

}  // namespace sightline::lizards
