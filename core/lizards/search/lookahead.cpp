#include "core/lizards/search/lookahead.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/bounds/cliques.hpp"
#include "core/lizards/bounds/domination.hpp"
#include "core/lizards/bounds/tightening.hpp"
#include "core/lizards/search/ordering.hpp"

namespace sightline::lizards {
namespace {

/// The steps of the relaxation taken for each batch of sixteen children.
constexpr int kLookaheadSteps = 48;
/// With `Focus::LargestShare`, shares that differ by less than about this, in parts of `kUnit`,
/// count as equal, and chance decides between them.
constexpr std::uint32_t kEqualShares = kUnit / 10;

struct BranchingSet {
  std::vector<Vertex> vertices;
  /// An upper bound on a largest placement that uses none of `vertices`, in parts of `kUnit`.
  std::int64_t bound_without = 0;
};

/// The vertices to branch on: a group that must hold a lizard of some placement, if there is any.
/// It is a clique whose dual weight is over `spare`, the amount by which `bound` exceeds the
/// lizards needed. Or else it is a vertex with its neighbours, since a placement that avoids them
/// all has room for a lizard there. The likeliest vertices come first.
BranchingSet branching_set(const Subproblem& problem, std::int64_t bound, std::int64_t spare,
                           Focus focus, std::uint32_t salt) {
  const bool by_share = focus == Focus::LargestShare;
  const auto doubt = [&](Vertex vertex) {
    return static_cast<std::uint32_t>(kUnit - problem.vertices[vertex].share);
  };
  Vertex centre = 0;
  std::uint64_t best_rank = UINT64_MAX;
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    const std::uint32_t degree = problem.degree(vertex);
    const std::uint32_t cost = by_share && degree > 0 ? 1 + (doubt(vertex) / kEqualShares) : degree;
    const std::uint64_t rank = rank_of(problem.vertices[vertex].cell, cost, salt);
    if (rank >= best_rank) continue;
    best_rank = rank;
    centre = vertex;
  }
  std::vector<Vertex> group{centre};
  std::int64_t bound_without = 0;
  problem.for_each_neighbour(centre, [&](Vertex vertex) { group.push_back(vertex); });
  std::size_t least_cost = by_share && group.size() > 1 ? SIZE_MAX : group.size() - 1;
  for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
    if (problem.cliques[clique].weight <= spare) continue;
    const auto members = problem.members_of(clique);
    const std::size_t cost =
        by_share ? doubt(std::ranges::min(members, {}, doubt)) : members.size() - 1;
    if (cost >= least_cost) continue;
    least_cost = cost;
    group.assign(members.begin(), members.end());
    bound_without = bound - problem.cliques[clique].weight;
  }
  std::ranges::sort(
      group, {}, [&](Vertex vertex) { return std::pair(-problem.vertices[vertex].share, vertex); });
  return {std::move(group), bound_without};
}

Subproblem rest_after(const Subproblem& problem, Vertex lizard, OpenVertices open, Budget& budget) {
  open[lizard] = 0;
  budget.spend(4 * std::ssize(problem.members));
  close_dominated(problem, open, budget);
  return problem.restricted(open);
}

}  // namespace

Subproblem Lookahead::root(const Segments& segments, Budget& budget) {
  Subproblem whole = Subproblem::of(segments);
  OpenVertices open(whole.size(), 1);
  close_dominated(whole, open, budget);
  whole = whole.restricted(open);
  for (Tightening tightening; !tightening.stalled();) tightening.step(whole, budget);
  return whole;
}

Prospects Lookahead::prospects(const Subproblem& problem, int needed, std::int64_t worthwhile,
                               std::uint32_t salt, Budget& budget) {
  budget.spend(50 + (2 * std::ssize(problem.members)));
  std::vector<Prospect> found;
  const std::int64_t bound = problem.bound();
  const std::int64_t spare = bound - (std::int64_t{needed} * kUnit);
  const auto room = static_cast<std::uint32_t>(bound / kUnit);
  if (spare < 0) return {{}, room};
  const auto [group, bound_without] = branching_set(problem, bound, spare, focus_, salt);
  if (group.size() == 1) {
    found.push_back({problem.vertices[group[0]].cell, bound,
                     rest_after(problem, group[0], OpenVertices(problem.size(), 1), budget)});
    return {std::move(found), room};
  }

  Subproblem loaded = problem;
  add_overfull_cliques(loaded, budget);
  Subproblem stored = loaded;
  std::int64_t highest = bound_without;
  for (std::size_t first = 0; first < group.size(); first += kLanes) {
    const int lanes = static_cast<int>(std::min<std::size_t>(kLanes, group.size() - first));
    relaxation_.load(loaded, budget);
    for (int lane = 0; lane < lanes; ++lane) {
      for (std::size_t earlier = 0; earlier < first + lane; ++earlier) {
        relaxation_.close(lane, group[earlier]);
      }
      relaxation_.take(lane, loaded, group[first + lane]);
    }
    relaxation_.improve(kLookaheadSteps, budget);
    for (int lane = 0; lane < lanes; ++lane) {
      highest = std::max(highest, relaxation_.bound(lane));
      if (!relaxation_.allows(lane, needed)) continue;
      const Vertex vertex = group[first + lane];
      found.push_back({loaded.vertices[vertex].cell, relaxation_.bound(lane), {}});
      if (relaxation_.bound(lane) < worthwhile) continue;
      relaxation_.store(lane, stored);
      found.back().rest =
          rest_after(stored, vertex, relaxation_.fix_by_reduced_cost(lane, stored, needed), budget);
    }
  }
  return {std::move(found), static_cast<std::uint32_t>(highest / kUnit)};
}

}  // namespace sightline::lizards
