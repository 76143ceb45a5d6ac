#include "core/lizards/search/bounds/lookahead.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/search/board/ordering.hpp"
#include "core/lizards/search/bounds/cliques.hpp"
#include "core/lizards/search/bounds/domination.hpp"
#include "core/lizards/search/bounds/tightening.hpp"

namespace sightline::lizards {
namespace {

constexpr int kSteps = 96;

/// The smallest group that we know to hold a lizard of some placement: a clique that weighs more
/// than the bound has to spare, or else a spot with its neighbours, since a placement that avoids
/// them all has room for a lizard there. The likeliest spots come first.
std::vector<SpotIndex> sure_group(const Subproblem& problem, std::int64_t spare,
                                  std::uint32_t salt) {
  SpotIndex loneliest = 0;
  std::uint64_t best_rank = UINT64_MAX;
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    const std::uint64_t rank = rank_of(problem.spots[spot].square, problem.degree(spot), salt);
    if (rank >= best_rank) continue;
    best_rank = rank;
    loneliest = spot;
  }
  std::vector<SpotIndex> group{loneliest};
  problem.for_each_neighbour(loneliest, [&](SpotIndex spot) { group.push_back(spot); });
  for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
    const auto members = problem.members_of(clique);
    if (problem.cliques[clique].weight > spare && members.size() < group.size()) {
      group.assign(members.begin(), members.end());
    }
  }
  std::ranges::sort(group, {},
                    [&](SpotIndex spot) { return std::pair(-problem.spots[spot].share, spot); });
  return group;
}

Subproblem rest_after(const Subproblem& problem, SpotIndex lizard, OpenSpots open, Budget& budget) {
  open[lizard] = 0;
  budget.spend(4 * std::ssize(problem.members));
  close_dominated(problem, open, budget);
  return problem.restricted(open);
}

}  // namespace

Subproblem Lookahead::root(const Segments& segments, Budget& budget) {
  Subproblem whole = Subproblem::of(segments);
  OpenSpots open(whole.size(), 1);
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
  const std::vector<SpotIndex> group = sure_group(problem, spare, salt);
  if (group.size() == 1) {
    found.push_back({problem.spots[group[0]].square, bound,
                     rest_after(problem, group[0], OpenSpots(problem.size(), 1), budget)});
    return {std::move(found), room};
  }

  Subproblem loaded = problem;
  add_overfull_cliques(loaded, budget);
  Subproblem stored = loaded;
  for (std::size_t first = 0; first < group.size(); first += kLanes) {
    const int lanes = static_cast<int>(std::min<std::size_t>(kLanes, group.size() - first));
    relaxation_.load(loaded, budget);
    for (int lane = 0; lane < lanes; ++lane) {
      for (std::size_t earlier = 0; earlier < first + lane; ++earlier) {
        relaxation_.close(lane, group[earlier]);
      }
      relaxation_.take(lane, loaded, group[first + lane]);
    }
    relaxation_.improve(kSteps, budget);
    for (int lane = 0; lane < lanes; ++lane) {
      if (!relaxation_.allows(lane, needed)) continue;
      const SpotIndex spot = group[first + lane];
      found.push_back({loaded.spots[spot].square, relaxation_.bound(lane), {}});
      if (relaxation_.bound(lane) < worthwhile) continue;
      relaxation_.store(lane, stored);
      found.back().rest =
          rest_after(stored, spot, relaxation_.useful_spots(lane, stored, needed), budget);
    }
  }
  // With no child left, every placement of `needed` lizards has been ruled out.
  const std::uint32_t proved = found.empty() ? static_cast<std::uint32_t>(needed - 1) : room;
  return {std::move(found), proved};
}

}  // namespace sightline::lizards
