#include "core/lizards/search/bounds/relaxation.hpp"

#include <algorithm>
#include <cassert>

#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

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
  budget.spend(50 + (2 * std::ssize(problem.members)));
  index(problem);
  // The extra entries are the zeros that pad the lists.
  ceilings_.assign(problem.size(), in_every_lane(kUnit));
  shares_.resize(problem.size());
  excess_.resize(problem.size());
  extrapolated_.resize(problem.size() + 1);
  extrapolated_.back() = {};
  weights_.resize(problem.cliques.size() + 1);
  weights_.back() = {};
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    shares_[vertex] = in_every_lane(problem.vertices[vertex].share);
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    weights_[clique] = in_every_lane(problem.cliques[clique].weight);
  }
}

void Relaxation::index(const Subproblem& problem) {
  next_slot_.assign(problem.size(), 0);
  for (const Vertex vertex : problem.members) ++next_slot_[vertex];
  vertex_terms_.resize(problem.size());
  std::uint32_t slots = 0;
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    vertex_terms_[vertex] = term_of(next_slot_[vertex], kSharePace);
    next_slot_[vertex] = slots;
    slots += 2 * vertex_terms_[vertex].pairs;
  }
  cliques_of_vertices_.assign(slots, offset_of(problem.cliques.size()));

  clique_terms_.resize(problem.cliques.size());
  vertices_of_cliques_.assign(problem.members.size() + problem.cliques.size(),
                              offset_of(problem.size()));
  slots = 0;
  for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
    const auto members = problem.members_of(clique);
    clique_terms_[clique] = term_of(static_cast<std::uint32_t>(members.size()), kWeightPace);
    for (const Vertex vertex : members) {
      vertices_of_cliques_[slots++] = offset_of(vertex);
      cliques_of_vertices_[next_slot_[vertex]++] = offset_of(clique);
    }
    slots += slots % 2;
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
       extrapolated_.data(), weights_.data(), excess_.data(), bounds_.data()},
      steps);
}

void Relaxation::store(int lane, Subproblem& problem) const {
  assert(problem.size() == shares_.size() && problem.cliques.size() + 1 == weights_.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    problem.vertices[vertex].share = shares_[vertex].lane[lane];
  }
  for (std::size_t clique = 0; clique < problem.cliques.size(); ++clique) {
    problem.cliques[clique].weight = weights_[clique].lane[lane];
    assert(problem.cliques[clique].weight >= 0 && "a negative weight would make the bound false");
  }
}

// A placement falls short of the bound by at least the excess of each vertex that it uses, and by
// the shortfall of each that it does not. Either may be more than there is to spare.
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
