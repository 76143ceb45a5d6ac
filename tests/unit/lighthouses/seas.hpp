#pragma once

// Seas for tests: drawn as pictures or made at random, and solved by brute force.

#include <ostream>
#include <string_view>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/work.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/rules/judge.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/text/text_reader.hpp"

namespace sightline {

inline void PrintTo(Square square, std::ostream* out) {
  *out << to_string(square);
}

inline void PrintTo(const lighthouses::Sea& sea, std::ostream* out) {
  *out << '\n' << write_sea(sea);
}

}  // namespace sightline

namespace sightline::lighthouses {

using Fleet = std::vector<Square>;

inline Budget plenty() {
  return Budget(1'000'000'000);
}

/// A square as people number it.
inline Square at(int row, int column) {
  return {row - 1, column - 1};
}

/// Rows are separated by spaces. `.` is water, `S` a ship, and a digit a lighthouse.
inline Sea sea_of(std::string_view picture) {
  std::vector<std::string_view> rows;
  CellReader reader(picture);
  for (auto row = reader.next(); !row.empty(); row = reader.next()) rows.push_back(row);
  Sea sea(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
  for (std::size_t index = 0; index < sea.cells().size(); ++index) {
    const auto [row, column] = sea.square_at(index);
    const char symbol = rows[row].at(column);
    if (symbol == '.') continue;
    sea.cells()[index] = symbol == 'S' ? Cell::ship() : Cell::lighthouse(symbol - '0');
  }
  return sea;
}

/// Ships and lighthouses that keep every rule.
inline Sea random_answer(Random& random, int rows, int columns) {
  Sea sea(rows, columns);
  Fleet squares = sea.find_all(Cell::water());
  random.shuffle(squares);
  squares.resize(random.below(rows * columns) + 1);
  for (const Square square : squares) {
    sea[square] = random.chance(2, 3) ? Cell::ship() : Cell::lighthouse(0);
    if (!contacts(sea).empty()) sea[square] = Cell::water();
  }
  for (const Sighting& each : sightings(sea)) sea[each.lighthouse] = Cell::lighthouse(each.seen);
  return sea;
}

/// Lighthouses, and then ships that drift about until hardly another would fit.
inline Puzzle crowded_puzzle(Random& random, int side, int lighthouses) {
  Sea sea(side, side);
  Fleet squares = sea.find_all(Cell::water());
  random.shuffle(squares);
  for (int index = 0; index < lighthouses; ++index) sea[squares[index]] = Cell::lighthouse(0);
  for (int pass = 0; pass < 30; ++pass) {
    random.shuffle(squares);
    for (const Square square : squares) {
      Fleet touched = squares_around(sea, square);
      std::erase_if(touched, [&](Square each) { return sea[each].is_water(); });
      if (!sea[square].is_water() || touched.size() > 1) continue;
      if (!touched.empty() && sea[touched.front()].is_ship()) sea[touched.front()] = Cell::water();
      if (touched.empty() || sea[touched.front()].is_water()) sea[square] = Cell::ship();
    }
  }
  for (const Sighting& each : sightings(sea)) sea[each.lighthouse] = Cell::lighthouse(each.seen);
  return {without_ships(sea), count_ships(sea)};
}

/// Often solvable, and often just not.
inline Puzzle random_puzzle(Random& random, int longest_side) {
  const int rows = static_cast<int>(random.below(longest_side)) + 1;
  const int columns = static_cast<int>(random.below(longest_side - 1)) + 2;
  const Sea answer = random_answer(random, rows, columns);
  Puzzle puzzle{without_ships(answer), count_ships(answer)};
  if (random.chance(1, 4)) puzzle.ships = count_ships(answer) + static_cast<int>(random.below(3));
  if (random.chance(1, 5)) puzzle.ships.reset();
  puzzle.lit = random.chance(1, 3);
  if (random.chance(1, 5)) {
    puzzle.sea.cells()[random.below(rows * columns)] =
        Cell::lighthouse(static_cast<int>(random.below(4)));
  }
  return puzzle;
}

/// Puts every fleet that touches nothing before the judge, until `most` have passed.
inline std::vector<Fleet> brute_force(const Puzzle& puzzle, std::size_t most = 3) {
  std::vector<Fleet> solutions;
  Sea sea = puzzle.sea;
  const auto place_from = [&](const auto& self, std::size_t first, int ships) -> void {
    if (puzzle.ships.value_or(ships) == ships && verdict_of(puzzle, sea) == Verdict::Correct) {
      solutions.push_back(sea.find_all(Cell::ship()));
    }
    if (ships == puzzle.ships) return;
    for (std::size_t index = first; index < sea.cells().size() && solutions.size() < most;
         ++index) {
      bool clear = sea.cells()[index].is_water();
      for_each_around(sea, sea.square_at(index),
                      [&](Square each) { clear &= sea[each].is_water(); });
      if (!clear) continue;
      sea.cells()[index] = Cell::ship();
      self(self, index + 1, ships + 1);
      sea.cells()[index] = Cell::water();
    }
  };
  place_from(place_from, 0, 0);
  return solutions;
}

}  // namespace sightline::lighthouses
