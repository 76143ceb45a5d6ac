#pragma once

// Sixteen small linear programs that share one matrix, laid out so that one vector instruction
// serves them all. A lone sparse program gains nothing from vectors, since its operands are
// scattered; across programs every operand is a whole vector.

#include <cstdint>

namespace sightline::lizards {

/// One whole lizard. Weights, shares and bounds are integers, in parts of this.
inline constexpr std::int16_t kUnit = 8192;

inline constexpr int kLanes = 16;

/// The current weights and shares are added into their running means after each this many steps.
inline constexpr int kStepsPerSample = 8;

/// One number for each program.
struct alignas(32) Lanes {
  // A plain array, so that the AVX2 file shares no inline function with the rest of the program.
  std::int16_t lane[kLanes];  // NOLINT(*-avoid-c-arrays)
};

/// What the steps need to know of one vertex or one clique, besides its list of cliques or
/// vertices.
struct Term {
  std::uint32_t pairs;  ///< The length of its list, in twos. An odd list is padded with a zero.
  std::int16_t step;    ///< How far its value moves for each unit of error, in 2^15ths.
};

/// The arrays that the steps read and write. They belong to a `Relaxation`.
struct LaneTables {
  std::uint32_t vertex_count;
  std::uint32_t clique_count;
  const Term* vertex_terms;
  const Term* clique_terms;
  const std::uint32_t* cliques_of_vertices;  ///< Each list in turn, as byte offsets into `weights`.
  const std::uint32_t* vertices_of_cliques;  ///< The same, into `extrapolated`.
  const Lanes* ceilings;                     ///< 1 where a vertex is open, 0 where it is closed.
  Lanes* shares;
  Lanes* extrapolated;  ///< Each share, as it would be after the same step again.
  Lanes* weights;
  Lanes* excess;         ///< Out: by how much the weights over each vertex exceed 1, or less.
  std::int64_t* bounds;  ///< Out: for each lane, the weights plus the shortfalls of open vertices.
  /// The running means. The steps circle around the optimum, so their mean is nearer to it, and the
  /// bounds are worked out from `mean_weights`.
  Lanes* mean_shares;
  Lanes* mean_weights;
  int samples;  ///< How many samples the means are made of so far.
  /// Draws the weights towards 0: each clique's capacity counts as larger by this many 2^15ths of
  /// its own weight.
  std::int16_t decay;
};

/// Takes primal-dual steps (Chambolle and Pock, 2011): a vertex that is under-covered takes a
/// larger share, and an overfull clique a larger weight. The result is the same on every processor.
void take_steps(const LaneTables& tables, int steps);

/// What `take_steps` chooses from: 256-bit vectors, 128-bit vectors, or plain C++.
void take_steps_avx2(const LaneTables& tables, int steps);
void take_steps_baseline(const LaneTables& tables, int steps);
void take_steps_portable(const LaneTables& tables, int steps);

}  // namespace sightline::lizards
