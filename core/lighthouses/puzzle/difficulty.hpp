#pragma once

// How hard a lighthouse puzzle is, by the deductions that it needs. An easy one needs only a look
// at one lighthouse at a time, and a count of the ships that are left. A medium one also needs
// working out how many ships each row and column holds. A hard one also needs supposing a ship, or
// water, and following that to a contradiction.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// The marks that the deductions allowed at `difficulty` arrive at, or nothing if they find a
/// contradiction. If no square is left open, the puzzle has exactly one solution.
std::optional<Marks> deduce_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget);

bool is_solved_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget);

/// The lowest difficulty whose deductions solve the puzzle within the budget, if any does.
std::optional<Difficulty> difficulty_of(const Puzzle& puzzle, Budget budget);

}  // namespace sightline::lighthouses
