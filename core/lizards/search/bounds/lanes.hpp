#pragma once

// Sixteen small linear programs that share one matrix, laid out so that one vector instruction
// serves them all. A lone sparse program gains nothing from vectors, since its operands are
// scattered; across programs every operand is a whole vector.

#include <cstdint>

namespace sightline::lizards {

/// Weights and shares are in fixed point, and this is 1.
inline constexpr std::int16_t kUnit = 8192;

inline constexpr int kLanes = 16;

/// Steps are taken so many at a time, and then join the means.
inline constexpr int kStepsPerSample = 8;

/// One number for each program.
struct alignas(32) Lanes {
  // A plain array, so that the AVX2 file shares no inline function with the rest of the program.
  std::int16_t lane[kLanes];  // NOLINT(*-avoid-c-arrays)
};

/// A vertex's cliques, or a clique's vertices.
struct Term {
  std::uint32_t pairs;  ///< How many, in twos; an odd list is padded with an operand that is 0.
  std::int16_t step;    ///< How far it moves for each unit of error, as a share of 2^15.
};

struct LaneTables {
  std::uint32_t vertex_count;
  std::uint32_t clique_count;
  const Term* vertex_terms;
  const Term* clique_terms;
  const std::uint32_t* cliques_of_vertices;  ///< As offsets in bytes, list after list.
  const std::uint32_t* vertices_of_cliques;
  const Lanes* ceilings;  ///< 1 where a vertex is open, 0 where it is closed.
  Lanes* shares;
  Lanes* extrapolated;  ///< Each share, as it would be after the same step again.
  Lanes* weights;
  Lanes* excess;         ///< Out: by how much the weights over each vertex exceed 1, or less.
  std::int64_t* bounds;  ///< Out: for each lane, the weights plus the shortfalls of open vertices.
  /// The steps circle around the optimum, so their mean is nearer. The bounds are by these weights.
  Lanes* mean_shares;
  Lanes* mean_weights;
  int samples;  ///< How many the means are made of so far.
  /// Each weight is drawn towards 0 as if its clique had room for so many 2^15ths of it more.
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
