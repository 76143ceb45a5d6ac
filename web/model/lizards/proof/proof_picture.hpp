#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {
struct ProofCase;
}

namespace sightline::web::lizards_page {

/// As much of a proof as is on the board.
struct ProofPicture {
  /// The cells on which the proof splits into cases, in reading order. Empty while a case is shown.
  std::vector<Square> forks;
  /// The case that is drawn, if any.
  std::shared_ptr<const lizards::ProofCase> shown;
  /// How many of the case's groups of cells have been counted so far.
  std::size_t groups = 0;
  /// For each cell, what the counted groups give it: the number of its group, from 1, if every
  /// group weighs 1, and otherwise the sum of the weights of its groups.
  Grid<std::uint32_t> counted;
  /// Whether the student is inside the case. Then the lizards that the case supposes are drawn in
  /// place of those on the board.
  bool walking = false;
  /// Whether the text is about the last group that was counted, which is then highlighted.
  bool stepping = false;

  bool empty() const { return forks.empty() && !shown; }
  /// What to draw on a cell on which the board has `held`.
  lizards::Cell in_place_of(lizards::Cell held, Square cell) const;
};

}  // namespace sightline::web::lizards_page
