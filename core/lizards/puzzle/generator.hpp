#pragma once

// Makes lizard puzzles: nurseries with one placement, which a player can reach by deductions alone.
// A puzzle has as many lizards as row segments, and as column segments, so each of those holds
// exactly one.
//
// An easy puzzle needs one deduction: the last open cell of a segment holds its lizard. A medium
// one also needs this: a cell that sees all the open cells of a segment holds none. A hard one also
// needs a supposition: a lizard on one of a segment's two open cells leaves another segment with
// none.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/hint.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// The smallest side of a puzzle, in cells. Hard puzzles start one larger: see `smallest_side`.
inline constexpr int kSmallestPuzzle = 5;
/// The largest side of a puzzle, in cells.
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

/// The lowest difficulty whose deductions solve the task, if any does. Then it has exactly one
/// placement.
std::optional<Difficulty> difficulty_of(const Task& task);

}  // namespace sightline::lizards
