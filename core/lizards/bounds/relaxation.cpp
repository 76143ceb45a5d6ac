#include "core/lizards/bounds/relaxation.hpp"

#include <algorithm>
#include <cassert>

namespace sightline::lizards {
namespace {

// `kSharePace` and `kWeightPace` were tuned on nurseries from 15x15 to 50x50. The primal-dual
// method diverges if their product is over 16/15 of 2^30.

/// The step size of a share, in 2^15ths, before it is divided by the number of the vertex's
/// cliques.
constexpr std::uint32_t kSharePace = 120'000;
/// The step size of a weight, in 2^15ths, before it is divided by the size of the clique.
constexpr std::uint32_t kWeightPace = 9'500;
/// How strongly the weights are drawn towards 0 after `spread_weights`, in 2^15ths: enough to move
/// them off the segments of a single direction. See `LaneTables::decay`.
constexpr std::int16_t kWeightDecay = 2'000;

Lanes in_every_lane(std::int16_t value) {
  Lanes lanes;
  std::ranges::fill(lanes.lane, value);
  return lanes;
}

/// Diagonal preconditioning (Pock and Chambolle, 2011): a step in inverse proportion to the
/// length of the list keeps the method stable.
Term term_of(std::uint32_t length, std::uint32_t pace) {
  const std::uint32_t step = pace / std::max(length, 1U);
  return {std::max((length + 1) / 2, 1U),
          static_cast<std::int16_t>(std::clamp<std::uint32_t>(step, 1, INT16_MAX))};
}

constexpr std::uint32_t offset_of(std::size_t index) {
  return static_cast<std::uint32_t>(index * sizeof(Lanes));
}

}  // namespace

void Relaxation::load(const Subproblem& problem, Budget& budget) {
  budget.spend(50 + (2 * std::ssize(problem.members)) + (2 * std::ssize(problem.petals)));
  index(problem);
  ceilings_.assign(problem.size(), in_every_lane(kUnit));
  excess_.resize(problem.size());
  shares_.clear();
  for (const auto& vertex : problem.vertices) shares_.push_back(in_every_lane(vertex.share));
  weights_.clear();
  for (const auto& clique : problem.cliques) weights_.push_back(in_every_lane(clique.weight));
  capacities_.clear();
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    weights_.push_back(in_every_lane(blossom.weight));
    capacities_.push_back(blossom.capacity);
  }
  // The arrays end in constants for the lists to point to: a 0 that pads a list of odd length, and
  // in `extrapolated_` a -`kUnit` that subtracts one lizard of a blossom's capacity.
  weights_.emplace_back();
  mean_shares_ = shares_;
  mean_weights_ = weights_;
  samples_ = 0;
  extrapolated_.resize(problem.size());
  extrapolated_.emplace_back();
  extrapolated_.push_back(in_every_lane(-kUnit));
}

void Relaxation::index(const Subproblem& problem) {
  const std::size_t groups = problem.cliques.size() + problem.blossoms.size();
  next_slot_.assign(problem.size(), 0);
  for (const Vertex vertex : problem.members) ++next_slot_[vertex];
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    for (const Subproblem::Petal petal : problem.petals_of(blossom)) ++next_slot_[petal.vertex];
  }
  vertex_terms_.resize(problem.size());
  std::uint32_t slots = 0;
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    vertex_terms_[vertex] = term_of(next_slot_[vertex], kSharePace);
    next_slot_[vertex] = slots;
    slots += 2 * vertex_terms_[vertex].pairs;
  }
  cliques_of_vertices_.assign(slots, offset_of(groups));

  clique_terms_.resize(groups);
  vertices_of_cliques_.assign(problem.members.size() + (2 * problem.petals.size()) + groups,
                              offset_of(problem.size()));
  slots = 0;
  std::uint32_t group = 0;
  const auto join = [&](Vertex vertex) {
    vertices_of_cliques_[slots++] = offset_of(vertex);
    cliques_of_vertices_[next_slot_[vertex]++] = offset_of(group);
  };
  for (; group < problem.cliques.size(); ++group) {
    const auto members = problem.members_of(group);
    clique_terms_[group] = term_of(static_cast<std::uint32_t>(members.size()), kWeightPace);
    for (const Vertex vertex : members) join(vertex);
    slots += slots % 2;
  }
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    // A blossom's capacity is subtracted one lizard at a time, between its vertices, so that the
    // running sum stays within 16 bits.
    const std::uint32_t first_slot = slots;
    int owed = blossom.capacity - 1;
    int sum = 0;
    for (const Subproblem::Petal petal : problem.petals_of(blossom)) {
      join(petal.vertex);
      sum += problem.vertices[petal.vertex].share;
      if (owed == 0 || sum < kUnit) continue;
      vertices_of_cliques_[slots++] = offset_of(problem.size() + 1);
      sum -= kUnit;
      --owed;
    }
    for (; owed > 0; --owed) vertices_of_cliques_[slots++] = offset_of(problem.size() + 1);
    slots += slots % 2;
    clique_terms_[group++] = {(slots - first_slot) / 2,
                              term_of(blossom.end - blossom.begin, kWeightPace).step};
  }
}

void Relaxation::take(int lane, const Subproblem& problem, Vertex vertex) {
  problem.for_each_neighbour(vertex, [&](Vertex other) { close(lane, other); });
  shares_[vertex].lane[lane] = kUnit;
}

void Relaxation::improve(int steps, Budget& budget) {
  budget.spend((steps + 16) * (std::ssize(cliques_of_vertices_) + 16) / 3);
  take_steps(
      {static_cast<std::uint32_t>(vertex_terms_.size()),
       static_cast<std::uint32_t>(clique_terms_.size()), vertex_terms_.data(), clique_terms_.data(),
       cliques_of_vertices_.data(), vertices_of_cliques_.data(), ceilings_.data(), shares_.data(),
       extrapolated_.data(), weights_.data(), excess_.data(), bounds_.data(), mean_shares_.data(),
       mean_weights_.data(), samples_, spreads_ ? kWeightDecay : std::int16_t{0}},
      steps);
  samples_ += steps / kStepsPerSample;
  // `take_steps` added each blossom's weight to the bound once, but it must count once for each
  // lizard that the blossom can hold.
  const Lanes* weights = &mean_weights_[clique_terms_.size() - capacities_.size()];
  for (const int capacity : capacities_) {
    for (int lane = 0; lane < kLanes; ++lane) bounds_[lane] += (capacity - 1) * weights->lane[lane];
    ++weights;
  }
}

void Relaxation::store(int lane, Subproblem& problem) const {
  assert(problem.size() == shares_.size() &&
         problem.cliques.size() + problem.blossoms.size() + 1 == weights_.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    problem.vertices[vertex].share = mean_shares_[vertex].lane[lane];
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    problem.cliques[clique].weight = mean_weights_[clique].lane[lane];
    assert(problem.cliques[clique].weight >= 0 && "a negative weight would make the bound false");
  }
  const Lanes* weights = &mean_weights_[problem.cliques.size()];
  for (Subproblem::Blossom& blossom : problem.blossoms) blossom.weight = weights++->lane[lane];
}

// A placement is smaller than the bound by at least the excess weight on each vertex that it uses,
// and the shortfall on each that it leaves out. So a vertex whose excess is over `spare` cannot
// have a lizard, and one whose shortfall is over `spare` must have one.
OpenVertices Relaxation::fix_by_reduced_cost(int lane, const Subproblem& problem,
                                             int lizards) const {
  const std::int64_t spare = bound(lane) - (std::int64_t{lizards} * kUnit);
  OpenVertices useful(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    useful[vertex] = std::uint8_t{ceilings_[vertex].lane[lane] != 0} &
                     std::uint8_t{excess_[vertex].lane[lane] <= spare};
  }
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    if (-excess_[vertex].lane[lane] <= spare || ceilings_[vertex].lane[lane] == 0) continue;
    problem.for_each_neighbour(vertex, [&](Vertex other) { useful[other] = 0; });
  }
  return useful;
}

}  // namespace sightline::lizards
