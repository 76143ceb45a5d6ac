#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/sea.hpp"

namespace sightline::lighthouses {

/// Defined by the deductions that a puzzle needs.
enum class Difficulty : std::uint8_t {
  Easy,    ///< Looking at one lighthouse at a time, and counting the ships left.
  Medium,  ///< Also working out how many ships each row and column holds.
  Hard,    ///< Also supposing a ship, or water, and following it to a contradiction.
};

inline constexpr std::array kDifficulties = {Difficulty::Easy, Difficulty::Medium,
                                             Difficulty::Hard};

std::string_view name_of(Difficulty difficulty);

/// What the deductions of a difficulty can settle, or nothing if they find a contradiction. If no
/// square is left open, the puzzle has exactly one solution.
std::optional<Marks> deduce_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget);

bool is_solved_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget);

/// The lowest that solves the puzzle within the budget, if any does.
std::optional<Difficulty> difficulty_of(const Puzzle& puzzle, Budget budget);

}  // namespace sightline::lighthouses
