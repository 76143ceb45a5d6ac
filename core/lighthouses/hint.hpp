#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lighthouses/sea.hpp"

namespace sightline::lighthouses {

/// One link of an argument, which can be checked by eye given the marks of the steps before it.
struct HintStep {
  enum class Kind : std::uint8_t {
    Deduction,      ///< Holds on the board as it is.
    Supposition,    ///< Its mark, and those of the steps after it, are only pencilled in.
    Consequence,    ///< Holds if the supposition does.
    Contradiction,  ///< Ends the supposition.
    Conclusion,     ///< The last step: it makes the hint's own marks.
  };

  Kind kind = Kind::Deduction;
  std::string reason;             ///< In whole sentences, with its numbers.
  std::vector<Square> squares{};  ///< Those that it marks. None if it only counts.
  Mark mark = Mark::Open;
  std::vector<Square> evidence{};  ///< The lighthouses and lines that it speaks of.
};

struct Hint {
  std::string reason;              ///< In whole sentences: those of all the steps.
  std::vector<Square> squares{};   ///< None if there is nothing to suggest.
  Mark mark = Mark::Open;          ///< What they should be. Open takes back a mistake.
  std::vector<Square> evidence{};  ///< The lighthouses and lines that the reason speaks of.
  std::vector<HintStep> steps{};   ///< None unless the hint is a deduction.
};

/// A player's mistake if there is one, and otherwise the simplest deduction that follows from their
/// marks. That no ship may touch a ship or a lighthouse goes without saying.
Hint next_hint(const Puzzle& puzzle, const Marks& marks, Budget budget);

}  // namespace sightline::lighthouses
