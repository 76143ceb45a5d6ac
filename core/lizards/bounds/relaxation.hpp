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
    ceilings_[place_of_[vertex]].lane[lane] = 0;
    shares_[place_of_[vertex]].lane[lane] = 0;
  }
  /// Puts a lizard on `vertex` by closing all that it sees. The vertex itself stays, and counts.
  void take(int lane, const Subproblem& problem, Vertex vertex);

  /// Takes `steps` steps in every lane, and then works out each lane's `bound`.
  void improve(int steps, Budget& budget);

  /// The most lizards that fit in a lane, in parts of `kUnit`, as of the last `improve`.
  std::int64_t bound(int lane) const { return bounds_[lane]; }
  bool allows(int lane, int lizards) const { return bound(lane) >= std::int64_t{lizards} * kUnit; }

  /// For each lane, the sum of its squared weights, in parts of `kUnit`. It is largest when a few
  /// cliques have all the weight.
  std::array<std::uint32_t, kLanes> concentrations() const;

  /// Copies the lane's shares and weights to the subproblem that was loaded.
  void store(int lane, Subproblem& problem) const;

  /// Reduced-cost fixing (Crowder, Johnson and Padberg, 1983): the vertices of this lane that its
  /// dual weights still allow in a placement of `lizards` lizards.
  OpenVertices fix_by_reduced_cost(int lane, const Subproblem& problem, int lizards) const;

 private:
  void index(const Subproblem& problem);

  std::vector<Batch> batches_;
  std::vector<std::uint32_t> place_of_;  ///< Each vertex's index in the arrays of `LaneTables`.
  std::vector<std::uint32_t> cliques_of_vertices_;
  // Only `index` uses these two. They are kept to save allocating them at every node.
  std::vector<std::uint32_t> cliques_at_;
  std::vector<std::uint32_t> next_slot_;
  /// The most lizards that each blossom holds. In the arrays of weights, the blossoms come after
  /// the cliques.
  std::vector<int> capacities_;
  std::vector<Lanes> ceilings_;
  std::vector<Lanes> shares_;
  std::vector<Lanes> pressures_;
  std::vector<Lanes> weights_;
  std::vector<Lanes> mean_shares_;
  std::vector<Lanes> mean_weights_;
  int samples_ = 0;
  bool has_long_cliques_ = false;
  std::vector<Lanes> excess_;
  std::array<std::int64_t, kLanes> bounds_{};
};

}  // namespace sightline::lizards
