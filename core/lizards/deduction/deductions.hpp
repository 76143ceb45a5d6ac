#pragma once

// The three deductions. They define the difficulties, and with them which puzzle a seed makes.
// None is lost by knowing more, so what they settle does not depend on the order they are made in.

#include <optional>
#include <vector>

#include "core/lizards/deduction/position.hpp"
#include "core/lizards/puzzle.hpp"

namespace sightline::lizards::deduction {

/// The open cells, outside a needy stretch, that see all of its open cells.
Cells cells_that_see_all(const Position& position, Stretch stretch);

/// The most lizards that a player is asked to keep in mind after the supposed one.
inline constexpr int kLongestChain = 4;

/// Needy stretches that a supposition leaves with one open cell each, in turn, and last the one
/// that it leaves with none.
using Chain = std::vector<Stretch>;

/// The shortest chain from a lizard on `cell`, if one forces at most `most_forced` more.
std::optional<Chain> refute(Position position, CellId cell, int most_forced);

/// The needy stretches with two open cells. Only those cells are ever supposed to hold a lizard: a
/// player knows where to look, and a refutation places a lizard at once.
SmallSet pairs(const Position& position);

/// Makes the deductions of a difficulty, and of those below it, until none applies. Gives the
/// number of times that the easier ones ran out and its own went on, or nothing on a contradiction.
std::optional<int> deduce(Position& position, Difficulty difficulty);

}  // namespace sightline::lizards::deduction
