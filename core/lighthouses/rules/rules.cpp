#include "core/lighthouses/rules/rules.hpp"

namespace sightline::lighthouses {

std::vector<Square> squares_around(const Sea& sea, Square centre) {
  std::vector<Square> squares;
  for_each_around(sea, centre, [&](Square square) { squares.push_back(square); });
  return squares;
}

std::vector<Square> forbidden_squares(const Sea& sea) {
  std::vector<Square> squares;
  for (const Square water : sea.find_all(Cell::water())) {
    bool touches = false;
    for_each_around(sea, water, [&](Square other) { touches |= !sea[other].is_water(); });
    if (touches) squares.push_back(water);
  }
  return squares;
}

int count_ships(const Sea& sea) {
  return static_cast<int>(std::ranges::count(sea.cells(), Cell::ship()));
}

std::vector<Contact> contacts(const Sea& sea) {
  std::vector<Contact> found;
  for (const Square ship : sea.find_all(Cell::ship())) {
    for_each_around(sea, ship, [&](Square other) {
      if (sea[other].is_lighthouse() || (sea[other].is_ship() && ship < other)) {
        found.push_back({ship, other});
      }
    });
  }
  return found;
}

std::vector<Sighting> sightings(const Sea& sea) {
  std::vector<int> in_row(sea.rows());
  std::vector<int> in_column(sea.columns());
  std::vector<Sighting> found;
  for (int row = 0; row < sea.rows(); ++row) {
    for (int column = 0; column < sea.columns(); ++column) {
      const Cell cell = sea[{row, column}];
      if (cell.is_lighthouse()) found.push_back({{row, column}, cell.number()});
      if (!cell.is_ship()) continue;
      ++in_row[row];
      ++in_column[column];
    }
  }
  for (Sighting& sighting : found) {
    sighting.seen = in_row[sighting.lighthouse.row] + in_column[sighting.lighthouse.column];
  }
  return found;
}

std::vector<Square> ships_seen_from(const Sea& sea, Square lighthouse) {
  std::vector<Square> ships;
  for (int row = 0; row < sea.rows(); ++row) {
    const int first = row == lighthouse.row ? 0 : lighthouse.column;
    const int last = row == lighthouse.row ? sea.columns() - 1 : lighthouse.column;
    for (int column = first; column <= last; ++column) {
      if (sea[{row, column}].is_ship()) ships.push_back({row, column});
    }
  }
  return ships;
}

std::vector<Square> unlit_squares(const Sea& sea) {
  std::vector<bool> lit_row(sea.rows());
  std::vector<bool> lit_column(sea.columns());
  for (const Sighting& each : sightings(sea)) {
    lit_row[each.lighthouse.row] = true;
    lit_column[each.lighthouse.column] = true;
  }
  std::vector<Square> squares;
  for (int row = 0; row < sea.rows(); ++row) {
    for (int column = 0; column < sea.columns(); ++column) {
      if (!lit_row[row] && !lit_column[column]) squares.push_back({row, column});
    }
  }
  return squares;
}

std::vector<Square> unlit_ships(const Sea& sea) {
  std::vector<Square> squares = unlit_squares(sea);
  std::erase_if(squares, [&](Square square) { return !sea[square].is_ship(); });
  return squares;
}

std::vector<Square> changed_lighthouses(const Sea& puzzle, const Sea& answer) {
  std::vector<Square> squares;
  for (std::size_t index = 0; index < puzzle.cells().size(); ++index) {
    const Cell set = puzzle.cells()[index];
    const Cell given = answer.cells()[index];
    if (set != given && (set.is_lighthouse() || given.is_lighthouse())) {
      squares.push_back(puzzle.square_at(index));
    }
  }
  return squares;
}

}  // namespace sightline::lighthouses
