#pragma once

// Puzzles from elsewhere follow other rules, and their files do not say so. This finds the rules
// that were probably meant. The caller then tells the user which option or control sets those
// rules.

#include <optional>
#include <string>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/contest/contest.hpp"

namespace sightline::lighthouses {

/// Other rules for the same sea, and what they would change.
struct Advice {
  std::optional<int> ships;  ///< The number of ships to ask for. Nothing if any number will do.
  bool lit = false;          ///< Whether every ship must share a row or column with a lighthouse.
  /// What the suggested rules would change, in whole sentences that give away no ship.
  std::string finding;
  /// The squares of the ships, if the suggested rules are known to give the puzzle exactly one
  /// solution. Otherwise empty.
  std::vector<Square> solution{};

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// The advice's `finding`, with the squares of its solution if it has one of a few ships.
std::string finding_with_ships(const Advice& advice);

/// For a puzzle that has no solution, finds other rules under which it has some. Rules that give
/// exactly one solution come first. Empty if none are found within the budget.
std::vector<Advice> advice_on_no_solution(const Puzzle& puzzle, Budget budget);

/// If every readable entry for the contest's puzzle has the same wrong number of ships, advises
/// making that the puzzle's number.
std::optional<Advice> advice_on_ship_count(const Contest& contest);

}  // namespace sightline::lighthouses
