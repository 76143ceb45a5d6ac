#pragma once

// Deductions in a player's words.

#include <string>

#include "core/lizards/puzzle/deductions.hpp"
#include "core/lizards/puzzle/hint.hpp"

namespace sightline::lizards::deduction {

PuzzleHint explain(const Position& position, const Deduction& deduction);

/// Says why each segment of the rows, of the columns or of both needs a lizard, if they have just
/// `lizards` segments. Otherwise empty.
std::string explain_full_axes(const Layout& layout, int lizards);

/// A segment's name in a hint, such as "row 3" or "the stretch left of the tree at (3,5)".
std::string name_of_segment(const Layout& layout, SegmentId segment);

}  // namespace sightline::lizards::deduction
