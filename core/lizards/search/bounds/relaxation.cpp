#include "core/lizards/search/bounds/relaxation.hpp"

#include <algorithm>

namespace sightline::lizards {
namespace {

Lanes in_every_lane(std::int16_t value) {
  Lanes lanes;
  std::ranges::fill(lanes.lane, value);
  return lanes;
}

/// Steps in inverse proportion to the length of the list keep the method stable.
Term term_of(std::uint32_t length, std::uint32_t pace) {
  const std::uint32_t step = pace / std::max(length, 1U);
  return {std::max((length + 1) / 2, 1U),
          static_cast<std::int16_t>(std::clamp<std::uint32_t>(step, 1, INT16_MAX))};
}

// Shares must move much further than weights. Tuned on nurseries from 15x15 to 50x50; the method
// diverges if the product of the two is much over 2^30.
constexpr std::uint32_t kSharePace = 150'000;
constexpr std::uint32_t kWeightPace = 7'800;

constexpr std::uint32_t offset_of(std::size_t index) {
  return static_cast<std::uint32_t>(index * sizeof(Lanes));
}

}  // namespace

void Relaxation::load(const Subproblem& problem, Budget& budget) {
  budget.spend(50 + (2 * std::ssize(problem.members)));
  index(problem);
  // The extra entries are the zeros that pad the lists.
  ceilings_.assign(problem.size(), in_every_lane(kUnit));
  shares_.resize(problem.size());
  excess_.resize(problem.size());
  leaps_.resize(problem.size() + 1);
  leaps_.back() = {};
  weights_.resize(problem.cliques.size() + 1);
  weights_.back() = {};
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    shares_[spot] = in_every_lane(problem.spots[spot].share);
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    weights_[clique] = in_every_lane(problem.cliques[clique].weight);
  }
}

void Relaxation::index(const Subproblem& problem) {
  next_slot_.assign(problem.size(), 0);
  for (const SpotIndex spot : problem.members) ++next_slot_[spot];
  spot_terms_.resize(problem.size());
  std::uint32_t slots = 0;
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    spot_terms_[spot] = term_of(next_slot_[spot], kSharePace);
    next_slot_[spot] = slots;
    slots += 2 * spot_terms_[spot].pairs;
  }
  cliques_of_spots_.assign(slots, offset_of(problem.cliques.size()));

  clique_terms_.resize(problem.cliques.size());
  spots_of_cliques_.assign(problem.members.size() + problem.cliques.size(),
                           offset_of(problem.size()));
  slots = 0;
  for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
    const auto members = problem.members_of(clique);
    clique_terms_[clique] = term_of(static_cast<std::uint32_t>(members.size()), kWeightPace);
    for (const SpotIndex spot : members) {
      spots_of_cliques_[slots++] = offset_of(spot);
      cliques_of_spots_[next_slot_[spot]++] = offset_of(clique);
    }
    slots += slots % 2;
  }
}

void Relaxation::take(int lane, const Subproblem& problem, SpotIndex spot) {
  problem.for_each_neighbour(spot, [&](SpotIndex other) { close(lane, other); });
  shares_[spot].lane[lane] = kUnit;
}

void Relaxation::improve(int steps, Budget& budget) {
  budget.spend((steps + 16) * (std::ssize(cliques_of_spots_) + 16) / 3);
  take_steps(
      {static_cast<std::uint32_t>(spot_terms_.size()),
       static_cast<std::uint32_t>(clique_terms_.size()), spot_terms_.data(), clique_terms_.data(),
       cliques_of_spots_.data(), spots_of_cliques_.data(), ceilings_.data(), shares_.data(),
       leaps_.data(), weights_.data(), excess_.data(), bounds_.data()},
      steps);
}

void Relaxation::store(int lane, Subproblem& problem) const {
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    problem.spots[spot].share = shares_[spot].lane[lane];
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    problem.cliques[clique].weight = weights_[clique].lane[lane];
  }
}

// A placement falls short of the bound by at least the excess of each spot that it uses, and by the
// shortfall of each that it does not. Either may be more than there is to spare.
OpenSpots Relaxation::useful_spots(int lane, const Subproblem& problem, int lizards) const {
  const std::int64_t spare = bound(lane) - (std::int64_t{lizards} * kUnit);
  OpenSpots useful(problem.size());
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    useful[spot] = std::uint8_t{ceilings_[spot].lane[lane] != 0} &
                   std::uint8_t{excess_[spot].lane[lane] <= spare};
  }
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    if (-excess_[spot].lane[lane] <= spare || ceilings_[spot].lane[lane] == 0) continue;
    problem.for_each_neighbour(spot, [&](SpotIndex other) { useful[other] = 0; });
  }
  return useful;
}

}  // namespace sightline::lizards
