#include "core/lizards/bounds/subproblem.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <utility>

#include "core/base/arithmetic.hpp"
#include "core/lizards/board/open_cells.hpp"

namespace sightline::lizards {
namespace {

/// `prices_of` adds this much to a vertex's penalty, in parts of `kUnit`, for each halving of its
/// value in the linear relaxation.
constexpr int kPriceOfHalvedShare = 80;
/// `prices_of` adds this to each vertex's share, in parts of `kUnit`, before it takes the
/// logarithm, so that a share of 0 gets a finite penalty.
constexpr int kLeastPricedShare = 30;

}  // namespace

Subproblem Subproblem::of(const Segments& segments) {
  return of(*StartingCells(segments));
}

Subproblem Subproblem::of(const OpenCells& cells) {
  const Segments& segments = cells.segments();
  Subproblem whole;
  std::vector<std::uint32_t> line_of(segments.size(), kDropped);
  std::uint32_t filled = 0;
  for (Segment segment = 0; segment < segments.size(); ++segment) {
    if (cells.in(segment) < 2) continue;
    line_of[segment] = whole.line_count++;
    whole.cliques.push_back({filled, filled, kUnit / kDirections});
    filled += cells.in(segment);
  }
  whole.members.resize(filled);
  whole.vertices.reserve(cells.totals().cells);
  cells.for_each([&](Square cell, const Crossing& crossing) {
    VertexData vertex{cell, {}};
    for (int direction = 0; direction < kDirections; ++direction) {
      const std::uint32_t line = line_of[crossing[direction]];
      vertex.lines[direction] = line == kDropped ? lone_line(whole.size()) : line;
      if (line != kDropped) whole.members[whole.cliques[line].end++] = whole.size();
    }
    whole.vertices.push_back(vertex);
  });
  return whole;
}

std::uint64_t Subproblem::bytes() const {
  return (vertices.size() * sizeof(VertexData)) + (cliques.size() * sizeof(Clique)) +
         (members.size() * sizeof(Vertex)) + (blossoms.size() * sizeof(Blossom)) +
         (petals.size() * sizeof(Petal));
}

std::vector<OpenCell> Subproblem::open_cells() const {
  std::vector<OpenCell> cells;
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    cells.push_back(OpenCell::at(vertices[vertex].cell, [&](int direction) {
      return leader_of(vertex, direction) == vertex;
    }));
  }
  return cells;
}

Vertex Subproblem::vertex_at(Square cell) const {
  const auto found = std::ranges::lower_bound(vertices, cell, {}, &VertexData::cell);
  assert(found != vertices.end() && found->cell == cell);
  return static_cast<Vertex>(found - vertices.begin());
}

std::uint32_t Subproblem::count_segments(int direction) const {
  std::uint32_t count = 0;
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    count += std::uint32_t{leader_of(vertex, direction) == vertex};
  }
  return count;
}

std::uint32_t Subproblem::degree(Vertex vertex) const {
  std::uint32_t neighbours = 0;
  for (const std::uint32_t line : vertices[vertex].lines) {
    if (is_line(line)) neighbours += cliques[line].end - cliques[line].begin - 1;
  }
  return neighbours;
}

void Subproblem::add_clique(std::span<const Vertex> group) {
  assert(std::ranges::adjacent_find(group, std::greater_equal{}) == group.end() &&
         "a vertex listed twice would count a weight twice");
  assert(std::ranges::all_of(group, [&](Vertex one) {
    return std::ranges::all_of(group, [&](Vertex other) { return sees(one, other); });
  }));
  const auto begin = static_cast<std::uint32_t>(members.size());
  members.insert(members.end(), group.begin(), group.end());
  cliques.push_back({begin, static_cast<std::uint32_t>(members.size()), 0});
}

void Subproblem::add_blossom(std::span<const Petal> group, std::int16_t weight) {
  assert(std::ranges::all_of(group, [&](Petal one) {
    return std::popcount(one.sides) == 2 && std::ranges::all_of(group, [&](Petal other) {
             return (one.sides & other.sides) == 0 || sees(one.vertex, other.vertex);
           });
  }));
  std::uint32_t sides = 0;
  for (const Petal petal : group) sides |= petal.sides;
  const auto begin = static_cast<std::uint32_t>(petals.size());
  petals.insert(petals.end(), group.begin(), group.end());
  blossoms.push_back({begin, static_cast<std::uint32_t>(petals.size()), weight,
                      static_cast<std::int16_t>(std::popcount(sides) / 2)});
}

std::vector<std::int32_t> Subproblem::excesses() const {
  std::vector<std::int32_t> excess(size(), -kUnit);
  for (std::uint32_t clique = 0; clique < cliques.size(); ++clique) {
    for (const Vertex vertex : members_of(clique)) excess[vertex] += cliques[clique].weight;
  }
  for (const Blossom& blossom : blossoms) {
    for (const Petal petal : petals_of(blossom)) excess[petal.vertex] += blossom.weight;
  }
  return excess;
}

std::int64_t Subproblem::bound() const {
  std::int64_t total = 0;
  for (const Clique& clique : cliques) total += clique.weight;
  for (const Blossom& blossom : blossoms) total += std::int64_t{blossom.weight} * blossom.capacity;
  for (const std::int32_t excess : excesses()) total += std::max(-excess, 0);
  return total;
}

std::vector<Subproblem> Subproblem::split(std::span<const std::uint32_t> part_of,
                                          std::uint32_t count) const {
  std::vector<Subproblem> pieces(count);
  if (count == 1) {
    pieces[0].vertices.reserve(vertices.size());
    pieces[0].cliques.reserve(cliques.size());
    pieces[0].members.reserve(members.size());
  }
  std::vector<Vertex> renamed(size());
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    if (part_of[vertex] == kDropped) continue;
    Subproblem& piece = pieces[part_of[vertex]];
    renamed[vertex] = piece.size();
    piece.vertices.push_back(vertices[vertex]);
    piece.vertices.back().lines.fill(lone_line(renamed[vertex]));
  }

  std::vector<Vertex> kept(size() + 1);
  for (std::uint32_t clique = 0; clique < cliques.size(); ++clique) {
    const std::int16_t weight = cliques[clique].weight;
    // A clique other than a segment stays only while it has weight.
    if (!is_line(clique) && weight == 0) continue;
    std::uint32_t length = 0;
    for (const Vertex vertex : members_of(clique)) {
      kept[length] = vertex;
      length += std::uint32_t{part_of[vertex] != kDropped};
    }
    if (length < 2) continue;
    assert(
        std::ranges::all_of(std::span(kept.data(), length),
                            [&](Vertex vertex) { return part_of[vertex] == part_of[kept[0]]; }) &&
        "the bounds of parts add up only if no clique joins two");
    Subproblem& piece = pieces[part_of[kept[0]]];
    if (length == 2 && !is_line(clique)) {
      // Two cells that see each other share a segment, which can carry the weight instead.
      const auto& first = piece.vertices[renamed[kept[0]]].lines;
      const auto& second = piece.vertices[renamed[kept[1]]].lines;
      const auto shared = std::ranges::mismatch(first, second, std::not_equal_to{}).in1;
      std::int16_t& carried = piece.cliques[*shared].weight;
      carried = static_cast<std::int16_t>(std::min<int>(carried + weight, kUnit));
      continue;
    }
    if (is_line(clique)) {
      const auto& lines = vertices[kept[0]].lines;
      const auto direction = std::ranges::find(lines, clique) - lines.begin();
      for (const Vertex vertex : std::span(kept.data(), length)) {
        piece.vertices[renamed[vertex]].lines[direction] = piece.line_count;
      }
      ++piece.line_count;
    }
    for (Vertex& vertex : std::span(kept.data(), length)) vertex = renamed[vertex];
    piece.add_clique({kept.data(), length});
    piece.cliques.back().weight = weight;
  }

  // Unlike a clique, a blossom may fall into several parts. Each part gets a smaller blossom, of
  // the vertices that lie in it.
  std::vector<Petal> left;
  std::vector<Petal> group;
  for (const Blossom& blossom : blossoms) {
    if (blossom.weight == 0) continue;
    left.assign(petals.begin() + blossom.begin, petals.begin() + blossom.end);
    std::erase_if(left, [&](Petal petal) { return part_of[petal.vertex] == kDropped; });
    while (!left.empty()) {
      const std::uint32_t part = part_of[left.front().vertex];
      group.clear();
      for (const auto [vertex, sides] : left) {
        if (part_of[vertex] == part) group.push_back({renamed[vertex], sides});
      }
      std::erase_if(left, [&](Petal petal) { return part_of[petal.vertex] == part; });
      if (group.size() > 1) pieces[part].add_blossom(group, blossom.weight);
    }
  }
  return pieces;
}

Subproblem Subproblem::restricted(std::span<const std::uint8_t> open) const {
  std::vector<std::uint32_t> part_of(size());
  std::ranges::transform(open, part_of.begin(),
                         [](std::uint8_t is_open) { return is_open != 0 ? 0 : kDropped; });
  return std::move(split(part_of, 1).front());
}

Subproblem::Components Subproblem::components(std::span<const std::uint8_t> open,
                                              int directions) const {
  std::vector<std::uint32_t> part_of(size(), kDropped);
  // A search from segment to segment. Whether one is new cannot be predicted, so it is always
  // written to `waiting`, and then counted or not. Every lone segment stands as the last of
  // `is_reached`.
  std::vector<std::uint8_t> is_reached(std::size_t{line_count} + 1);
  is_reached.back() = 1;
  std::vector<std::uint32_t> waiting(line_count + 1);
  std::vector<Vertex> found(size() + 1);
  std::uint32_t count = 0;
  for (Vertex seed = 0; seed < size(); ++seed) {
    if (open[seed] == 0 || part_of[seed] != kDropped) continue;
    part_of[seed] = count;
    found[0] = seed;
    for (std::uint32_t fresh = 1; fresh > 0;) {
      std::uint32_t lines = 0;
      for (const Vertex vertex : std::span(found).first(std::exchange(fresh, 0))) {
        for (const std::uint32_t own : std::span(vertices[vertex].lines).first(directions)) {
          const std::uint32_t line = waiting[lines] = std::min(own, line_count);
          lines += 1 - std::exchange(is_reached[line], 1);
        }
      }
      for (const std::uint32_t line : std::span(waiting).first(lines)) {
        for (const Vertex other : members_of(line)) {
          // This has no branch. `open` holds 0 or 1, and the sum wraps round to `count`.
          const std::uint32_t is_new = open[other] & std::uint32_t{part_of[other] == kDropped};
          part_of[other] += is_new * (count - kDropped);
          found[fresh] = other;
          fresh += is_new;
        }
      }
    }
    ++count;
  }
  return {std::move(part_of), count};
}

std::uint32_t Subproblem::room_by_counting() const {
  std::uint32_t room = size();
  for (int direction = 0; direction < kDirections; ++direction)
    room = std::min(room, count_segments(direction));
  return room;
}

std::vector<Subproblem> Subproblem::parts(std::span<const std::uint8_t> open) const {
  const auto [part_of, count] = components(open, kDirections);
  std::vector<Subproblem> pieces = split(part_of, count);
  std::ranges::sort(pieces, {}, [](const Subproblem& piece) {
    return std::pair(piece.size(), piece.vertices.front().cell);
  });
  return pieces;
}

std::vector<std::int16_t> prices_of(const Subproblem& problem) {
  const std::vector<std::int32_t> excesses = problem.excesses();
  std::vector<std::int16_t> prices(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    const int rarity = logarithm(kUnit + kLeastPricedShare) -
                       logarithm(problem.vertices[vertex].share + kLeastPricedShare);
    const int price = std::max(excesses[vertex], 0) + (rarity * kPriceOfHalvedShare / 256);
    prices[vertex] = static_cast<std::int16_t>(std::min<int>(price, kUnit));
  }
  return prices;
}

}  // namespace sightline::lizards
