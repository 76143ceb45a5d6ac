#include "core/lizards/deduction/deductions.hpp"

#include <algorithm>

namespace sightline::lizards::deduction {
namespace {

/// False on a contradiction.
bool fill_last_cells(Position& position) {
  for (bool placed = true; placed;) {
    placed = false;
    for (const Stretch stretch : position.needy()) {
      if (!position.needy().contains(stretch)) continue;  // Filled from the other axis.
      const Cells open = position.open_in(stretch);
      if (open.empty()) return false;
      if (open.size() > 1) continue;
      position.place(open.first());
      placed = true;
    }
  }
  return true;
}

/// Adds the stretches to `chain` last first.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than kLongestChain.
bool find_chain(const Position& position, int most_forced, Chain& chain) {
  Cells tried;
  for (const Stretch stretch : position.needy()) {
    const Cells open = position.open_in(stretch);
    bool found = open.empty();
    if (most_forced > 0 && open.size() == 1 && !tried.contains(open.first())) {
      tried.insert(open.first());
      Position next = position;
      next.place(open.first());
      found = find_chain(next, most_forced - 1, chain);
    }
    if (found) {
      chain.push_back(stretch);
      return true;
    }
  }
  return false;
}

/// What the deduction that a difficulty adds can cross out, all at once.
Cells ruled_out(const Position& position, Difficulty difficulty) {
  Cells cells;
  if (difficulty == Difficulty::Medium) {
    for (const Stretch stretch : position.needy()) {
      cells = cells | cells_that_see_all(position, stretch);
    }
    return cells;
  }
  Cells supposable;
  for (const Stretch pair : pairs(position)) supposable = supposable | position.open_in(pair);
  for (const CellId cell : supposable) {
    if (refute(position, cell, kLongestChain)) cells.insert(cell);
  }
  return cells;
}

}  // namespace

Cells cells_that_see_all(const Position& position, Stretch stretch) {
  Cells cells = position.open() - position.layout().cells_of(stretch);
  for (const CellId cell : position.open_in(stretch)) {
    cells = cells & position.layout().seen_from(cell);
    if (cells.empty()) break;
  }
  return cells;
}

std::optional<Chain> refute(Position position, CellId cell, int most_forced) {
  position.place(cell);
  // Most suppositions lead to no contradiction however far they are followed, which is soon seen.
  if (Position end = position; fill_last_cells(end)) return std::nullopt;
  Chain chain;
  for (int forced = 0; forced <= most_forced; ++forced) {
    if (!find_chain(position, forced, chain)) continue;
    std::ranges::reverse(chain);
    return chain;
  }
  return std::nullopt;
}

SmallSet pairs(const Position& position) {
  SmallSet pairs;
  for (const Stretch stretch : position.needy()) {
    if (position.open_in(stretch).size() == 2) pairs.insert(stretch);
  }
  return pairs;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each difficulty.
std::optional<int> deduce(Position& position, Difficulty difficulty) {
  if (difficulty == Difficulty::Easy) {
    for (int left = -1; left != position.lizards_left();) {
      left = position.lizards_left();
      if (!position.count_stretches() || !fill_last_cells(position)) return std::nullopt;
    }
    return 0;
  }
  const Difficulty easier = difficulty == Difficulty::Hard ? Difficulty::Medium : Difficulty::Easy;
  for (int rounds = 0; deduce(position, easier); ++rounds) {
    const Cells cells = ruled_out(position, difficulty);
    if (cells.empty()) return rounds;
    position.cross(cells);
  }
  return std::nullopt;
}

}  // namespace sightline::lizards::deduction
