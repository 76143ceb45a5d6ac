#pragma once

#include <cstdint>
#include <optional>

#include "core/base/grid.hpp"

namespace sightline::lighthouses {

/// Water, a ship, or a lighthouse with its number.
class Cell {
 public:
  static constexpr int kLargestNumber = 999;

  constexpr Cell() = default;
  static constexpr Cell water() { return {}; }
  static constexpr Cell ship() { return Cell(kShip); }
  static constexpr Cell lighthouse(int number) { return Cell(number); }

  constexpr bool is_water() const { return value_ == kWater; }
  constexpr bool is_ship() const { return value_ == kShip; }
  constexpr bool is_lighthouse() const { return value_ >= 0; }
  /// How many ships a lighthouse must see.
  constexpr int number() const { return value_; }

  friend bool operator==(const Cell&, const Cell&) = default;

 private:
  static constexpr int kWater = -1;
  static constexpr int kShip = -2;

  constexpr explicit Cell(int value) : value_(static_cast<std::int16_t>(value)) {}

  std::int16_t value_ = kWater;
};

using Sea = Grid<Cell>;

/// The contest as it was set: 12 ships on 10×10 squares, lighthouses from 1 to 9, 20 entries.
inline constexpr int kUsualSide = 10;
inline constexpr int kUsualShips = 12;
inline constexpr int kLargestUsualNumber = 9;
inline constexpr std::size_t kMostUsualEntries = 20;

/// More than the largest sea has squares for.
inline constexpr int kMostShips = 1'000'000;

struct Puzzle {
  Sea sea;                                 ///< Water and lighthouses only.
  std::optional<int> ships = kUsualShips;  ///< Nothing if any number will do.
  bool lit = false;  ///< Whether every ship must share a row or column with a lighthouse.

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What a player, or a solver, has settled about a square.
enum class Mark : std::uint8_t { Open, Ship, Water };

using Marks = Grid<Mark>;

Sea with_ships(Sea sea, std::span<const Square> ships);
Sea without_ships(Sea sea);

}  // namespace sightline::lighthouses
