#pragma once

// Hints that give a reason. Where there is none to give, `Hinter` can still search for a move.

#include <cstdint>
#include <string>
#include <vector>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// What a player has put on the board. That no lizard may see another goes without saying, so the
/// cells that a lizard sees need no cross. Marks on trees and given lizards are ignored.
struct PlayerMarks {
  std::vector<Square> lizards{};
  std::vector<Square> crosses{};
};

enum class CellMark : std::uint8_t { Open, Lizard, Cross };

/// One link of an argument, which can be checked by eye given the marks of the steps before it.
struct HintStep {
  enum class Kind : std::uint8_t {
    Supposition,    ///< Its lizard, and those of the steps after it, are only pencilled in.
    Consequence,    ///< Holds if the supposition does.
    Contradiction,  ///< Ends the supposition: its stretch has no open cell.
    Conclusion,     ///< The last step: it makes the hint's own marks.
  };

  Kind kind = Kind::Conclusion;
  std::string reason;             ///< In whole sentences.
  std::vector<Square> squares{};  ///< Those that it marks.
  CellMark mark = CellMark::Open;
  std::vector<Square> stretch{};   ///< The stretch that needs a lizard, from end to end, if any.
  std::vector<Square> evidence{};  ///< The open cells or the lizards that the reason rests on.
};

struct PuzzleHint {
  enum class Kind : std::uint8_t {
    None,         ///< No deduction applies.
    Solved,       ///< The board is a placement.
    Impossible,   ///< The task has no placement, whatever the player does.
    Mistake,      ///< `squares` is a lizard or a cross to take back.
    LastCell,     ///< The deduction of easy puzzles,
    SeesAll,      ///< of medium ones,
    Supposition,  ///< and of hard ones.
  };

  Kind kind = Kind::None;
  std::string reason;              ///< In whole sentences: those of all the steps.
  std::vector<Square> squares{};   ///< None if there is nothing to suggest.
  CellMark mark = CellMark::Open;  ///< What they should be. Open takes back a mistake.
  std::vector<HintStep> steps{};   ///< None if there are no squares; several only in a supposition.
  std::string premise{};           ///< Why the steps' stretches each need a lizard.
};

/// A player's mistake if there is one, and otherwise the simplest deduction on the way to the next
/// lizard. Its work is bounded. No deduction applies to a nursery larger than 16 x 16.
PuzzleHint next_hint(const Task& task, const PlayerMarks& marks);

/// Why every stretch of the rows, of the columns or of both needs a lizard, in whole sentences.
/// Empty if the count of stretches does not show that.
std::string premise_of(const Task& task);

}  // namespace sightline::lizards
