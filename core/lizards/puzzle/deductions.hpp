#pragma once

// The three deductions of a lizard puzzle, one for each difficulty: see generator.hpp. They decide
// which puzzle a seed makes. Knowing more never takes a deduction away, so what they settle does
// not depend on the order in which they are made.

#include <optional>
#include <vector>

#include "core/base/hint.hpp"
#include "core/lizards/puzzle/position.hpp"

namespace sightline::lizards::deduction {

/// The open cells outside `segment` that see all of its open cells. If the segment needs a lizard,
/// none of them can have one.
Cells cells_that_see_all(const Position& position, SegmentId segment);

/// The most forced lizards that a player is asked to keep in mind, after supposing a lizard on a
/// cell.
inline constexpr int kLongestChain = 4;

/// The steps that refute a supposed lizard, as segments that each need a lizard. Each in turn is
/// left with one open cell, which forces a lizard there, until the final segment is left with none.
using Chain = std::vector<SegmentId>;

/// Supposes a lizard on `cell`, and returns the shortest chain that then ends in a contradiction,
/// if one does so within `most_forced` more lizards.
std::optional<Chain> refute(Position position, CellId cell, int most_forced);

/// The segments that need a lizard and have just two open cells. A supposition is only ever made on
/// those cells: a player knows where to look, and refuting one cell puts the lizard on the other.
SegmentSet pairs(const Position& position);

/// Makes the deductions of a difficulty, and of the easier ones, until none applies. Returns how
/// many times the easier ones ran out and those of this difficulty made progress, or nothing on a
/// contradiction.
std::optional<int> deduce(Position& position, Difficulty difficulty);

struct Deduction {
  /// Which of the three deductions it is, by the difficulty that first needs it.
  Difficulty difficulty;
  SegmentId segment;    ///< The segment, still in need of a lizard, that the deduction starts from.
  CellId supposed = 0;  ///< In a supposition: the cell that is refuted.
  Chain chain{};        ///< In a supposition: how it is refuted.
};

/// The deduction to hint at: the first of a short series of deductions that ends in placing a
/// lizard. Many cells can often be crossed out to no purpose, so the series keeps only the
/// deductions that it cannot do without, and has a supposition only if every series needs one. The
/// position must agree with some placement.
std::optional<Deduction> next_deduction(const Position& position);

}  // namespace sightline::lizards::deduction
