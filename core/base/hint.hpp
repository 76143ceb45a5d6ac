#pragma once

// What both puzzles say to a player: marks on cells, the steps of a hint, and how hard a puzzle is.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline {

/// What a player or a solver has decided about a cell. Links and saved games hold these numbers.
enum class CellMark : std::uint8_t {
  Open,   ///< Undecided.
  Piece,  ///< The cell holds a lizard or a ship.
  Cross,  ///< The cell holds no lizard or ship.
};

/// The hardest kind of deduction that a puzzle needs. lizards/puzzle/generator.hpp and
/// lighthouses/puzzle/difficulty.hpp say which deductions those are. Links and saved games hold
/// these numbers.
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array kDifficulties = {Difficulty::Easy, Difficulty::Medium,
                                             Difficulty::Hard};

constexpr std::string_view name_of(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::Easy: return "easy";
    case Difficulty::Medium: return "medium";
    case Difficulty::Hard: return "hard";
  }
  return {};
}

/// One step of a hint's argument. A player can check it by eye, given the marks that the steps
/// before it made.
struct HintStep {
  enum class Kind : std::uint8_t {
    Deduction,      ///< The step is true of the board as it is, with nothing supposed.
    Supposition,    ///< The step assumes a mark, in order to refute it later.
    Consequence,    ///< The step is true if the earlier `Supposition` step is.
    Contradiction,  ///< The step shows that the earlier `Supposition` step is false.
    Conclusion,     ///< The last step, whose marks are the move that the hint suggests.
  };

  Kind kind = Kind::Conclusion;
  std::string reason;  ///< The step's explanation for the player, in whole sentences.
  /// The cells that the step marks. Empty if it only works out a number.
  std::vector<Square> squares{};
  CellMark mark = CellMark::Open;  ///< The mark that the cells in `squares` get.
  std::vector<Square> evidence{};  ///< The cells that `reason` speaks of.
  /// The run of cells that must hold a piece, if the step is about such a run.
  std::vector<Square> line{};
};

}  // namespace sightline
