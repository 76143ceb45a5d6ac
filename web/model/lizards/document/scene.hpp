#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/outcome.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/lizards/document/setup.hpp"
#include "web/model/lizards/proof/proof_picture.hpp"

namespace sightline::web::lizards_page {

/// What is drawn of one step of a search that is being watched.
struct SearchOverlay {
  std::vector<Square> origins;   ///< The cells whose lizards an annealing move would take away.
  std::vector<Square> segment;   ///< The cells that the search is choosing among.
  std::vector<Square> retreats;  ///< The cells where DFS has tried a lizard and failed.
};

/// A run of cells between trees, along a row or a column, that needs a lizard and has none.
struct Stretch {
  Square first;
  Square last;
  bool across = true;  ///< Whether it runs along a row.

  bool contains(Square cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
};

/// What is drawn for someone who is playing.
struct PlayerOverlay {
  std::vector<Square> crosses;  ///< The cells that the player has crossed out, in reading order.
  /// For each cell, not 0 if no lizard sees it. The other cells are crossed out faintly, unless the
  /// grid is empty.
  Grid<std::uint8_t> unattacked;
  std::vector<Stretch> stretches;
  game::Sketch sketch;  ///< What a hint or the tutorial points out.
};

/// The nursery on screen, and all that is drawn on it.
struct Scene {
  explicit Scene(Setup shown) : setup(std::move(shown)) {}

  /// The nursery on screen, with its settings. It need not be the document's own, since a mode may
  /// show another board.
  Setup setup;

  // What the present mode (Draw, Watch and so on) has proved.
  bool impossible = false;  ///< The task has no placement.
  bool full = false;        ///< No more lizards fit than the board has.
  bool dead_end = false;    ///< No placement keeps the lizards that are on the board.

  // What the present mode draws on the board.
  std::vector<Square> faults;   ///< The cells that make an answer wrong.
  std::optional<Square> focus;  ///< The cell that a hint points to, or where a step happened.
  /// The cell of a faint lizard, which is only proposed or has just been taken back.
  std::optional<Square> ghost;
  SearchOverlay search;
  PlayerOverlay player;

  // What `NurseryEditor::complete` fills in, in every mode.
  std::size_t lizard_count = 0;
  std::vector<lizards::Clash> clashes;
  bool solved = false;  ///< Whether the lizards on the board solve the task.
  /// For each cell, not 0 if a lizard would be safe there. Empty unless safe cells are shown.
  Grid<std::uint8_t> safe;
  std::string why;  ///< The simplest reason that no more lizards fit, as a sentence.
  ProofPicture proof;

  /// Shows a search's lizards in place of the player's.
  void show_search(std::span<const Square> cells) {
    setup.board = with_lizards(setup.task().nursery, cells);
    setup.answered = true;
  }
  void show_proof(const lizards::Outcome& outcome) {
    impossible = outcome.status == lizards::Status::Impossible;
  }
};

}  // namespace sightline::web::lizards_page
