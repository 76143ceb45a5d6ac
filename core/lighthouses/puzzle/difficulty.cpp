#include "core/lighthouses/puzzle/difficulty.hpp"

#include <algorithm>

#include "core/lighthouses/solver/probing.hpp"

namespace sightline::lighthouses {

std::optional<Marks> deduce_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget) {
  Propagator propagator(puzzle,
                        difficulty == Difficulty::Easy ? Reasoning::Direct : Reasoning::Counting);
  const bool consistent = difficulty == Difficulty::Hard ? propagate_and_probe(propagator, budget)
                                                         : propagator.propagate();
  budget.spend(propagator.take_work());
  if (!consistent) return std::nullopt;
  return propagator.assignment().marks();
}

bool is_solved_at(Difficulty difficulty, const Puzzle& puzzle, Budget& budget) {
  const auto marks = deduce_at(difficulty, puzzle, budget);
  return marks && std::ranges::count(marks->cells(), CellMark::Open) == 0;
}

std::optional<Difficulty> difficulty_of(const Puzzle& puzzle, Budget budget) {
  for (const Difficulty difficulty : kDifficulties) {
    if (is_solved_at(difficulty, puzzle, budget)) return difficulty;
  }
  return std::nullopt;
}

}  // namespace sightline::lighthouses
