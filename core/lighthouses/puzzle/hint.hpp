#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

struct Hint {
  /// The whole explanation for the player: the sentences of all the `steps`, if there are any.
  std::string reason;
  std::vector<Square> squares{};  ///< The cells to mark. None if there is nothing to suggest.
  /// The mark that `squares` should get. `Open` means that a wrong mark is to be taken back.
  CellMark mark = CellMark::Open;
  std::vector<Square> evidence{};  ///< The cells of the rows and columns that `reason` speaks of.
  /// The argument, step by step. Empty unless the hint is a deduction.
  std::vector<HintStep> steps{};
};

/// A player's mistake if there is one, and otherwise the simplest deduction that follows from their
/// marks. No hint is spent on the cells that touch a ship or a lighthouse: they are taken to be
/// water.
Hint next_hint(const Puzzle& puzzle, const Marks& marks, Budget budget);

}  // namespace sightline::lighthouses
