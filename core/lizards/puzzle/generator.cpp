#include "core/lizards/puzzle/generator.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/puzzle/deductions.hpp"
#include "core/lizards/puzzle/position.hpp"
#include "core/lizards/rules/judge.hpp"

// Links and the daily puzzle name a puzzle by its seed, so no number in this file may change.

namespace sightline::lizards {
namespace {

using namespace deduction;

/// A nursery with as many row segments as column segments, and a placement that fills them all.
struct Planting {
  Task task;
  Cells lizards;
};

/// A random walk among nurseries that have a placement with a lizard in every row segment and every
/// column segment. Of large nurseries with random trees, hardly one in a thousand has such a
/// placement; of those that are a tree or two away from one that has, many do.
class TreeWalk {
 public:
  /// Starts with no trees, and chooses how many to plant: a little over one for every two rows.
  TreeWalk(int side, Random& random);

  /// Tries to plant or move a tree or two. Returns nothing if no placement is then found that fills
  /// every row and column segment, or if more trees are still to be planted.
  std::optional<Planting> step(Random& random);

 private:
  int side_;
  int wanted_;
  std::vector<Square> trees_;
};

/// The work allowed for finding a placement, in the units of `Budget`. A nursery that needs more is
/// too loose to make a puzzle.
constexpr std::int64_t kWorkToFindPlacement = 30'000;

/// How many trees may add no row segment, as a tree at an edge or beside another does. A small
/// board is allowed more, having little room for trees elsewhere.
int most_idle_trees(int side) {
  return side <= 6 ? 4 : 3;
}

std::array<int, kAxes.size()> count_segments(const Nursery& nursery) {
  std::array<int, kAxes.size()> count{};
  for (int row = 0; row < nursery.rows(); ++row) {
    for (int column = 0; column < nursery.columns(); ++column) {
      if (nursery[{row, column}] == Cell::Tree) continue;
      count[kRow] += int{column == 0 || nursery[{row, column - 1}] == Cell::Tree};
      count[kColumn] += int{row == 0 || nursery[{row - 1, column}] == Cell::Tree};
    }
  }
  return count;
}

std::optional<Planting> planting_of(int side, const std::vector<Square>& trees, Random random) {
  Nursery nursery(side, side);
  for (const Square tree : trees) {
    if (std::exchange(nursery[tree], Cell::Tree) == Cell::Tree) return std::nullopt;
  }
  const auto [rows, columns] = count_segments(nursery);
  const auto idle = side + std::ssize(trees) - rows;
  if (rows != columns || rows < side || idle > most_idle_trees(side)) return std::nullopt;
  Task task{Algorithm::Dfs, std::move(nursery), static_cast<std::uint32_t>(rows)};
  const Layout layout = layout_of(task.nursery);
  Budget budget(kWorkToFindPlacement);
  const std::optional<Cells> lizards = complete(*Position::start(layout, task), budget, random);
  if (!lizards) return std::nullopt;
  return Planting{std::move(task), *lizards};
}

TreeWalk::TreeWalk(int side, Random& random)
    : side_(side), wanted_(((side + 1) / 2) + static_cast<int>(random.below(3))) {}

std::optional<Planting> TreeWalk::step(Random& random) {
  std::vector<Square> trees = trees_;
  // A tree at an edge adds a segment to the rows or to the columns, so it takes two to keep their
  // counts equal.
  for (int changes = random.chance(1, 3) ? 2 : 1; changes > 0; --changes) {
    const auto row = static_cast<int>(random.below(side_));
    const auto column = static_cast<int>(random.below(side_));
    if (trees.empty() || (std::ssize(trees) < wanted_ && random.chance(1, 2))) {
      trees.push_back({row, column});
    } else {
      trees[random.below(static_cast<std::uint32_t>(trees.size()))] = {row, column};
    }
  }
  if (trees == trees_) return std::nullopt;
  std::optional<Planting> planting = planting_of(side_, trees, Random(random.next()));
  if (planting) trees_ = std::move(trees);
  if (std::ssize(trees_) < wanted_) return std::nullopt;
  return planting;
}

struct Recipe {
  int most_givens;  ///< The most lizards that the puzzle may give.
  /// The fewest rounds of its hardest deduction that the puzzle must need, as `deduce` counts them.
  int fewest_rounds;
};

/// The limits on a puzzle, with a row for each side from `kSmallestPuzzle` up and a column for each
/// difficulty. Small boards have few nurseries, and a given lizard adds variety; large ones seldom
/// have a deduction to start from without one.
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

/// A puzzle may need this many rounds of its hardest deduction beyond its recipe's fewest. More
/// would make it longer, and no more interesting.
constexpr int kMostSpareRounds = 2;

/// A `TreeWalk` starts afresh after this many steps, since it may be caught among nurseries that
/// make no puzzle.
constexpr int kStepsOfAWalk = 3000;

/// A puzzle may have this many trees that could be removed without changing its solution or making
/// it harder. With none allowed, the small boards would have only a few dozen puzzles.
constexpr int kMostNeedlessTrees = 1;

/// Whether the tree could be felled, and the same deductions would still reach the same placement.
bool is_needless(Square tree, Puzzle puzzle, Difficulty difficulty) {
  puzzle.solution[tree] = puzzle.task.nursery[tree] = Cell::Empty;
  if (!find_clashes(puzzle.solution, 1).empty()) return false;
  const std::optional<Difficulty> without = difficulty_of(puzzle.task);
  return without && *without <= difficulty;
}

/// Whether the puzzle has more lizards than rows, and few needless trees. With one lizard to each
/// row it would be the queens problem, whose few answers players soon know.
bool needs_its_trees(const Puzzle& puzzle, Difficulty difficulty) {
  return std::cmp_greater(puzzle.task.lizards, puzzle.solution.rows()) &&
         std::ranges::count_if(puzzle.solution.find_all(Cell::Tree), [&](Square tree) {
           return is_needless(tree, puzzle, difficulty);
         }) <= kMostNeedlessTrees;
}

/// Makes a puzzle by starting with every lizard of the placement given, and taking back each that
/// the deductions can do without. Returns nothing if the result does not fit `recipe`.
std::optional<Puzzle> puzzle_from(const Planting& planting, Difficulty difficulty, Recipe recipe,
                                  Random& random) {
  const Layout layout = layout_of(planting.task.nursery);
  const Position start = *Position::start(layout, planting.task);
  const auto rounds_to_solve = [&](const Cells& givens) {
    Position position = start;
    for (const CellId cell : givens) position.place(cell);
    const std::optional<int> rounds = deduce(position, difficulty);
    return position.lizards_left() == 0 ? rounds : std::nullopt;
  };
  std::vector<Square> lizards = layout.squares_of(planting.lizards);
  random.shuffle(lizards);
  Puzzle puzzle{planting.task, planting.task.nursery};
  Cells givens = planting.lizards;
  int kept = 0;
  for (const Square lizard : lizards) {
    puzzle.solution[lizard] = Cell::Lizard;
    givens.erase(layout.number_of(lizard));
    if (rounds_to_solve(givens)) continue;
    if (++kept > recipe.most_givens) return std::nullopt;
    givens.insert(layout.number_of(lizard));
    puzzle.task.nursery[lizard] = Cell::Lizard;
  }
  const int spare_rounds = *rounds_to_solve(givens) - recipe.fewest_rounds;
  if (spare_rounds < 0 || spare_rounds > kMostSpareRounds) return std::nullopt;
  return puzzle;
}

}  // namespace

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
  const Layout layout = layout_of(task.nursery);
  std::optional<Position> position = Position::start(layout, task);
  for (const Difficulty difficulty : kDifficulties) {
    if (!position || !deduce(*position, difficulty)) break;
    if (position->lizards_left() == 0) return difficulty;
  }
  return std::nullopt;
}

}  // namespace sightline::lizards
