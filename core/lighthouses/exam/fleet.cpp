#include "core/lighthouses/exam/fleet.hpp"

#include <cstdlib>
#include <utility>

#include "core/lighthouses/rules/rules.hpp"

namespace sightline::lighthouses {
namespace {

/// How many random squares are tried for one ship before the sea is taken to be full.
constexpr int kSquaresTried = 100;
/// How many moves the local search makes before it gives up.
constexpr int kFleetMoves = 1500;
/// One move in this many is kept even if it makes the lighthouses' counts worse.
constexpr std::uint32_t kMovesPerSetback = 40;

/// A random square of water that touches nothing.
std::optional<Square> open_water(const Sea& sea, Random& random) {
  for (int tried = 0; tried < kSquaresTried; ++tried) {
    const Square square = sea.square_at(random.below(sea.rows() * sea.columns()));
    bool open = sea[square].is_water();
    if (open) for_each_around(sea, square, [&](Square each) { open &= sea[each].is_water(); });
    if (open) return square;
  }
  return std::nullopt;
}

/// Adds ships to `board`, and their squares to `fleet`, until there are `ships`.
bool add_ships(Sea& board, std::vector<Square>& fleet, int ships, Random& random) {
  while (std::cmp_less(fleet.size(), ships)) {
    const std::optional<Square> square = open_water(board, random);
    if (!square) return false;
    board[*square] = Cell::ship();
    fleet.push_back(*square);
  }
  return true;
}

/// By how many ships the lighthouses' counts are out, in all.
int total_miscount(std::span<const Sighting> lighthouses, std::span<const Square> fleet) {
  int total = 0;
  for (const Sighting& each : lighthouses) {
    int seen = 0;
    for (const Square ship : fleet) {
      seen += static_cast<int>(ship.row == each.lighthouse.row) +
              static_cast<int>(ship.column == each.lighthouse.column);
    }
    total += std::abs(seen - each.wanted);
  }
  return total;
}

}  // namespace

std::optional<Sea> scatter_ships(const Sea& sea, std::vector<Square> fleet, int ships,
                                 Random& random) {
  Sea board = with_ships(sea, fleet);
  if (!add_ships(board, fleet, ships, random)) return std::nullopt;
  return board;
}

std::optional<Sea> complete_fleet(const Sea& sea, std::vector<Square> fleet, int ships,
                                  Random& random) {
  const auto fixed = static_cast<std::uint32_t>(fleet.size());
  Sea board = with_ships(sea, fleet);
  if (!add_ships(board, fleet, ships, random)) return std::nullopt;
  const std::vector<Sighting> lighthouses = sightings(sea);
  int miscount = total_miscount(lighthouses, fleet);
  for (int move = 0; move < kFleetMoves && miscount > 0; ++move) {
    Square& ship = fleet[fixed + random.below(ships - fixed)];
    const Square from = ship;
    board[from] = Cell::water();
    ship = open_water(board, random).value_or(from);
    const int after = total_miscount(lighthouses, fleet);
    if (after <= miscount || random.chance(1, kMovesPerSetback)) {
      miscount = after;
    } else {
      ship = from;
    }
    board[ship] = Cell::ship();
  }
  if (miscount > 0) return std::nullopt;
  return board;
}

}  // namespace sightline::lighthouses
