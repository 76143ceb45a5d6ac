#include "core/lizards/puzzle.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/deduction/deductions.hpp"
#include "core/lizards/deduction/tree_walk.hpp"
#include "core/lizards/rules/judge.hpp"

// Links and the daily puzzle name a puzzle by its seed, so no number in this file may change.

namespace sightline::lizards {
namespace {

using namespace deduction;

struct Recipe {
  int most_givens;
  int fewest_rounds;  ///< In which the easier deductions run out, and the difficulty's own go on.
};

/// By side, from the smallest, and by difficulty. Small boards have few nurseries, and a given
/// lizard adds variety; large ones seldom have a deduction to start from without one.
constexpr std::array<std::array<Recipe, 3>, kLargestPuzzle - kSmallestPuzzle + 1> kRecipes{{
    {{{1, 0}, {1, 1}, {}}},
    {{{1, 0}, {1, 2}, {1, 1}}},
    {{{1, 0}, {1, 2}, {1, 1}}},
    {{{1, 0}, {1, 2}, {1, 2}}},
    {{{2, 0}, {1, 3}, {1, 2}}},
    {{{2, 0}, {1, 3}, {0, 2}}},
    {{{2, 0}, {1, 3}, {1, 3}}},
    {{{3, 0}, {2, 4}, {1, 3}}},
}};

/// More would make a puzzle longer, and no more interesting.
constexpr int kMostSpareRounds = 2;

/// A walk may be caught among nurseries that make no puzzle, so it starts afresh after this many.
constexpr int kStepsOfAWalk = 3000;

/// With none allowed, the small boards would have only a few dozen puzzles.
constexpr int kMostOrnaments = 1;

/// Whether the tree could be felled, and the same deductions would still reach the same placement.
bool is_ornament(Square tree, Puzzle puzzle, Difficulty difficulty) {
  puzzle.solution[tree] = puzzle.task.nursery[tree] = Cell::Empty;
  if (!find_clashes(puzzle.solution, 1).empty()) return false;
  const std::optional<Difficulty> without = difficulty_of(puzzle.task);
  return without && *without <= difficulty;
}

/// A puzzle with a lizard to each row is the queens problem, whose few answers players soon know.
bool needs_its_trees(const Puzzle& puzzle, Difficulty difficulty) {
  return std::cmp_greater(puzzle.task.lizards, puzzle.solution.rows()) &&
         std::ranges::count_if(puzzle.solution.find_all(Cell::Tree), [&](Square tree) {
           return is_ornament(tree, puzzle, difficulty);
         }) <= kMostOrnaments;
}

/// Gives all of the placement's lizards, and then takes back each that deductions can do without.
std::optional<Puzzle> puzzle_from(const Planting& planting, Difficulty difficulty, Recipe recipe,
                                  Random& random) {
  const Layout layout(planting.task.nursery);
  const Position start = *Position::start(layout, planting.task);
  const auto rounds_to_solve = [&](const Cells& givens) {
    Position position = start;
    for (const CellId cell : givens) position.place(cell);
    const std::optional<int> rounds = deduce(position, difficulty);
    return position.lizards_left() == 0 ? rounds : std::nullopt;
  };
  std::vector<Square> lizards = squares_of(planting.lizards);
  random.shuffle(lizards);
  Puzzle puzzle{planting.task, planting.task.nursery};
  Cells givens = planting.lizards;
  int kept = 0;
  for (const Square lizard : lizards) {
    puzzle.solution[lizard] = Cell::Lizard;
    givens.erase(id_of(lizard));
    if (rounds_to_solve(givens)) continue;
    if (++kept > recipe.most_givens) return std::nullopt;
    givens.insert(id_of(lizard));
    puzzle.task.nursery[lizard] = Cell::Lizard;
  }
  const int spare_rounds = *rounds_to_solve(givens) - recipe.fewest_rounds;
  if (spare_rounds < 0 || spare_rounds > kMostSpareRounds) return std::nullopt;
  return puzzle;
}

}  // namespace

std::string_view name_of(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::Easy: return "easy";
    case Difficulty::Medium: return "medium";
    case Difficulty::Hard: return "hard";
  }
  return {};
}

int smallest_side(Difficulty difficulty) {
  return difficulty == Difficulty::Hard ? kSmallestPuzzle + 1 : kSmallestPuzzle;
}

std::optional<Puzzle> make_puzzle(const PuzzleRequest& request) {
  const auto [side, difficulty, seed] = request;
  if (side < smallest_side(difficulty) || side > kLargestPuzzle) return std::nullopt;
  const auto level = static_cast<std::size_t>(difficulty);
  const Recipe recipe = kRecipes[side - kSmallestPuzzle][level];
  // One seed's puzzles of different difficulties must not give each other away.
  Random random(scramble(seed) + (side * kDifficulties.size()) + level);
  for (;;) {
    TreeWalk walk(side, random);
    for (int step = 0; step < kStepsOfAWalk; ++step) {
      const std::optional<Planting> planting = walk.step(random);
      if (!planting) continue;
      std::optional<Puzzle> puzzle = puzzle_from(*planting, difficulty, recipe, random);
      if (puzzle && needs_its_trees(*puzzle, difficulty)) return puzzle;
    }
  }
}

std::optional<Difficulty> difficulty_of(const Task& task) {
  if (task.nursery.rows() > kLargestSide) return std::nullopt;
  const Layout layout(task.nursery);
  std::optional<Position> position = Position::start(layout, task);
  for (const Difficulty difficulty : kDifficulties) {
    if (!position || !deduce(*position, difficulty)) break;
    if (position->lizards_left() == 0) return difficulty;
  }
  return std::nullopt;
}

}  // namespace sightline::lizards
