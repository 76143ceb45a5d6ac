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
  Piece,  ///< It holds a lizard or a ship.
  Cross,  ///< It holds none.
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
    Deduction,      ///< It holds on the board as it is.
    Supposition,    ///< Its mark, and those of the steps after it, are only pencilled in.
    Consequence,    ///< It holds if the supposition does.
    Contradiction,  ///< It shows that the supposition is false.
    Conclusion,     ///< The last step, whose marks are the move that the hint suggests.
  };

  Kind kind = Kind::Conclusion;
  std::string reason;              ///< In whole sentences.
  std::vector<Square> squares{};   ///< The cells that it marks. None if it only counts.
  CellMark mark = CellMark::Open;  ///< The mark that those cells get.
  std::vector<Square> evidence{};  ///< The cells that the reason speaks of.
  std::vector<Square> line{};      ///< The run of cells that needs a piece, if it is about one.
};

}  // namespace sightline
