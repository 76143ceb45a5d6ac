#pragma once

// The three deductions of a lizard puzzle, one for each difficulty: see generator.hpp. They decide
// which puzzle a seed makes. Knowing more never takes a deduction away, so what they settle does
// not depend on the order in which they are made.

#include <optional>
#include <vector>

#include "core/base/hint.hpp"
#include "core/lizards/puzzle/position.hpp"

namespace sightline::lizards::deduction {

/// The open cells, outside an unfilled segment, that see all of its open cells.
Cells cells_that_see_all(const Position& position, SegmentId segment);

/// The most lizards that a player is asked to keep in mind after the supposed one.
inline constexpr int kLongestChain = 4;

/// Unfilled segments that a supposition leaves with one open cell each, in turn, and last the one
/// that it leaves with none.
using Chain = std::vector<SegmentId>;

/// Supposes a lizard on `cell`, and returns the shortest chain that then ends in a contradiction,
/// if one does so within `most_forced` more lizards.
std::optional<Chain> refute(Position position, CellId cell, int most_forced);

/// The unfilled segments with two open cells. Only those cells are ever supposed to hold a lizard:
/// a player knows where to look, and a refutation places a lizard at once.
SegmentSet pairs(const Position& position);

/// Makes the deductions of a difficulty, and of the easier ones, until none applies. Returns how
/// many times the easier ones ran out and those of this difficulty made progress, or nothing on a
/// contradiction.
std::optional<int> deduce(Position& position, Difficulty difficulty);

struct Deduction {
  Difficulty difficulty;  ///< Which of the three deductions it is.
  SegmentId segment;      ///< The unfilled segment that it starts from.
  CellId supposed = 0;    ///< In a supposition: the cell that is refuted.
  Chain chain{};          ///< In a supposition: how it is refuted.
};

/// The first deduction on a short way to the next lizard. Many cells can often be crossed out to no
/// purpose, so a way keeps only the deductions that it cannot do without, and has a supposition
/// only if every way needs one. The position must agree with some placement.
std::optional<Deduction> next_deduction(const Position& position);

}  // namespace sightline::lizards::deduction
