#pragma once

// A nursery, and the task that an input file sets on it.

#include <cstdint>
#include <memory>
#include <string_view>

#include "core/base/grid.hpp"

namespace sightline::lizards {

/// Each value is the digit that stands for such a cell in the input and output files.
enum class Cell : std::uint8_t { Empty = 0, Lizard = 1, Tree = 2 };

/// An n x n grid. In a task its lizards are given, and every placement keeps them; from a search,
/// they are the answer.
using Nursery = Grid<Cell>;

enum class Algorithm : std::uint8_t { Bfs, Dfs, Annealing };

/// The algorithm's name, as the first line of an input file spells it.
constexpr std::string_view name_of(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Bfs: return "BFS";
    case Algorithm::Dfs: return "DFS";
    case Algorithm::Annealing: return "SA";
  }
  return {};
}

/// What an input file asks for.
struct Task {
  Algorithm algorithm = Algorithm::Dfs;
  Nursery nursery;
  std::uint32_t lizards = 0;  ///< The number of lizards to end with, the given ones included.

  friend bool operator==(const Task&, const Task&) = default;
};

/// A task that a run and its caller both hold, which saves copying a large nursery.
using SharedTask = std::shared_ptr<const Task>;

/// The number of cells that hold `kind`.
std::uint32_t count_of(Cell kind, const Nursery& nursery);

/// A nursery from its rows, with # for a tree and a slash after each row: ".#/../".
Nursery plant(std::string_view trees);

/// A nursery with trees on `percent` (0 to 100) of its cells, to the nearest cell. A seed gives the
/// same nursery everywhere, and raising `percent` only adds trees to it.
Nursery random_trees(int side, int percent, std::uint64_t seed);

}  // namespace sightline::lizards
