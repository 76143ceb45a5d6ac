#pragma once

// Makes lighthouse puzzles.

#include <cstdint>
#include <optional>
#include <string>

#include "core/lighthouses/puzzle/difficulty.hpp"

namespace sightline::lighthouses {

using sightline::Difficulty;

struct Request {
  int rows = kUsualSide;
  int columns = kUsualSide;
  int ships = kUsualShips;
  std::uint64_t seed = 1;
  /// If none is given, medium is tried first, then easy, and then hard.
  std::optional<Difficulty> difficulty = std::nullopt;
  bool lit = false;  ///< Whether every ship must share a row or column with a lighthouse.
  /// Whether the puzzle leaves its number of ships unstated, as published puzzles do.
  bool any_ships = false;
};

struct Generated {
  std::optional<Puzzle> puzzle;
  Difficulty difficulty = Difficulty::Medium;
  std::string refusal;  ///< Why there is no puzzle, and what to change.
};

/// A puzzle with exactly one solution, and lighthouses from 1 to 9. The same request always gives
/// the same result. It gives up after a fixed amount of work, a few seconds' worth.
Generated generate(const Request& request);

}  // namespace sightline::lighthouses
