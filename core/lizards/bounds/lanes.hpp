#pragma once

// Sixteen small linear programs that share one matrix, laid out so that one vector instruction
// serves them all. A lone sparse program gains nothing from vectors, since its operands are
// scattered; across programs every operand is a whole vector.

#include <cstdint>

namespace sightline::lizards {

/// One whole lizard. Weights, shares and bounds are integers, in parts of this.
inline constexpr std::int16_t kUnit = 8192;

/// One whole lizard, as a share in the lanes. Shares are added to weights there, so this sets how
/// fast an overfull clique gains weight. It was tuned on nurseries from 20x20 to 30x30.
inline constexpr std::int16_t kLaneShare = 720;

/// The number of linear programs that are solved side by side.
inline constexpr int kLanes = 16;

/// The current weights and shares are added into their running means once in this many steps.
inline constexpr int kStepsPerSample = 4;

/// One number for each of the sixteen linear programs that are solved side by side.
struct alignas(32) Lanes {
  // A plain array, so that the AVX2 file shares no inline function with the rest of the program.
  std::int16_t lane[kLanes];  // NOLINT(*-avoid-c-arrays)
};

/// Vertices that lie in equally many cliques. Their loops then have one length, which the processor
/// can predict, and they have one step size.
struct Batch {
  std::uint32_t cliques_each;
  /// How far a share moves for each unit by which its vertex is under-covered, in 2^15ths.
  std::int16_t step;
  std::uint32_t vertices = 0;
  std::uint32_t first_vertex = 0;
  std::uint32_t first_slot = 0;  ///< Where its lists start in `LaneTables::cliques_of_vertices`.
};

/// The arrays that `take_steps` reads and writes. They belong to a `Relaxation`, and have the
/// vertices in the order of `batches`. Shares here are in parts of `kLaneShare`.
struct LaneTables {
  std::uint32_t vertex_count;
  std::uint32_t clique_count;
  std::uint32_t batch_count;
  const Batch* batches;
  /// The cliques of each vertex, one list after another, as byte offsets into an array of cliques.
  const std::uint32_t* cliques_of_vertices;
  /// For each vertex: `kUnit` where it is open, and 0 where it is closed.
  const Lanes* ceilings;
  Lanes* shares;
  Lanes* weights;
  /// For each clique: its weight, plus the shares of its vertices, less what it can hold. Where
  /// this is positive, it is the weight that the clique is about to take. The shares are left out
  /// until the first step.
  Lanes* pressures;
  /// Output, for each vertex: the sum of the mean weights of its cliques, minus `kUnit`. A negative
  /// value is a shortfall: the cliques do not cover the vertex in full.
  Lanes* excess;
  /// Output, for each lane: an upper bound on its lizards, in parts of `kUnit`. It is the sum of
  /// the mean weights and of the shortfalls of the open vertices.
  std::int64_t* bounds;
  /// The running means of `shares` and of the weights. The steps circle around the optimum, so
  /// their mean is nearer to it, and the bounds are worked out from `mean_weights`.
  Lanes* mean_shares;
  Lanes* mean_weights;
  int samples;  ///< How many values have gone into `mean_shares` and `mean_weights` so far.
  /// Whether the passes over the vertices go forwards and backwards in turn, and the weights move
  /// only after both (symmetric Gauss-Seidel: Li, Sun and Toh, 2016). Passes that all go forwards
  /// are quicker, but on long segments they can swing for ever.
  bool is_symmetric;
};

/// Takes steps of the augmented Lagrangian method (Hestenes, 1969; Powell, 1969), with one pass of
/// coordinate descent for each. The vertices in turn take a larger share if they are under-covered,
/// and a smaller if over-covered, and each sees at once what those before it did. Then every
/// overfull clique takes a larger weight. The result is the same on every processor.
void take_steps(const LaneTables& tables, int steps);

/// The versions that `take_steps` chooses from: for 256-bit vectors, for 128-bit vectors, and in
/// plain C++.
void take_steps_avx2(const LaneTables& tables, int steps);
void take_steps_baseline(const LaneTables& tables, int steps);
void take_steps_portable(const LaneTables& tables, int steps);

}  // namespace sightline::lizards
