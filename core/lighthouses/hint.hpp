#pragma once

#include <string>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/sea.hpp"

namespace sightline::lighthouses {

struct Hint {
  std::string reason;              ///< In whole sentences.
  std::vector<Square> squares{};   ///< None if there is nothing to suggest.
  Mark mark = Mark::Open;          ///< What they should be. Open takes back a mistake.
  std::vector<Square> evidence{};  ///< The lighthouses and lines that the reason speaks of.
};

/// A player's mistake if there is one, and otherwise the simplest deduction that follows from their
/// marks. That no ship may touch a ship or a lighthouse goes without saying.
Hint next_hint(const Puzzle& puzzle, const Marks& marks, Budget budget);

}  // namespace sightline::lighthouses
