#pragma once

// Sixteen small linear programs that share one matrix, laid out so that one vector instruction
// serves them all. A lone sparse program gains nothing from vectors, since its operands are
// scattered; across programs every operand is a whole vector.

#include <cstdint>

namespace sightline::lizards {

/// One whole lizard. Weights, shares and bounds are integers, in parts of this.
inline constexpr std::int16_t kUnit = 8192;

/// The number of linear programs that are solved side by side.
inline constexpr int kLanes = 16;

/// The current weights and shares are added into their running means once in this many steps.
inline constexpr int kStepsPerSample = 8;

/// One number for each of the sixteen linear programs that are solved side by side.
struct alignas(32) Lanes {
  // A plain array, so that the AVX2 file shares no inline function with the rest of the program.
  std::int16_t lane[kLanes];  // NOLINT(*-avoid-c-arrays)
};

/// The list length and step size of one vertex, which has a list of its cliques, or of one clique,
/// which has a list of its vertices.
struct Term {
  /// Half the length of the list. A list of odd length is padded with an entry that adds 0.
  std::uint32_t pairs;
  /// The step size, in 2^15ths: how far the share or weight moves for each unit by which its
  /// constraint is off.
  std::int16_t step;
};

/// The arrays that `take_steps` reads and writes. They belong to a `Relaxation`.
struct LaneTables {
  std::uint32_t vertex_count;
  std::uint32_t clique_count;
  const Term* vertex_terms;
  const Term* clique_terms;
  /// The cliques of each vertex, one list after another, as byte offsets into `weights`.
  const std::uint32_t* cliques_of_vertices;
  /// The vertices of each clique, one list after another, as byte offsets into `extrapolated`.
  const std::uint32_t* vertices_of_cliques;
  /// The largest share that each vertex may take: `kUnit` where it is open, 0 where it is closed.
  const Lanes* ceilings;
  Lanes* shares;
  /// Each vertex's share of a lizard, plus its latest change once more. The weights are updated
  /// from these.
  Lanes* extrapolated;
  Lanes* weights;
  /// Output, for each vertex: the sum of the mean weights of its cliques, minus `kUnit`. A negative
  /// value is a shortfall: the cliques do not cover the vertex in full.
  Lanes* excess;
  /// Output, for each lane: an upper bound on its lizards, in parts of `kUnit`. It is the sum of
  /// the mean weights and of the shortfalls of the open vertices.
  std::int64_t* bounds;
  /// The running means of `shares` and of `weights`. The steps circle around the optimum, so their
  /// mean is nearer to it, and the bounds are worked out from `mean_weights`.
  Lanes* mean_shares;
  Lanes* mean_weights;
  int samples;  ///< How many values have gone into `mean_shares` and `mean_weights` so far.
  /// Draws the weights towards 0: each clique's capacity counts as larger by this many 2^15ths of
  /// its own weight.
  std::int16_t decay;
};

/// Takes primal-dual steps (Chambolle and Pock, 2011): a vertex that is under-covered takes a
/// larger share, and an overfull clique a larger weight. The result is the same on every processor.
void take_steps(const LaneTables& tables, int steps);

/// The versions that `take_steps` chooses from: for 256-bit vectors, for 128-bit vectors, and in
/// plain C++.
void take_steps_avx2(const LaneTables& tables, int steps);
void take_steps_baseline(const LaneTables& tables, int steps);
void take_steps_portable(const LaneTables& tables, int steps);

}  // namespace sightline::lizards
