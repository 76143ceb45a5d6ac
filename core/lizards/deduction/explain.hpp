#pragma once

// Deductions in a player's words.

#include <string>

#include "core/lizards/deduction/plan.hpp"
#include "core/lizards/puzzle_hint.hpp"

namespace sightline::lizards::deduction {

PuzzleHint explain(const Position& position, const Deduction& deduction);

/// Why each stretch of these axes needs a lizard, if there are as many of them as `lizards`.
std::string explain_full_axes(const Layout& layout, int lizards);

/// "row 3", or "the stretch left of the tree at (3,5)".
std::string name_of_stretch(const Layout& layout, Stretch stretch);

}  // namespace sightline::lizards::deduction
