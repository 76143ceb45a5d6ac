#pragma once

// Upper bounds for sixteen variants of a subproblem at once, one in each SIMD lane. A variant
// forbids lizards on some more vertices. Each starts from the subproblem's dual weights of the
// linear relaxation, and improves them approximately; its bound is then added up in integers.

#include <array>
#include <cstdint>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/bounds/lanes.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

class Relaxation {
 public:
  /// An estimate of the bytes that the arrays of all sixteen lanes take for each vertex.
  static constexpr std::uint64_t kBytesPerVertex = 400;

  static std::uint64_t bytes_for(const Subproblem& problem) {
    return kBytesPerVertex * problem.size();
  }

  /// Makes every lane a copy of `problem`.
  void load(const Subproblem& problem, Budget& budget);

  void close(int lane, Vertex vertex) {
    ceilings_[vertex].lane[lane] = 0;
    shares_[vertex].lane[lane] = 0;
  }
  /// Puts a lizard on `vertex` by closing all that it sees. The vertex itself stays, and counts.
  void take(int lane, const Subproblem& problem, Vertex vertex);

  /// From now on, keeps the dual weight from gathering on a few cliques. If a direction has just as
  /// many segments as there are lizards, those segments would take all the weight, and every lane
  /// that is not ruled out would have the same bound. Spread weights give slightly higher bounds,
  /// but ones that tell the lanes apart.
  void spread_weights() { spreads_ = true; }

  /// Takes `steps` primal-dual steps in every lane, and then works out each lane's `bound`.
  void improve(int steps, Budget& budget);

  /// The most lizards that fit in a lane, in parts of `kUnit`, as of the last `improve`.
  std::int64_t bound(int lane) const { return bounds_[lane]; }
  bool allows(int lane, int lizards) const { return bound(lane) >= std::int64_t{lizards} * kUnit; }

  /// Copies the lane's shares and weights to the subproblem that was loaded.
  void store(int lane, Subproblem& problem) const;

  /// Reduced-cost fixing (Crowder, Johnson and Padberg, 1983): the vertices of this lane that its
  /// dual weights still allow in a placement of `lizards` lizards.
  OpenVertices fix_by_reduced_cost(int lane, const Subproblem& problem, int lizards) const;

 private:
  void index(const Subproblem& problem);

  std::vector<Term> vertex_terms_;
  std::vector<Term> clique_terms_;
  std::vector<std::uint32_t> cliques_of_vertices_;
  std::vector<std::uint32_t> vertices_of_cliques_;
  std::vector<std::uint32_t> next_slot_;
  /// The most lizards that each blossom holds. In the arrays of weights, the blossoms come after
  /// the cliques.
  std::vector<int> capacities_;
  std::vector<Lanes> ceilings_;
  std::vector<Lanes> shares_;
  std::vector<Lanes> extrapolated_;
  std::vector<Lanes> weights_;
  std::vector<Lanes> mean_shares_;
  std::vector<Lanes> mean_weights_;
  int samples_ = 0;
  bool spreads_ = false;
  std::vector<Lanes> excess_;
  std::array<std::int64_t, kLanes> bounds_{};
};

}  // namespace sightline::lizards
