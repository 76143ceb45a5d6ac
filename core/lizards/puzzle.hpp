#pragma once

// Nurseries with one placement, which a player can reach by deductions alone.
//
// Trees cut each row and column into stretches, and a stretch holds at most one lizard. In a puzzle
// there are as many lizards as row stretches, and as column stretches, so each holds exactly one.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// The hardest kind of deduction that a puzzle needs.
enum class Difficulty : std::uint8_t {
  Easy,    ///< The last open cell of a stretch holds its lizard.
  Medium,  ///< Also: a cell that sees all the open cells of a stretch holds none.
  Hard,    ///< Also: trying one of a stretch's two open cells leaves another stretch with none.
};

inline constexpr std::array kDifficulties = {Difficulty::Easy, Difficulty::Medium,
                                             Difficulty::Hard};

std::string_view name_of(Difficulty difficulty);

inline constexpr int kSmallestPuzzle = 5;
inline constexpr int kLargestPuzzle = 12;

/// The side of the smallest puzzle that is made at a difficulty.
int smallest_side(Difficulty difficulty);

struct PuzzleRequest {
  int side = 7;
  Difficulty difficulty = Difficulty::Easy;
  std::uint64_t seed = 1;
};

struct Puzzle {
  Task task;
  Nursery solution;
};

/// A request gives the same puzzle on every machine. Nothing if its side is not from
/// `smallest_side` to `kLargestPuzzle`.
std::optional<Puzzle> make_puzzle(const PuzzleRequest& request);

/// The lowest whose deductions solve the task, if any does. Then it has exactly one placement.
std::optional<Difficulty> difficulty_of(const Task& task);

}  // namespace sightline::lizards
