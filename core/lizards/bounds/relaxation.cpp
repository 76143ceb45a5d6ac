#include "core/lizards/bounds/relaxation.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// The step size of a share, in 2^15ths, before it is divided by the number of the vertex's
/// cliques. That is a quarter more than would just cover the vertex, as in successive
/// over-relaxation. With half more, the steps no longer settle.
constexpr std::uint32_t kSharePace = 41'000;
/// The same for symmetric steps.
constexpr std::uint32_t kSymmetricSharePace = 36'000;
/// The steps are symmetric if a clique has more vertices than this. See `LaneTables::is_symmetric`.
constexpr std::uint32_t kLongClique = 24;
/// Vertices take their steps in the order of every this many. Two in a row then seldom share a
/// clique, and the processor can work on both at once.
constexpr Vertex kVertexStride = 31;

Lanes in_every_lane(int value) {
  Lanes lanes;
  std::ranges::fill(lanes.lane, static_cast<std::int16_t>(value));
  return lanes;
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
  shares_.resize(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    shares_[place_of_[vertex]] =
        in_every_lane(((problem.vertices[vertex].share * kLaneShare) + (kUnit / 2)) / kUnit);
  }
  weights_.resize(problem.cliques.size() + problem.blossoms.size());
  pressures_.resize(weights_.size());
  std::size_t group = 0;
  const auto add_group = [&](int weight, int capacity) {
    weights_[group] = in_every_lane(weight);
    pressures_[group++] = in_every_lane(weight - (capacity * kLaneShare));
  };
  for (const auto& clique : problem.cliques) add_group(clique.weight, 1);
  capacities_.clear();
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    add_group(blossom.weight, capacities_.emplace_back(blossom.capacity));
  }
  mean_shares_ = shares_;
  mean_weights_ = weights_;
  samples_ = 0;
}

/// Sorts the vertices into batches, and lists the cliques of each.
void Relaxation::index(const Subproblem& problem) {
  cliques_at_.assign(problem.size(), 0);
  for (const Vertex vertex : problem.members) ++cliques_at_[vertex];
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    for (const Subproblem::Petal petal : problem.petals_of(blossom)) ++cliques_at_[petal.vertex];
  }
  has_long_cliques_ = std::ranges::any_of(problem.cliques, [](const Subproblem::Clique& clique) {
    return clique.end - clique.begin > kLongClique;
  });
  batches_.clear();
  for (const std::uint32_t count : cliques_at_) {
    while (batches_.size() <= count) {
      const auto cliques = static_cast<std::uint32_t>(batches_.size());
      const std::uint32_t step = std::min<std::uint32_t>(
          (has_long_cliques_ ? kSymmetricSharePace : kSharePace) / std::max(cliques, 1U),
          INT16_MAX);
      batches_.push_back({cliques, static_cast<std::int16_t>(step)});
    }
    ++batches_[count].vertices;
  }

  std::uint32_t places = 0;
  std::uint32_t slots = 0;
  for (Batch& batch : batches_) {
    batch.first_vertex = std::exchange(places, places + batch.vertices);
    batch.first_slot = std::exchange(slots, slots + (batch.vertices * batch.cliques_each));
    batch.vertices = 0;  // They are counted again as they get their places.
  }
  place_of_.resize(problem.size());
  next_slot_.resize(problem.size());
  for (Vertex first = 0; first < kVertexStride; ++first) {
    for (Vertex vertex = first; vertex < problem.size(); vertex += kVertexStride) {
      Batch& batch = batches_[cliques_at_[vertex]];
      place_of_[vertex] = batch.first_vertex + batch.vertices;
      next_slot_[vertex] = batch.first_slot + (batch.vertices++ * batch.cliques_each);
    }
  }

  cliques_of_vertices_.resize(slots);
  std::uint32_t group = 0;
  const auto join = [&](Vertex vertex) {
    cliques_of_vertices_[next_slot_[vertex]++] = offset_of(group);
  };
  for (; group < problem.cliques.size(); ++group) {
    for (const Vertex vertex : problem.members_of(group)) join(vertex);
  }
  for (const Subproblem::Blossom& blossom : problem.blossoms) {
    for (const Subproblem::Petal petal : problem.petals_of(blossom)) join(petal.vertex);
    ++group;
  }
}

void Relaxation::take(int lane, const Subproblem& problem, Vertex vertex) {
  problem.for_each_neighbour(vertex, [&](Vertex other) { close(lane, other); });
  shares_[place_of_[vertex]].lane[lane] = kLaneShare;
}

void Relaxation::improve(int steps, Budget& budget) {
  budget.spend((steps + 8) * (std::ssize(cliques_of_vertices_) + 16) / 3);
  take_steps(
      {static_cast<std::uint32_t>(shares_.size()), static_cast<std::uint32_t>(weights_.size()),
       static_cast<std::uint32_t>(batches_.size()), batches_.data(), cliques_of_vertices_.data(),
       ceilings_.data(), shares_.data(), weights_.data(), pressures_.data(), excess_.data(),
       bounds_.data(), mean_shares_.data(), mean_weights_.data(), samples_, has_long_cliques_},
      steps);
  samples_ += (steps + kStepsPerSample - 1) / kStepsPerSample;
  // `take_steps` added each blossom's weight to the bound once, but it must count once for each
  // lizard that the blossom can hold.
  const Lanes* weights = mean_weights_.data() + (weights_.size() - capacities_.size());
  for (const int capacity : capacities_) {
    for (int lane = 0; lane < kLanes; ++lane) bounds_[lane] += (capacity - 1) * weights->lane[lane];
    ++weights;
  }
}

std::array<std::uint32_t, kLanes> Relaxation::concentrations() const {
  std::array<std::uint32_t, kLanes> sums{};
  for (const Lanes& weights : mean_weights_) {
    for (int lane = 0; lane < kLanes; ++lane) {
      sums[lane] += static_cast<std::uint32_t>(weights.lane[lane] * weights.lane[lane]) / kUnit;
    }
  }
  return sums;
}

void Relaxation::store(int lane, Subproblem& problem) const {
  assert(problem.size() == shares_.size() &&
         problem.cliques.size() + problem.blossoms.size() == weights_.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    problem.vertices[vertex].share =
        static_cast<std::int16_t>(mean_shares_[place_of_[vertex]].lane[lane] * kUnit / kLaneShare);
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    problem.cliques[clique].weight = mean_weights_[clique].lane[lane];
    assert(problem.cliques[clique].weight >= 0 && "a negative weight would make the bound false");
  }
  const Lanes* weights = mean_weights_.data() + problem.cliques.size();
  for (Subproblem::Blossom& blossom : problem.blossoms) blossom.weight = weights++->lane[lane];
}

// A placement is smaller than the bound by at least the excess weight on each vertex that it uses,
// and the shortfall on each that it leaves out. So a vertex whose excess is over `spare` cannot
// have a lizard, and one whose shortfall is over `spare` must have one.
OpenVertices Relaxation::fix_by_reduced_cost(int lane, const Subproblem& problem,
                                             int lizards) const {
  const std::int64_t spare = bound(lane) - (std::int64_t{lizards} * kUnit);
  const auto is_open = [&](Vertex vertex) { return ceilings_[place_of_[vertex]].lane[lane] != 0; };
  const auto excess_at = [&](Vertex vertex) { return excess_[place_of_[vertex]].lane[lane]; };
  OpenVertices useful(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    useful[vertex] = std::uint8_t{is_open(vertex)} & std::uint8_t{excess_at(vertex) <= spare};
  }
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    if (-excess_at(vertex) <= spare || !is_open(vertex)) continue;
    problem.for_each_neighbour(vertex, [&](Vertex other) { useful[other] = 0; });
  }
  return useful;
}

}  // namespace sightline::lizards
