#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/lizards/nursery.hpp"
#include "core/lizards/search/search.hpp"
#include "web/model/archive.hpp"
#include "web/model/nursery/watch_settings.hpp"

namespace sightline::web::nursery {

using lizards::Algorithm;
using lizards::Cell;
using lizards::Nursery;

/// A nursery, its lizards and its settings: what a link holds.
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
  /// The cells of the lizards that every placement must keep, cut off or not, in reading order.
  std::vector<Square> given;
  WatchSettings watch{};

  static Setup of(lizards::Task task);

  int side() const { return board.rows(); }
  bool is_given(Square cell) const { return std::ranges::binary_search(given, cell); }
  /// The lizards on the board that are not given.
  std::vector<Square> placed() const;

  void resize(int new_side);
  /// Plants a tree or takes away whatever is there.
  void set(Square cell, Cell content);
  /// In place of everything, cut off or not.
  void replace_trees(Nursery trees);
  void remove_placed_lizards();
  void make_lizards_given();

  /// With the trees and the given lizards alone.
  lizards::Task task() const;
  lizards::SearchOptions options() const;
  lizards::SearchOptions watch_options() const;
  /// Of the task, whichever search it asks for.
  std::string fingerprint() const;

  friend bool operator==(const Setup&, const Setup&) = default;
};

bool is_nursery(const Nursery& grid);
/// Whether an input file could have asked for it.
bool is_sound(const lizards::Task& task);

/// As the first release wrote it, which had no given lizards. Those follow apart.
void fields(auto& archive, Setup& setup) {
  archive(setup.board, setup.lizards, setup.algorithm, setup.textbook, setup.seed,
          setup.tree_percent, setup.tree_seed, setup.answered, setup.uncropped);
  archive.check(setup.side() > 0 && is_nursery(setup.board) && is_nursery(setup.uncropped));
  archive.check(setup.lizards > 0 && setup.algorithm <= Algorithm::Annealing);
  archive.check(setup.tree_percent >= 0 && setup.tree_percent <= 100);
}

std::size_t count_of(const Nursery& board, Cell cell);
Nursery with_lizards(Nursery board, std::span<const Square> cells);
bool same_trees(const Nursery& left, const Nursery& right);

}  // namespace sightline::web::nursery
