#include "core/lizards/puzzle/generator.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>
#include <set>

#include "core/lizards/puzzle/hint.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using Kind = PuzzleHint::Kind;
using Squares = std::vector<Square>;
using testing::ElementsAre;
using testing::HasSubstr;

/// `./dev portability puzzles` asks for 200.
std::uint64_t seeds() {
  const char* const asked = std::getenv("SIGHTLINE_PUZZLE_SEEDS");
  return asked != nullptr ? std::stoull(asked) : 2;
}

bool has(const Squares& cells, Square cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

Nursery with(Nursery nursery, const Squares& lizards) {
  for (const Square cell : lizards) nursery[cell] = Cell::Lizard;
  return nursery;
}

/// Tries a lizard on each safe cell of each row stretch in turn, or none, with none of the
/// product's code.
class BruteForce {
 public:
  explicit BruteForce(const Task& task) {
    Square previous{-1, -1};
    const Squares cells = safe_squares(task.nursery);
    for (const Square cell : cells) {
      if (cell.row != previous.row || !can_see(task.nursery, previous, cell)) {
        stretches_.emplace_back(cell.row, 0);
      }
      stretches_.back().second |= 1U << cell.column;
      previous = cell;
      for (const Square other : cells) {
        if (can_see(task.nursery, cell, other)) {
          seen_[cell.row][cell.column][other.row] |= 1U << other.column;
        }
      }
    }
    board_ = task.nursery;
    extend(0, task.lizards - task.nursery.find_all(Cell::Lizard).size(), {});
  }

  std::vector<Nursery> placements;

 private:
  using Rows = std::array<unsigned, kLargestPuzzle>;

  void extend(std::size_t next, std::size_t left, const Rows& seen) {
    if (left == 0) return placements.push_back(board_);
    if (stretches_.size() - next < left) return;
    const auto [row, columns] = stretches_[next];
    for (unsigned safe = columns & ~seen[row]; safe != 0; safe &= safe - 1) {
      const int column = std::countr_zero(safe);
      Rows more = seen;
      for (int below = row; below < board_.rows(); ++below)
        more[below] |= seen_[row][column][below];
      board_[{row, column}] = Cell::Lizard;
      extend(next + 1, left - 1, more);
      board_[{row, column}] = Cell::Empty;
    }
    extend(next + 1, left, seen);
  }

  Nursery board_;
  std::vector<std::pair<int, unsigned>> stretches_;
  std::array<std::array<Rows, kLargestPuzzle>, kLargestPuzzle> seen_{};
};

/// Checks each step as a player would, from the board and the step's own cells.
void check_by_eye(const Task& task, PlayerMarks marks, const PuzzleHint& hint) {
  EXPECT_NE(hint.premise, "");
  for (const HintStep& step : hint.steps) {
    const Nursery board = with(task.nursery, marks.lizards);
    Squares open = safe_squares(board);
    std::erase_if(open, [&](Square cell) { return has(marks.crosses, cell); });
    const Squares all_open = open;
    std::erase_if(open, [&](Square cell) { return !has(step.line, cell); });
    for (const Square cell : step.squares) EXPECT_THAT(step.reason, HasSubstr(to_string(cell)));
    if (hint.kind == Kind::Supposition && step.kind == HintStep::Kind::Conclusion) {
      const HintStep& first = hint.steps.front();
      EXPECT_THAT(first.evidence,
                  testing::UnorderedElementsAre(first.squares.at(0), step.squares.at(0)));
      EXPECT_EQ(hint.steps.end()[-2].kind, HintStep::Kind::Contradiction);
      return;
    }
    for (const Square cell : step.line) EXPECT_EQ(board[cell], Cell::Empty);
    if (step.kind == HintStep::Kind::Supposition) {
      EXPECT_EQ(open, step.evidence);
    } else if (step.mark != CellMark::Cross) {
      EXPECT_EQ(open, step.squares) << step.reason;
    } else {
      EXPECT_EQ(open, step.evidence);
      for (const Square cross : step.squares) {
        EXPECT_TRUE(has(all_open, cross) && !has(open, cross));
        for (const Square cell : open) EXPECT_TRUE(can_see(board, cross, cell)) << step.reason;
      }
    }
    if (step.mark == CellMark::Piece) marks.lizards.push_back(step.squares.at(0));
  }
}

void take(const PuzzleHint& hint, PlayerMarks& marks) {
  for (const Square cell : hint.squares) {
    std::erase(marks.lizards, cell);
    std::erase(marks.crosses, cell);
    if (hint.mark == CellMark::Piece) marks.lizards.push_back(cell);
    if (hint.mark == CellMark::Cross) marks.crosses.push_back(cell);
  }
}

/// Gives the hardest kind of hint that was taken.
Kind solve_by_hints(const Puzzle& puzzle, PlayerMarks marks) {
  Kind hardest = Kind::None;
  for (std::size_t turn = 0; turn <= 2 * puzzle.solution.cells().size(); ++turn) {
    const PuzzleHint hint = next_hint(puzzle.task, marks);
    if (hint.squares.empty()) break;
    if (hint.kind != Kind::Mistake) check_by_eye(puzzle.task, marks, hint);
    hardest = std::max(hardest, hint.kind);
    take(hint, marks);
  }
  EXPECT_EQ(next_hint(puzzle.task, marks).kind, Kind::Solved);
  EXPECT_EQ(with(puzzle.task.nursery, marks.lizards), puzzle.solution);
  return hardest;
}

PlayerMarks scribbles(const Nursery& nursery, Random& random) {
  PlayerMarks marks;
  for (const Square cell : nursery.find_all(Cell::Empty)) {
    const std::uint32_t draw = random.below(30);
    if (draw < 5) (draw == 0 ? marks.lizards : marks.crosses).push_back(cell);
  }
  return marks;
}

TEST(Puzzle, HasOnePlacementWhichHintsOfItsDifficultyReach) {
  constexpr std::array kHardest{Kind::LastCell, Kind::SeesAll, Kind::Supposition};
  for (const Difficulty difficulty : kDifficulties) {
    for (int side = smallest_side(difficulty); side <= kLargestPuzzle; ++side) {
      for (std::uint64_t seed = 1; seed <= seeds(); ++seed) {
        const Puzzle puzzle = make_puzzle({side, difficulty, seed}).value();
        SCOPED_TRACE(drawing_of(puzzle.task.nursery));
        ASSERT_EQ(puzzle.task.nursery.rows(), side);
        ASSERT_THAT(BruteForce(puzzle.task).placements, ElementsAre(puzzle.solution));
        EXPECT_EQ(difficulty_of(puzzle.task), difficulty);
        EXPECT_EQ(solve_by_hints(puzzle, {}), kHardest.at(static_cast<std::size_t>(difficulty)));
        Random random(seed);
        solve_by_hints(puzzle, scribbles(puzzle.task.nursery, random));
        EXPECT_LE(puzzle.task.nursery.find_all(Cell::Lizard).size(), 3);
        EXPECT_LE(std::ssize(puzzle.task.nursery.find_all(Cell::Tree)), side);
      }
    }
  }
}

TEST(Puzzle, NeedsAllItsTreesButOne) {
  for (const Difficulty difficulty : kDifficulties) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      const auto [task, solution] = make_puzzle({6, difficulty, seed}).value();
      SCOPED_TRACE(drawing_of(task.nursery));
      EXPECT_GT(task.lizards, 6);
      int ornaments = 0;
      for (const Square tree : task.nursery.find_all(Cell::Tree)) {
        Puzzle felled{task, solution};
        felled.task.nursery[tree] = felled.solution[tree] = Cell::Empty;
        ornaments += BruteForce(felled.task).placements == std::vector{felled.solution} &&
                     difficulty_of(felled.task) == difficulty;
      }
      EXPECT_LE(ornaments, 1);
    }
  }
}

TEST(Puzzle, IsRefusedAtOtherSizes) {
  EXPECT_FALSE(make_puzzle({4, Difficulty::Easy, 1}));
  EXPECT_FALSE(make_puzzle({5, Difficulty::Hard, 1}));
  EXPECT_FALSE(make_puzzle({13, Difficulty::Medium, 1}));
}

TEST(Puzzle, DiffersFromSeedToSeed) {
  std::set<std::string> seen;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    seen.insert(drawing_of(make_puzzle({7, Difficulty::Medium, seed})->task.nursery));
  }
  EXPECT_GE(seen.size(), 28);
}

TEST(PuzzleHint, IsSoundOnAnyNurseryWithAnyMarks) {
  std::set<Kind> seen;
  Random random(7);
  for (std::uint64_t index = 0; index < 300 * seeds(); ++index) {
    const Case& one = small_cases()[index % small_cases().size()];
    const Task task{
        Algorithm::Dfs, one.nursery,
        std::max(one.fixed + 1, one.maximum() + 1 - std::min(random.below(4), one.room()))};
    SCOPED_TRACE(std::to_string(task.lizards) + drawing_of(task.nursery));
    if (task.lizards <= one.maximum() && one.ways[task.lizards - one.fixed] > 1000) continue;
    const std::vector<Nursery> all = BruteForce(task).placements;
    const auto agreeing = [&](const PlayerMarks& marks) {
      return std::ranges::count_if(all, [&](const Nursery& board) {
        const auto holds = [&](Square cell) { return board[cell] == Cell::Lizard; };
        return std::ranges::all_of(marks.lizards, holds) &&
               std::ranges::none_of(marks.crosses, holds);
      });
    };
    if (difficulty_of(task)) {
      EXPECT_EQ(all.size(), 1);
    }
    for (PlayerMarks marks = scribbles(task.nursery, random);;) {
      const PuzzleHint hint = next_hint(task, marks);
      seen.insert(hint.kind);
      const auto before = agreeing(marks);
      ASSERT_EQ(hint.kind == Kind::Impossible, all.empty());
      ASSERT_EQ(hint.kind == Kind::Mistake, !all.empty() && before == 0);
      if (hint.squares.empty()) break;
      if (hint.kind != Kind::Mistake) check_by_eye(task, marks, hint);
      take(hint, marks);
      ASSERT_TRUE(hint.kind == Kind::Mistake || agreeing(marks) == before) << hint.reason;
    }
  }
  EXPECT_EQ(seen.size(), 7) << "every kind of hint should have been met";
}

const Task kSix{Algorithm::Dfs,
                drawn({"#...##",  //
                       ".....#",  //
                       "......",  //
                       ".L....",  //
                       "......",  //
                       "......"}),
                6};

TEST(PuzzleHint, SaysWhyInAPlayersWords) {
  const PuzzleHint hint = next_hint(kSix, {});
  EXPECT_EQ(hint.reason,
            "Row 1 needs a lizard, at (1,3) or (1,4). Either way, that lizard will see (2,3), so "
            "cross that cell out.");
  EXPECT_EQ(hint.premise,
            "The trees cut the rows into 6 stretches, and the columns into 6. No two lizards can "
            "share a stretch, so with 6 lizards each stretch holds exactly one.");
  EXPECT_EQ(premise_of(kSix), hint.premise);
  EXPECT_EQ(next_hint({Algorithm::Dfs, drawn({".#.", "###", "..#"}), 3}, {}).reason,
            "The stretch left of the tree at (1,2) needs a lizard, and (1,1) is its only cell.");
}

TEST(PuzzleHint, PointsOutAMistakeFirst) {
  EXPECT_EQ(next_hint(kSix, {.lizards = {{3, 4}}}).reason,
            "The lizard at (4,5) sees the one at (4,2). Take it back.");
  EXPECT_EQ(
      next_hint(kSix, {.lizards = {{1, 2}}}).reason,
      "The lizard at (2,3) leaves no open cell in row 1, which needs a lizard. Take it back.");
  const PuzzleHint cross = next_hint(kSix, {.crosses = {{1, 2}, {1, 0}}});
  EXPECT_EQ(cross.reason, "The cross at (2,1) is wrong. Take it back.");
  EXPECT_THAT(cross.squares, ElementsAre(Square{1, 0}));
  EXPECT_EQ(cross.mark, CellMark::Open);
}

TEST(PuzzleHint, CallsNoStretchNeedyUntilTheCountShowsIt) {
  const Task loose{Algorithm::Dfs, Nursery(4, 4), 2};
  EXPECT_EQ(premise_of(loose), "");
  EXPECT_EQ(next_hint(loose, {}).kind, Kind::None);
  const PuzzleHint hint =
      next_hint(loose, {.lizards = {{0, 0}}, .crosses = {{1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}}});
  EXPECT_THAT(hint.squares, ElementsAre(Square{1, 2}));
  EXPECT_EQ(hint.premise,
            "With 1 lizard to go and open cells in only 1 stretch of the rows, that stretch needs "
            "a lizard.");
}

TEST(PuzzleHint, CopesWithLargeNurseriesAndStrayMarks) {
  EXPECT_EQ(next_hint({Algorithm::Dfs, Nursery(17, 17), 17}, {}).kind, Kind::None);
  EXPECT_EQ(next_hint({Algorithm::Dfs, Nursery(16, 16), 16}, {}).kind, Kind::None);
  EXPECT_EQ(next_hint({Algorithm::Dfs, Nursery(4, 4), UINT32_MAX}, {}).kind, Kind::Impossible);
  EXPECT_EQ(next_hint(kSix, {.lizards = {{-1, 0}, {0, 0}}, .crosses = {{3, 1}, {9, 9}}}).reason,
            next_hint(kSix, {}).reason);
}

}  // namespace
}  // namespace sightline::lizards::search_test
