#pragma once

// Hints that give a reason. Where there is none to give, `Hinter` can still search for a move.

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/hint.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// What a player has put on the board. That no lizard may see another goes without saying, so the
/// cells that a lizard sees need no cross. Marks on trees and given lizards are ignored.
struct PlayerMarks {
  std::vector<Square> lizards{};
  std::vector<Square> crosses{};
};

struct PuzzleHint {
  enum class Kind : std::uint8_t {
    None,         ///< No deduction applies.
    Solved,       ///< The board is a placement.
    Impossible,   ///< The task has no placement, whatever the player does.
    Mistake,      ///< `squares` is a lizard or a cross to take back.
    LastCell,     ///< The deduction of easy puzzles.
    SeesAll,      ///< The deduction that medium puzzles add.
    Supposition,  ///< The deduction that hard puzzles add.
  };

  Kind kind = Kind::None;
  /// Why the hint holds, in whole sentences: the reasons of all the `steps`, joined.
  std::string reason;
  std::vector<Square> squares{};  ///< The cells to mark. None if there is nothing to suggest.
  /// The mark that `squares` should get. `Open` takes back a mistake.
  CellMark mark = CellMark::Open;
  /// The reasoning, step by step. It is empty if `squares` is, and only a supposition has several
  /// steps.
  std::vector<HintStep> steps{};
  std::string premise{};  ///< Why the steps' segments each need a lizard.
};

/// A player's mistake if there is one, and otherwise the simplest deduction on the way to the next
/// lizard. Its work is bounded. No deduction applies to a nursery larger than 16 x 16.
PuzzleHint next_hint(const Task& task, const PlayerMarks& marks);

/// Why every segment of the rows, of the columns or of both needs a lizard, in whole sentences.
/// Empty if the count of segments does not show that.
std::string premise_of(const Task& task);

}  // namespace sightline::lizards
