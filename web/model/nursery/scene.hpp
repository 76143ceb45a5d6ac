#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/judge.hpp"
#include "core/lizards/search/outcome.hpp"
#include "web/model/nursery/proof_picture.hpp"
#include "web/model/nursery/setup.hpp"
#include "web/model/play/hint.hpp"

namespace sightline::web::nursery {

/// The nursery on screen, which is what Save and Share take, and all that is drawn on it.
struct Scene : Setup {
  explicit Scene(Setup setup) : Setup(std::move(setup)) {}

  /// Whether the board is a placement for its task.
  bool solved = false;
  /// Whether that task is proved to have none.
  bool impossible = false;
  /// Whether it is proved that no more fit than the board has.
  bool full = false;
  /// Whether it is proved that no placement keeps the lizards on the board.
  bool dead_end = false;
  std::size_t lizard_count = 0;
  std::vector<lizards::Clash> clashes;
  Grid<std::uint8_t> safe;  ///< Empty unless safe cells are shown.
  std::vector<Square> faults;
  std::string why;  ///< The simplest reason that no more fit, as a sentence.
  ProofPicture proof;
  std::optional<Square> focus;   ///< Where the hint points, or the step happened.
  std::optional<Square> ghost;   ///< A lizard that is only proposed, or has just left.
  std::vector<Square> origins;   ///< Where a move to `focus` comes from.
  std::vector<Square> segment;   ///< The cells that DFS is choosing among.
  std::vector<Square> retreats;  ///< Where DFS has tried and failed.

  std::vector<Square> crosses;    ///< The player's, in reading order.
  Grid<std::uint8_t> unattacked;  ///< Empty unless the other cells are crossed out.
  play::Sketch sketch;

  /// Shows a search's lizards in place of the player's.
  void show_search(std::span<const Square> cells) {
    board = with_lizards(task().nursery, cells);
    answered = true;
  }
  void show_proof(const lizards::Outcome& outcome) {
    impossible = outcome.status == lizards::Status::Impossible;
  }
};

}  // namespace sightline::web::nursery
