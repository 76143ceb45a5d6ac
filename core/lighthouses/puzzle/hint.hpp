#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

struct Hint {
  std::string reason;              ///< In whole sentences: those of all the steps.
  std::vector<Square> squares{};   ///< The cells to mark. None if there is nothing to suggest.
  CellMark mark = CellMark::Open;  ///< The mark that they should get. Open takes back a mistake.
  std::vector<Square> evidence{};  ///< The lighthouses and lines that the reason speaks of.
  std::vector<HintStep> steps{};   ///< None unless the hint is a deduction.
};

/// A player's mistake if there is one, and otherwise the simplest deduction that follows from their
/// marks. That no ship may touch a ship or a lighthouse goes without saying.
Hint next_hint(const Puzzle& puzzle, const Marks& marks, Budget budget);

}  // namespace sightline::lighthouses
