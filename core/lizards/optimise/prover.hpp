#pragma once

// The prover that the three searches, counting and the proof writer share. It tries to show that a
// number of lizards do not fit, with a ladder of upper bounds, from the cheapest to the strongest.
// It never gives a placement.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/bounds/line_weights.hpp"
#include "core/lizards/optimise/upper_bound_search.hpp"

namespace sightline::lizards {

/// "3 lizards" for a reason, or "3 more lizards" if some are given.
std::string lizards_to_add(std::uint32_t wanted, std::uint32_t given);

class Prover {
 public:
  /// The bounds, in the order in which they are tried.
  enum class Bound : std::uint8_t {
    Counting,  ///< The number of segments with an open cell, in the direction that has fewest.
    Segments,  ///< On a large nursery: dual weights on its segments.
    Cliques,   ///< On a small nursery: dual weights on all its cliques.
    /// The domination rule, and then cuts and branch and bound on each connected component.
    Parts,
  };
  using Aim = UpperBoundSearch::Aim;

  /// `lizards` is the number to add to the given ones. The counting bound is worked out at once.
  Prover(SharedSegments segments, std::uint32_t lizards, std::uint64_t memory_limit_bytes,
         Aim aim = Aim::Maximum);

  /// Ends as Impossible if the lizards do not fit, and as Unknown if it cannot show that.
  work::Status advance(Budget& budget);
  work::Status status() const;

  /// At most this many lizards can be added, as far as it has shown.
  std::uint32_t upper_bound() const { return upper_bound_; }
  /// The open cells, before any lizard is added.
  const Totals& totals() const { return totals_; }
  std::uint64_t peak_bytes() const { return peak_bytes_; }
  /// Once the status is Impossible: why, in a sentence without its full stop.
  std::string reason() const;

  // What a proof writer needs.

  /// The kind of bound that was tried most recently.
  Bound bound() const { return bound_; }
  /// The segments' dual weights. Null unless `bound()` is `Segments`, and there was memory for
  /// them.
  const LineWeights* line_weights() const { return line_weights_ ? &*line_weights_ : nullptr; }
  /// The branch and bound over the connected components. Null unless `bound()` is `Parts`.
  UpperBoundSearch* parts_search() { return parts_search_ ? &*parts_search_ : nullptr; }
  /// Gives the prover a placement that is known already, so that branch and bound need not find it.
  void set_incumbent(std::vector<Square> lizards) { incumbent_ = std::move(lizards); }

 private:
  void try_next_bound(Budget& budget);
  bool can_list_cells() const;
  std::uint64_t bytes() const;

  SharedSegments segments_;
  std::uint32_t lizards_;
  std::uint64_t memory_limit_bytes_;
  Aim aim_;
  Totals totals_;
  Bound bound_ = Bound::Counting;
  bool has_tried_all_ = false;
  std::uint32_t upper_bound_;
  std::uint64_t peak_bytes_ = 0;

  std::optional<LineWeights> line_weights_;
  Subproblem whole_;
  Tightening tightening_;
  std::optional<UpperBoundSearch> parts_search_;
  std::vector<Square> incumbent_;
};

}  // namespace sightline::lizards
