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

/// The part of a proof of impossibility that is drawn on the board.
struct ProofPicture {
  /// The cells on which the proof splits into cases, in reading order. Empty while a case is shown.
  std::vector<Square> forks;
  /// The case of the proof that is drawn, if any.
  std::shared_ptr<const lizards::ProofCase> shown;
  /// How many groups of the case `shown` have been counted so far. A group is a set of cells with a
  /// limit on the lizards that it can hold.
  std::size_t groups = 0;
  /// For each cell, the number (from 1) of the counted group of cells that covers it. If the groups
  /// have fractional weights, it is the sum of the weights that cover the cell.
  Grid<std::uint32_t> counted;
  /// Whether the student is stepping through one case of the proof. Then the lizards that the case
  /// supposes are drawn in place of those on the board.
  bool walking = false;
  /// Whether the text is about the group of cells that was counted last, which is then highlighted.
  bool stepping = false;

  bool empty() const { return forks.empty() && !shown; }
  /// What to draw on `cell`, which on the real board holds `held`. Inside a case of the proof, it
  /// is what the case supposes.
  lizards::Cell in_place_of(lizards::Cell held, Square cell) const;
};

}  // namespace sightline::web::lizards_page
