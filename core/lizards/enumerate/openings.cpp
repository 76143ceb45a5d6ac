#include "core/lizards/enumerate/openings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <utility>

#include "core/base/sort_by.hpp"

namespace sightline::lizards {
namespace {

/// The symmetries of `part` that are worth using. Among many trees that is only a mirror that keeps
/// each cell on its own line: any other would fix lizards far ahead of the search, so that
/// different openings shared no cached counts.
std::vector<Symmetry> useful_symmetries(const Subproblem& part, const BitBoard& board) {
  std::vector<Symmetry> group = symmetries_of(part);
  if (board.is_open_ground()) return group;
  const auto line = [&](Vertex vertex) {
    return line_number(part.vertices[vertex].cell, board.direction());
  };
  std::erase_if(group, [&](const Symmetry& symmetry) {
    return std::ranges::any_of(
        board.order(), [&](Vertex vertex) { return line(vertex) != line(symmetry[vertex]); });
  });
  return group;
}

/// Sorts the vertices by their distance from the middle line of `direction`. Closing the cells of
/// earlier orbits saves work only if the search soon meets them all, and the images of cells in the
/// first line are far off, in the last line.
void sort_from_middle(std::vector<Vertex>& order, const Subproblem& part, int direction) {
  const auto line = [&](Vertex vertex) {
    return line_number(part.vertices[vertex].cell, direction);
  };
  const int twice_middle = line(order.front()) + line(order.back());
  sort_by(order, [&](Vertex vertex) { return std::abs((2 * line(vertex)) - twice_middle); });
}

}  // namespace

Openings::Openings(const Subproblem& part, const BitBoard& board, std::uint32_t most_lizards,
                   Order first)
    : part_(&part), most_lizards_(most_lizards), orbit_of_(part.size()) {
  const std::vector<Symmetry> group = useful_symmetries(part, board);
  std::vector<Vertex> order(board.order().begin(), board.order().end());
  if (board.is_open_ground() && group.size() > 1) {
    sort_from_middle(order, part, board.direction());
  } else if (first == Order::FewestChoices) {
    sort_by(order, [&](Vertex vertex) {
      const std::uint32_t line = part.vertices[vertex].lines[board.direction()];
      return part.is_line(line) ? part.members_of(line).size() : 1;
    });
  }
  std::uint32_t orbits = 0;
  for (const Vertex vertex : order) {
    if (orbit_of_[vertex] != 0) continue;
    ++orbits;
    std::vector<Vertex> orbit;
    for (const Symmetry& symmetry : group) {
      if (std::exchange(orbit_of_[symmetry[vertex]], orbits) == 0)
        orbit.push_back(symmetry[vertex]);
    }
    std::ranges::sort(orbit);
    add_openings(orbit, group);
  }
}

void Openings::add_openings(std::span<const Vertex> orbit, std::span<const Symmetry> group) {
  std::vector<std::vector<Vertex>> placements{{}};
  for (const Vertex vertex : orbit) {
    const auto sees = [&](Vertex other) { return part_->sees(vertex, other); };
    for (std::size_t index = placements.size(); index-- > 0;) {
      if (placements[index].size() == most_lizards_ || std::ranges::any_of(placements[index], sees))
        continue;
      placements.push_back(placements[index]);
      placements.back().push_back(vertex);
    }
  }
  // Of openings that are images of each other, only the first in lexicographic order is kept. That
  // one always includes the orbit's first vertex.
  for (const std::vector<Vertex>& lizards : std::span(placements).subspan(1)) {
    if (lizards.front() != orbit.front()) continue;
    std::set<std::vector<Vertex>> images;
    for (const Symmetry& symmetry : group) {
      std::vector<Vertex> image = lizards;
      for (Vertex& vertex : image) vertex = symmetry[vertex];
      std::ranges::sort(image);
      images.insert(std::move(image));
    }
    if (*images.begin() == lizards) {
      openings_.push_back({lizards, static_cast<std::uint32_t>(images.size())});
    }
  }
}

OpenVertices Openings::open_after(const Opening& opening) const {
  const std::uint32_t orbit = orbit_of_[opening.lizards.front()];
  OpenVertices open(orbit_of_.size());
  std::ranges::transform(orbit_of_, open.begin(), [&](std::uint32_t own) { return own > orbit; });
  for (const Vertex lizard : opening.lizards) {
    part_->for_each_neighbour(lizard, [&](Vertex seen) { open[seen] = 0; });
  }
  return open;
}

}  // namespace sightline::lizards
