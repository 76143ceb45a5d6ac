#pragma once

// The prover that all three searches share. It tries to show that so many lizards do not fit, with
// the simplest argument first: counting, dual weights on segments or on all cliques, and last
// branch and bound. It never gives a placement.

#include <cstdint>
#include <optional>
#include <string>

#include "core/lizards/search/board/open_cells.hpp"
#include "core/lizards/search/bounds/line_weights.hpp"
#include "core/lizards/search/interface/outcome.hpp"
#include "core/lizards/search/proof/upper_bound_search.hpp"

namespace sightline::lizards {

class Prover {
 public:
  /// `lizards` is the number to add to the given ones. Counting cells and segments is done at once.
  Prover(SharedSegments segments, std::uint32_t lizards, std::uint64_t memory_limit_bytes);

  void advance(Budget& budget);

  bool refuted() const { return upper_bound_ < lizards_; }
  /// Refuted, or sure that it never will be.
  bool finished() const { return refuted() || stage_ == Stage::Done; }
  /// How many more than the lizards asked for the bound still allows. Not once refuted.
  std::uint32_t slack() const { return upper_bound_ - lizards_; }

  std::uint64_t peak_bytes() const { return peak_bytes_; }

  /// Once refuted.
  std::string reason() const;
  Cover cover() const;

 private:
  enum class Stage : std::uint8_t { Counting, Lines, Cliques, Search, Done };

  void next_stage(Budget& budget);
  std::uint64_t bytes() const;
  std::string wanted() const;

  SharedSegments segments_;
  std::uint32_t lizards_;
  std::uint64_t memory_limit_bytes_;
  Stage stage_ = Stage::Counting;
  Totals totals_;
  std::uint32_t upper_bound_;
  std::uint64_t peak_bytes_ = 0;
  std::optional<LineWeights> line_weights_;
  Subproblem whole_;
  Tightening tightening_;
  std::optional<UpperBoundSearch> bound_search_;
};

}  // namespace sightline::lizards
