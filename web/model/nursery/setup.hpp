#pragma once

#include <cstdint>
#include <span>

#include "core/lizards/nursery.hpp"
#include "core/lizards/search/search.hpp"
#include "web/model/archive.hpp"

namespace sightline::web::nursery {

using lizards::Algorithm;
using lizards::Cell;
using lizards::Nursery;

/// Everything that the user has chosen: what undo restores, and what a link holds.
struct Setup {
  Nursery board;  ///< With the lizards that stand on it.
  std::uint32_t lizards = 1;
  Algorithm algorithm = Algorithm::Dfs;
  bool textbook = false;
  std::uint64_t seed = 1;
  int tree_percent = 15;
  std::uint64_t tree_seed = 1;
  /// The lizards are a search's answer and not the player's, so they go when the question changes.
  bool answered = false;
  /// The board as it was before it shrank, for when it grows again. Empty if nothing was cut off.
  Nursery uncropped;

  int side() const { return board.rows(); }
  void resize(int new_side);
  void remove_lizards();

  /// With the trees alone.
  lizards::Task task() const;
  lizards::SearchOptions options() const;

  friend bool operator==(const Setup&, const Setup&) = default;
};

/// This is the format of links and saved work, which later releases must go on reading.
void fields(auto& archive, Setup& setup) {
  archive(setup.board, setup.lizards, setup.algorithm, setup.textbook, setup.seed,
          setup.tree_percent, setup.tree_seed, setup.answered, setup.uncropped);
  const auto is_nursery = [](const Nursery& grid) {
    return grid.rows() == grid.columns() &&
           std::ranges::all_of(grid.cells(), [](Cell cell) { return cell <= Cell::Tree; });
  };
  archive.check(setup.side() > 0 && is_nursery(setup.board) && is_nursery(setup.uncropped));
  archive.check(setup.lizards > 0 && setup.algorithm <= Algorithm::Annealing);
  archive.check(setup.tree_percent >= 0 && setup.tree_percent <= 100);
}

std::size_t count_of(const Nursery& board, Cell cell);
Nursery with_lizards(Nursery board, std::span<const Square> squares);

}  // namespace sightline::web::nursery
