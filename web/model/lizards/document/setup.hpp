#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/search.hpp"
#include "web/model/storage/archive.hpp"

namespace sightline::web {

// Links and saved documents hold these bytes, so they must not change.

void fields(auto& archive, lizards::Task& task) {
  archive(task.algorithm, task.nursery, task.lizards);
}

void fields(auto& archive, lizards::Pruning& pruning) {
  archive(pruning.forward_checking, pruning.fewest_choices_first, pruning.bound);
}

void fields(auto& archive, lizards::Schedule& schedule) {
  archive(schedule.temperature, schedule.cooling);
}

}  // namespace sightline::web

namespace sightline::web::lizards_page {

using lizards::Algorithm;
using lizards::Cell;
using lizards::Nursery;

/// The settings of one run of textbook annealing.
struct AnnealingTrial {
  lizards::Schedule schedule;
  std::uint64_t seed = 1;

  friend bool operator==(const AnnealingTrial&, const AnnealingTrial&) = default;
};

/// The settings of Watch, the mode that steps through a search.
struct WatchSettings {
  /// The user may keep at most this many annealing runs, to chart beside the one being watched.
  static constexpr std::size_t kMostKept = 4;

  bool textbook = true;
  lizards::Pruning pruning{};
  lizards::Schedule schedule{};
  /// The runs that the user has kept, to compare with the one being watched.
  std::vector<AnnealingTrial> kept{};

  friend bool operator==(const WatchSettings&, const WatchSettings&) = default;
};

void fields(auto& archive, AnnealingTrial& trial) {
  archive(trial.schedule, trial.seed);
}

void fields(auto& archive, WatchSettings& settings) {
  archive(settings.textbook, settings.pruning, settings.schedule, settings.kept);
  archive.check(settings.kept.size() <= WatchSettings::kMostKept);
}

/// A nursery, its lizards and its settings: what a link holds.
struct Setup {
  /// The trees, and the lizards that stand on the board.
  Nursery board;
  /// How many lizards are asked for, the given ones included.
  std::uint32_t lizards = 1;
  Algorithm algorithm = Algorithm::Dfs;
  bool textbook = false;
  std::uint64_t seed = 1;
  /// The share of cells that "Plant at random" fills with trees, from `tree_seed`.
  int tree_percent = 15;
  std::uint64_t tree_seed = 1;
  /// Whether a search placed the lizards, and not the player. If so, they are removed when the task
  /// changes.
  bool answered = false;
  /// The board as it was before it shrank, for when it grows again. Empty if nothing was cut off.
  Nursery uncropped;
  /// The cells of the lizards that every placement must keep, in reading order. Some may lie in the
  /// part that a resize has cut off.
  std::vector<Square> given;
  WatchSettings watch{};

  static Setup of(lizards::Task task);

  int side() const { return board.rows(); }
  bool is_given(Square cell) const { return std::ranges::binary_search(given, cell); }
  /// The lizards on the board that are not given.
  std::vector<Square> placed() const;

  void resize(int new_side);
  /// Puts `content` on the cell, in place of whatever was there. The cell no longer counts as
  /// holding a given lizard.
  void set(Square cell, Cell content);
  /// Replaces the whole board, and forgets the given lizards and any part that was cut off.
  void replace_trees(Nursery trees);
  void remove_placed_lizards();
  void make_lizards_given();

  /// The task that the setup asks, whose nursery has only the trees and the given lizards.
  lizards::Task task() const;
  lizards::SearchOptions options() const;
  lizards::SearchOptions watch_options() const;
  /// A hash of the nursery and the number of lizards, whichever search is asked for.
  std::string fingerprint() const;

  friend bool operator==(const Setup&, const Setup&) = default;
};

bool is_nursery(const Nursery& grid);
/// Whether the task is one that an input file could hold.
bool is_sound(const lizards::Task& task);

/// Stores the fields of `Setup` that Sightline's first release had. `given` and `watch` come later
/// in the bytes, from the `fields` of whatever holds the setup.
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

}  // namespace sightline::web::lizards_page
