#include "core/lizards/search/bounds/cover.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/search/board/open_cells.hpp"

namespace sightline::lizards {
namespace {

std::vector<Square> cells_of(const Segments& segments, Segment segment) {
  std::vector<Square> cells;
  segments.for_each_cell(segment, [&](Square cell) { cells.push_back(cell); });
  return cells;
}

/// Completes the cover with a group of one for each vertex that the weights leave short.
Cover cover_of(const Subproblem& whole, const std::vector<std::uint32_t>& weights,
               std::uint32_t unit) {
  Cover cover{{}, unit};
  std::vector<std::uint32_t> covered(whole.size());
  for (std::uint32_t clique = 0; clique < weights.size(); ++clique) {
    if (weights[clique] == 0) continue;
    Cover::Group& group = cover.groups.emplace_back(Cover::Group{{}, weights[clique]});
    for (const Vertex vertex : whole.members_of(clique)) {
      group.squares.push_back(whole.vertices[vertex].cell);
      covered[vertex] += weights[clique];
    }
  }
  for (Vertex vertex = 0; vertex < whole.size(); ++vertex) {
    if (covered[vertex] >= unit) continue;
    cover.groups.push_back({{whole.vertices[vertex].cell}, unit - covered[vertex]});
  }
  return cover;
}

/// Starts from all the cliques, and drops the lightest first while the rest cover its vertices.
std::vector<std::uint32_t> whole_weights(const Subproblem& whole) {
  std::vector<std::uint32_t> covered(whole.size());
  for (const Vertex vertex : whole.members) ++covered[vertex];
  std::vector<std::pair<std::int16_t, std::uint32_t>> lightest_first;
  lightest_first.reserve(whole.cliques.size());
  for (std::uint32_t clique = 0; clique < whole.cliques.size(); ++clique) {
    lightest_first.emplace_back(whole.cliques[clique].weight, clique);
  }
  std::ranges::sort(lightest_first);
  std::vector<std::uint32_t> weights(whole.cliques.size(), 1);
  for (const auto& [weight, clique] : lightest_first) {
    const auto members = whole.members_of(clique);
    if (std::ranges::any_of(members, [&](Vertex vertex) { return covered[vertex] == 1; })) continue;
    weights[clique] = 0;
    for (const Vertex vertex : members) --covered[vertex];
  }
  return weights;
}

}  // namespace

Cover cover_by_direction(const Segments& segments, int direction) {
  const StartingCells cells(segments);
  Cover cover;
  for (Segment line = segments.first(direction); line < segments.first(direction + 1); ++line) {
    if (cells->in(line) > 0) cover.groups.push_back({cells_of(segments, line), 1});
  }
  return cover;
}

Cover cover_by_cliques(const Subproblem& whole, std::uint32_t lizards) {
  std::vector<std::uint32_t> weights = whole_weights(whole);
  Cover plain = cover_of(whole, weights, 1);
  if (plain.groups.size() < lizards) return plain;
  std::ranges::transform(whole.cliques, weights.begin(), &Subproblem::Clique::weight);
  return cover_of(whole, weights, kUnit);
}

Cover cover_by_lines(const Segments& segments, const LineWeights& weights) {
  Cover cover{{}, kUnit};
  for (Segment line = 0; line < segments.size(); ++line) {
    const auto weight = static_cast<std::uint32_t>(weights.weight(line));
    if (weight > 0) cover.groups.push_back({cells_of(segments, line), weight});
  }
  StartingCells(segments).for_each([&](Square cell, const Crossing& crossing) {
    int shortfall = kUnit;
    for (const Segment line : crossing) shortfall -= weights.weight(line);
    if (shortfall > 0) cover.groups.push_back({{cell}, static_cast<std::uint32_t>(shortfall)});
  });
  return cover;
}

}  // namespace sightline::lizards
