#include "core/lighthouses/puzzle/hint.hpp"

#include <gmock/gmock.h>

#include "core/lighthouses/puzzle/argument.hpp"
#include "core/lighthouses/puzzle/generator.hpp"
#include "core/lighthouses/solver/solver.hpp"
#include "tests/unit/lighthouses/puzzle/hint_reader.hpp"
#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

TEST(Hint, GivesTheSimplestDeductionInSteps) {
  const Hint hint = next_hint({sea_of("2.... ....."), 2}, Marks(2, 5), plenty());
  EXPECT_THAT(hint.steps,
              ElementsAre(Field(&HintStep::reason,
                                "The lighthouse at (1,1) wants 2 ships. Column 1 has no room for a "
                                "ship, so row 1 must hold at least 2 ships."),
                          Field(&HintStep::reason,
                                "Row 1 must hold at least 2 ships. It has room for only 2 ships, "
                                "so (1,3) and (1,5) are ships.")));
  EXPECT_EQ(hint.reason, hint.steps.at(0).reason + " " + hint.steps.at(1).reason);
  EXPECT_THAT(hint.squares, ElementsAre(at(1, 3), at(1, 5)));
  EXPECT_EQ(hint.mark, kShip);
}

TEST(Hint, PointsAtAMistake) {
  Marks marks(1, 5);
  marks[at(1, 4)] = kShip;
  const Hint hint = next_hint({sea_of("2...."), 2}, marks, plenty());
  EXPECT_THAT(hint.reason, HasSubstr("Take back the ship at (1,4)"));
  EXPECT_EQ(hint.mark, CellMark::Open);
  EXPECT_EQ(next_hint({sea_of("3...."), 3}, marks, plenty()).reason,
            "This puzzle has no solution.");
}

/// Checks every step on the way to a solution, and returns all the reasons.
std::string follow_hints(const Puzzle& puzzle) {
  SCOPED_TRACE(write_puzzle(puzzle));
  Marks marks(puzzle.sea.rows(), puzzle.sea.columns());
  std::string reasons;
  for (Hint hint; !(hint = next_hint(puzzle, marks, plenty())).squares.empty();) {
    reasons += hint.reason;
    HintReader reader(puzzle, marks);
    for (const HintStep& step : hint.steps) {
      reader.read(step);
      EXPECT_EQ(step.kind == HintStep::Kind::Conclusion, &step == &hint.steps.back());
    }
    EXPECT_EQ(hint.steps.empty(), hint.reason.starts_with("No short argument"));
    for (const Square square : hint.squares) {
      if (marks[square] != CellMark::Open) return "a square was marked twice";
      marks[square] = hint.mark;
    }
  }
  EXPECT_EQ(verdict_of(puzzle, with_ships(puzzle.sea, marks.find_all(kShip))), Verdict::Correct);
  return reasons;
}

TEST(Hint, StepsThatHoldSolveAPuzzleAndSupposeOnlyWhenItIsHard) {
  std::string all;
  for (std::uint64_t seed = 0; seed < 72; ++seed) {
    const Difficulty difficulty = kDifficulties.at(seed % 3);
    const Request request{
        .seed = seed, .difficulty = difficulty, .lit = seed % 2 == 1, .any_ships = seed % 8 > 4};
    const std::string reasons = follow_hints(generate(request).puzzle.value());
    EXPECT_EQ(reasons.find("Suppose") != std::string::npos, difficulty == Difficulty::Hard);
    EXPECT_THAT(reasons, testing::Not(HasSubstr("No short argument")));
    all += reasons;
  }
  for (const char* kind : {"The other rows", "The columns", "too many", "too few", "must be lit",
                           "and now it", "may touch"}) {
    EXPECT_NE(all.find(kind), std::string::npos) << kind;
  }
}

TEST(Hint, StepsHoldOnAnySeaThatHasASolution) {
  Random random(3);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = random_puzzle(random, 7);
    if (solve(puzzle, plenty()).status != Status::None) follow_hints(puzzle);
  }
}

TEST(Hint, TheReaderRejectsAWrongNumberOrAMissingStep) {
  const Puzzle puzzle = generate({.seed = 7, .difficulty = Difficulty::Hard}).puzzle.value();
  const std::vector<HintStep> steps = next_hint(puzzle, Marks(10, 10), plenty()).steps;
  const auto read = [&](const std::vector<HintStep>& told) {
    HintReader reader(puzzle, Marks(10, 10));
    for (const HintStep& step : told) reader.read(step);
  };
  ASSERT_THAT(steps, testing::SizeIs(testing::AllOf(testing::Ge(4), testing::Le(7))));
  read(steps);
  for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
    std::vector<HintStep> told = steps;
    std::string& reason = told[index].reason;
    reason[reason.find_last_of("0123456789")] ^= 1;
    EXPECT_ANY_THROW(read(told)) << reason;
    told.erase(told.begin() + static_cast<std::ptrdiff_t>(index));
    EXPECT_ANY_THROW(read(told)) << index;
  }
}

TEST(Hint, NoMoveOfASuppositionCanBeLeftOut) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Puzzle puzzle = generate({.seed = seed, .difficulty = Difficulty::Hard}).puzzle.value();
    Budget budget = plenty();
    Propagator start(puzzle, Reasoning::Counting);
    start.assume(deduce_at(Difficulty::Medium, puzzle, budget).value());
    start.count_room();
    const Argument argument = shortest_argument(start, plenty());
    for (std::size_t left_out = 0; left_out <= argument.size(); ++left_out) {
      Propagator board = start;
      for (std::size_t index = 0; index < argument.size(); ++index) {
        if (index != left_out) board.make(argument[index]);
      }
      EXPECT_EQ(board.halted(), left_out == argument.size()) << seed;
    }
  }
}

}  // namespace
}  // namespace sightline::lighthouses
