#pragma once

// Puzzles from elsewhere follow other rules, and their files do not say so. This finds the rules
// that were probably meant. The program or the page then adds how its user can set them.

#include <optional>
#include <string>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/contest/contest.hpp"

namespace sightline::lighthouses {

/// Other rules for the same sea, and what they would change.
struct Advice {
  std::optional<int> ships;  ///< As in `Puzzle`.
  bool lit = false;
  std::string finding;             ///< In whole sentences.
  std::vector<Square> solution{};  ///< Its ships, if these rules are known to leave just one.

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// For a puzzle that has no solution: the rules under which it has some, those that leave just one
/// first. Empty if the budget finds none.
std::vector<Advice> advice_on_no_solution(const Puzzle& puzzle, Budget budget);

/// If every entry for this puzzle has the same wrong number of ships: that number.
std::optional<Advice> advice_on_ship_count(const Contest& contest);

}  // namespace sightline::lighthouses
