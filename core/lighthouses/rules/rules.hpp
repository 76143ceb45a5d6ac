#pragma once

// The rules of the game, as facts about a sea. judge.hpp turns them into verdicts and words.

#include <algorithm>
#include <vector>

#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// Visits the squares of the board that touch `centre`, diagonally too, in reading order.
template <typename AnyCell, typename Visit>
void for_each_around(const Grid<AnyCell>& board, Square centre, const Visit& visit) {
  const int last_row = std::min(centre.row + 1, board.rows() - 1);
  const int last_column = std::min(centre.column + 1, board.columns() - 1);
  for (int row = std::max(centre.row - 1, 0); row <= last_row; ++row) {
    for (int column = std::max(centre.column - 1, 0); column <= last_column; ++column) {
      if (Square{row, column} != centre) visit(Square{row, column});
    }
  }
}

/// The squares that touch `centre`. A ship or lighthouse at `centre` allows no ship on them.
std::vector<Square> squares_around(const Sea& sea, Square centre);

/// The water that touches a ship or a lighthouse.
std::vector<Square> forbidden_squares(const Sea& sea);

constexpr bool is_difficult_lighthouse(int number) {
  return number > 3;
}

int count_ships(const Sea& sea);

/// A ship, and a ship or lighthouse that it touches.
struct Contact {
  Square ship;
  Square other;
};

/// Every ship that touches a ship or a lighthouse, with what it touches. Each pair is given once.
std::vector<Contact> contacts(const Sea& sea);

/// The ships that a lighthouse's number asks for, and how many it sees. It sees its whole row and
/// column, past ships and other lighthouses.
struct Sighting {
  Square lighthouse;
  int wanted = 0;
  int seen = 0;
};

/// How many ships each lighthouse wants and sees, in reading order.
std::vector<Sighting> sightings(const Sea& sea);

std::vector<Square> ships_seen_from(const Sea& sea, Square lighthouse);

/// The squares that share no row or column with a lighthouse, in reading order.
std::vector<Square> unlit_squares(const Sea& sea);

std::vector<Square> unlit_ships(const Sea& sea);

/// The squares at which one sea has a lighthouse that the other lacks or numbers differently. The
/// seas must be of one size.
std::vector<Square> changed_lighthouses(const Sea& puzzle, const Sea& answer);

}  // namespace sightline::lighthouses
