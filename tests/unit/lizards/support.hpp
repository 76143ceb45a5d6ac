#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/run/driver.hpp"

namespace sightline::lizards::search_test {

inline constexpr std::array kAlgorithms{Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing};

/// `#` is a tree and `L` a lizard.
inline Nursery drawn(const std::vector<std::string>& rows) {
  const int side = static_cast<int>(rows.size());
  Nursery nursery(side, side);
  for (int row = 0; row < side; ++row) {
    std::ranges::transform(rows[row], nursery.row(row).begin(), [](char mark) {
      if (mark == '#') return Cell::Tree;
      return mark == 'L' ? Cell::Lizard : Cell::Empty;
    });
  }
  return nursery;
}

inline std::string drawing_of(const Nursery& nursery) {
  std::string drawing;
  for (int row = 0; row < nursery.rows(); ++row) {
    drawing += '\n';
    for (const Cell cell : nursery.row(row)) drawing += ".L#"[static_cast<int>(cell)];
  }
  return drawing;
}

inline Nursery wooded(int side, std::uint32_t percent, std::uint64_t seed) {
  Nursery nursery(side, side);
  Random random(seed);
  for (Cell& cell : nursery.cells()) cell = random.chance(percent, 100) ? Cell::Tree : Cell::Empty;
  return nursery;
}

/// Straight from the task's words, with none of the product's code.
inline bool can_see(const Nursery& nursery, Square from, Square to) {
  const int down = to.row - from.row;
  const int across = to.column - from.column;
  if (down != 0 && across != 0 && std::abs(down) != std::abs(across)) return false;
  const int steps = std::max(std::abs(down), std::abs(across));
  for (int step = 1; step < steps; ++step) {
    const Square between{from.row + (down / steps * step), from.column + (across / steps * step)};
    if (nursery[between] == Cell::Tree) return false;
  }
  return true;
}

/// How many ways there are to add each number of lizards on `cells`, up to the most that fit.
inline std::vector<std::uint64_t> brute_force(const Nursery& nursery,
                                              const std::vector<Square>& cells) {
  std::vector<std::uint64_t> ways;
  const std::function<void(const std::vector<Square>&, std::size_t)> extend =
      [&](const std::vector<Square>& safe, std::size_t placed) {
        if (placed == ways.size()) ways.push_back(0);
        ++ways[placed];
        for (auto next = safe.begin(); next != safe.end(); ++next) {
          std::vector<Square> rest;
          std::copy_if(next + 1, safe.end(), std::back_inserter(rest),
                       [&](Square other) { return !can_see(nursery, *next, other); });
          extend(rest, placed + 1);
        }
      };
  extend(cells, 0);
  return ways;
}

inline std::vector<Square> safe_squares(const Nursery& nursery) {
  std::vector<Square> cells = nursery.find_all(Cell::Empty);
  for (const Square lizard : nursery.find_all(Cell::Lizard)) {
    std::erase_if(cells, [&](Square cell) { return can_see(nursery, lizard, cell); });
  }
  return cells;
}

/// Gives `nursery` more lizards, on safe cells at random, until at most `left` cells are safe.
inline Nursery with_givens(Nursery nursery, std::size_t left, std::uint64_t seed) {
  Random random(seed);
  for (std::vector<Square> safe = safe_squares(nursery); safe.size() > left;) {
    const Square lizard = safe[random.below(static_cast<std::uint32_t>(safe.size()))];
    nursery[lizard] = Cell::Lizard;
    std::erase_if(safe, [&](Square cell) { return can_see(nursery, lizard, cell); });
  }
  return nursery;
}

/// A small nursery and what brute force says of it.
struct Case {
  Nursery nursery;
  std::uint32_t fixed;
  std::vector<std::uint64_t> ways;  ///< By the number of lizards added.

  std::uint32_t room() const { return static_cast<std::uint32_t>(ways.size() - 1); }
  std::uint32_t maximum() const { return fixed + room(); }
};

/// Sides from 1 to 7 and trees from none to 70 %; every third has a fixed lizard or two.
inline const std::vector<Case>& small_cases() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> made;
    Random random(2024);
    for (std::uint32_t index = 0; index < 210; ++index) {
      Case one{wooded(1 + static_cast<int>(index % 7), random.below(71), index), 0, {}};
      for (std::uint32_t left = index % 3 == 0 ? 1 + random.below(2) : 0; left > 0; --left) {
        std::vector<Square> safe = safe_squares(one.nursery);
        if (safe.empty()) break;
        random.shuffle(safe);
        one.nursery[safe[0]] = Cell::Lizard;
        ++one.fixed;
      }
      one.ways = brute_force(one.nursery, safe_squares(one.nursery));
      made.push_back(one);
    }
    return made;
  }();
  return cases;
}

/// Advances until it ends or has done `work`.
template <typename Pausable>
auto run(Pausable& pausable, std::int64_t work = INT64_MAX / 2, Observer* observer = nullptr) {
  Budget budget(work);
  return pausable.advance(budget, observer);
}

}  // namespace sightline::lizards::search_test
