#pragma once

// The values of the lighthouse task: a sea, a puzzle on it, and a contestant's entry.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/base/grid.hpp"
#include "core/base/hint.hpp"

namespace sightline::lighthouses {

/// Water, a ship, or a lighthouse with its number.
class Cell {
 public:
  static constexpr int kLargestNumber = 999;

  constexpr Cell() = default;
  static constexpr Cell water() { return {}; }
  static constexpr Cell ship() { return Cell(kShipValue); }
  static constexpr Cell lighthouse(int number) { return Cell(number); }

  constexpr bool is_water() const { return value_ == kWaterValue; }
  constexpr bool is_ship() const { return value_ == kShipValue; }
  constexpr bool is_lighthouse() const { return value_ >= 0; }
  /// How many ships a lighthouse must see.
  constexpr int number() const { return value_; }

  friend bool operator==(const Cell&, const Cell&) = default;

 private:
  static constexpr int kWaterValue = -1;
  static constexpr int kShipValue = -2;

  constexpr explicit Cell(int value) : value_(static_cast<std::int16_t>(value)) {}

  std::int16_t value_ = kWaterValue;
};

using Sea = Grid<Cell>;

// The sizes in the exam that first set this task. Files may go beyond them.
inline constexpr int kUsualSide = 10;          ///< The rows, and the columns, of the exam's sea.
inline constexpr int kUsualShips = 12;         ///< The ships in a solution of the exam's puzzle.
inline constexpr int kLargestUsualNumber = 9;  ///< The largest number on a lighthouse.
/// The most entries that the exam's weekly contest has. A solution.txt with more gets a warning.
inline constexpr std::size_t kMostUsualEntries = 20;

/// A number of ships that stands for "no limit": more than the largest sea has cells for.
inline constexpr int kMostShips = 1'000'000;

struct Puzzle {
  Sea sea;  ///< Water and lighthouses only.
  /// How many ships a solution has. Nothing if any number will do.
  std::optional<int> ships = kUsualShips;
  bool lit = false;  ///< Whether every ship must share a row or column with a lighthouse.

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What a player, or a solver, has decided about each cell of a sea.
using Marks = Grid<CellMark>;
inline constexpr CellMark kShip = CellMark::Piece;
inline constexpr CellMark kWater = CellMark::Cross;

Sea with_ships(Sea sea, std::span<const Square> ships);
Sea without_ships(Sea sea);

/// Why an entry's grid could not be read.
struct Damage {
  Diagnostic cause;
  std::vector<Square> squares;  ///< The cell that could not be read, if one is the cause.
  /// The grid's rows as the file has them, so that the entry can be written out again unchanged.
  std::string rows;
};

/// What a grid with no name above it is called.
inline constexpr std::string_view kNoName = "(no name)";

/// One contestant's answer. Names need not differ.
struct Entry {
  std::string name;
  Sea sea;  ///< The entry's grid. It is empty if `damage` is set.
  std::optional<Damage> damage = std::nullopt;
  std::size_t line = 0;  ///< The line of its file on which the entry starts, counted from 1.
};

}  // namespace sightline::lighthouses
