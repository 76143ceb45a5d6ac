#include "core/lighthouses/solver/solver.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/lighthouses/puzzle/generator.hpp"
#include "core/lighthouses/solver/assignment.hpp"
#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::HasSubstr;

Puzzle generated(const Request& request) {
  return generate(request).puzzle.value();
}

TEST(LineBits, RoomIsTheMostShipsThatFitAcrossWords) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    LineBits bits;
    int room = 0;
    for (int place = 0, last = -2; place < 200; ++place) {
      if (!random.chance(round % 10, 9)) continue;
      bits.flip(place);
      if (place == last + 1) continue;
      last = place;
      ++room;
    }
    ASSERT_EQ(room_on(bits), room);
  }
}

TEST(Solver, AgreesWithBruteForce) {
  Random random(1);
  std::map<Status, int> met;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = random_puzzle(random, 6);
    const std::vector<Fleet> all = brute_force(puzzle, 2);
    const Solutions solutions = solve(puzzle, plenty());
    const std::array expected{Status::None, Status::Unique, Status::Multiple};
    ASSERT_EQ(solutions.status, expected.at(all.size())) << write_puzzle(puzzle);
    if (all.size() == 1) {
      ASSERT_EQ(solutions.found, all);
    } else if (all.size() == 2) {
      ASSERT_NE(solutions.found[0], solutions.found[1]);
    }
    ++met[solutions.status];
  }
  for (const Status status : {Status::None, Status::Unique, Status::Multiple}) {
    EXPECT_GT(met[status], 300);
  }
}

TEST(Solver, NoDeductionRulesOutASolution) {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    const Puzzle puzzle = random_puzzle(random, 6);
    const std::vector<Fleet> solutions = brute_force(puzzle, 50);
    for (const Difficulty difficulty : kDifficulties) {
      Budget budget = plenty();
      const auto marks = deduce_at(difficulty, puzzle, budget);
      for (const Fleet& fleet : solutions) {
        ASSERT_TRUE(marks) << write_puzzle(puzzle);
        ASSERT_THAT(marks->find_all(kShip), testing::IsSubsetOf(fleet));
        for (const Square ship : fleet) ASSERT_NE((*marks)[ship], kWater);
      }
    }
  }
}

constexpr std::size_t kEnough = 60;

std::set<Fleet> solutions_of(Backtracking search) {
  std::set<Fleet> found;
  for (Budget budget = plenty(); !search.exhausted() && found.size() < kEnough;) {
    if (const auto ships = search.step(budget)) {
      found.insert(*ships);
      search.go_on(budget);
    }
  }
  return found;
}

// By itself, since the solver turns to the relaxation only on seas too large for brute force.
TEST(Solver, TheRelaxationLosesNoSolution) {
  Random random(5);
  int compared = 0;
  for (int round = 0; round < 900; ++round) {
    const bool small = round % 3 != 0;
    const Puzzle puzzle = small ? random_puzzle(random, 5) : crowded_puzzle(random, 9, 5);
    Backtracking search(puzzle);
    const std::set<Fleet> all = solutions_of(search);
    if (all.size() == kEnough) continue;
    if (small) {
      ASSERT_THAT(brute_force(puzzle, kEnough), testing::UnorderedElementsAreArray(all));
    }
    search.restart_with_relaxation();
    ASSERT_EQ(solutions_of(search), all) << write_puzzle(puzzle);
    compared += small ? 0 : 1;
  }
  EXPECT_GT(compared, 50);
}

TEST(Solver, FillsACrowdedSeaUntilNoMoreFit) {
  Random random(6);
  for (int round = 0; round < 12; ++round) {
    Puzzle puzzle = crowded_puzzle(random, 24, 8 + round);
    const auto status = [&] { return solve(puzzle, Budget(30'000'000)).status; };
    ASSERT_EQ(status(), Status::Multiple) << write_puzzle(puzzle);
    while (status() == Status::Multiple) puzzle.ships = puzzle.ships.value() + 1;
    ASSERT_EQ(status(), Status::None) << write_puzzle(puzzle);
  }
}

TEST(Solver, PausingAndCopyingChangeNothing) {
  Random random(6);
  Puzzle crowded = crowded_puzzle(random, 24, 10);
  // One that outlasts the plain search's head start.
  while (solve(crowded, Budget(500'000)).status != Status::Unknown)
    crowded = crowded_puzzle(random, 24, 10);
  for (const Puzzle& puzzle : {generated({20, 20, 50, 3, Difficulty::Hard}), crowded}) {
    Solver solver(puzzle);
    int pauses = 0;
    for (Budget slice(1); solver.advance(slice) == work::Status::Running; slice = Budget(1)) {
      ASSERT_EQ(solver.solutions().status, Status::Unknown);
      solver = Solver(solver);
      ++pauses;
    }
    const Solutions at_once = solve(puzzle, plenty());
    EXPECT_GT(pauses, 1);
    EXPECT_EQ(solver.solutions().found, at_once.found);
    EXPECT_EQ(solver.solutions().guesses, at_once.guesses);
  }
}

TEST(Solver, KnowsHowFullASeaCanBe) {
  EXPECT_EQ(solve({Sea(200, 200), 10'001}, Budget(1'000'000)).status, Status::None);
  EXPECT_EQ(solve({Sea(70, 70), 35 * 35}, plenty()).status, Status::Multiple);
  EXPECT_EQ(solve({Sea(9, 131), 5 * 66}, plenty()).status, Status::Unique);
}

TEST(Generator, MakesPuzzlesThatBruteForceFindsUnique) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    for (const Difficulty difficulty : kDifficulties) {
      const Puzzle puzzle = generated({6, 7, 5, seed, difficulty});
      ASSERT_EQ(brute_force(puzzle).size(), 1U) << write_puzzle(puzzle);
    }
  }
}

TEST(Generator, KeepsToTheTasksFormatAndTheDifficulty) {
  for (Request request : {Request{10, 10, 12}, Request{20, 20, 45}, Request{5, 18, 9}}) {
    for (request.seed = 0; request.seed < 9; ++request.seed) {
      request.difficulty = kDifficulties.at(request.seed % 3);
      const Puzzle puzzle = generated(request);
      EXPECT_EQ(difficulty_of(puzzle, plenty()), request.difficulty);
      EXPECT_EQ(solve(puzzle, plenty()).status, Status::Unique);
      EXPECT_EQ(puzzle.ships, request.ships);
      EXPECT_THAT(write_sea(puzzle.sea), testing::Not(HasSubstr("L")));
    }
  }
}

TEST(Generator, ASeedNamesOnePuzzle) {
  EXPECT_EQ(generated({.seed = 7, .difficulty = Difficulty::Hard}).sea,
            sea_of(".3........ ......3... .......... .........2 .........3 "
                   ".....2.... ....1..... 2......3.. .......... ...3......"));
  EXPECT_NE(generated({.seed = 5}), generated({.seed = 6}));
}

TEST(Generator, FillsASeaThatCanBeFilledInOneWay) {
  for (const Request request : {Request{1, 3, 2}, Request{5, 5, 9}, Request{9, 7, 20}}) {
    const Puzzle puzzle = generated(request);
    EXPECT_EQ(puzzle.ships, request.ships);
    EXPECT_EQ(solve(puzzle, plenty()).status, Status::Unique);
  }
  EXPECT_THAT(generate({5, 5, 9, 1, Difficulty::Easy}).refusal, HasSubstr("found no easy"));
  EXPECT_THAT(generate({5, 4, 6}).refusal, HasSubstr("no room for a lighthouse"));
}

TEST(Generator, SaysWhyItCannot) {
  EXPECT_THAT(generate({10, 10, 26}).refusal, HasSubstr("holds at most 25"));
  EXPECT_THAT(generate({3, 3, 1, 1, Difficulty::Hard}).refusal, HasSubstr("found no hard puzzle"));
  EXPECT_EQ(generate({3, 3, 1}).difficulty, Difficulty::Easy);
}

}  // namespace
}  // namespace sightline::lighthouses
