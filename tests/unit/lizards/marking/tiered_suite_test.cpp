#include "core/lizards/marking/tiered_suite.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <set>
#include <string>

#include "core/lizards/marking/nursery_kinds.hpp"
#include "core/lizards/marking/plain_annealing.hpp"
#include "core/lizards/marking/plain_search.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/run/driver.hpp"

namespace sightline::lizards {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// What holds of every suite.
void expect_sound(const TieredRequest& request) {
  const TieredSuite suite = tiered_suite(request, {});
  ASSERT_EQ(suite.rubric.size(), suite.cases.size());
  EXPECT_EQ(suite.rubric.at(0).tier, "edge");
  double points = 0;
  std::set<std::string> inputs;
  for (std::size_t index = 0; index < suite.cases.size(); ++index) {
    const auto& [task, answer, kind, note] = suite.cases[index];
    const RubricRow& row = suite.rubric[index];
    points += row.points;
    EXPECT_GT(row.points, 0);
    EXPECT_TRUE(inputs.insert(write_task_with_givens(task)).second);
    EXPECT_THAT(task.nursery.find_all(Cell::Lizard), IsEmpty());
    EXPECT_EQ(task.algorithm, request.algorithm.value_or(task.algorithm));
    if (task.algorithm == Algorithm::Bfs) {
      EXPECT_FALSE(plain_search(task.nursery, {.boards = 1500}).gave_up);
    }
    EXPECT_NE(answer.board.has_value(), row.twin.has_value());
    if (answer.board) {
      EXPECT_THAT(judge(task.nursery, task.lizards, *answer.board), IsEmpty());
    } else if (row.twin) {
      EXPECT_TRUE(task.algorithm != Algorithm::Annealing || request.impossible_sa);
      EXPECT_EQ(decide(task, {}, {}).status, Status::Impossible);
      const KnownCase& twin = suite.cases.at(*row.twin);
      EXPECT_TRUE(twin.answer.board);
      EXPECT_EQ((Task{twin.task.algorithm, twin.task.nursery, task.lizards}), task);
    }
  }
  EXPECT_EQ(points, 100);
}

Task task_of(const Nursery& placement) {
  Task task{Algorithm::Dfs, placement, 0};
  for (const Square lizard : placement.find_all(Cell::Lizard)) {
    task.nursery[lizard] = Cell::Empty;
    ++task.lizards;
  }
  return task;
}

TEST(TieredSuite, IntroIsSoundWhateverIsAsked) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const bool impossible_sa = seed % 2 == 0;
    expect_sound({Level::Intro, {}, seed, impossible_sa});
    for (const Algorithm only : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
      expect_sound({Level::Intro, only, seed, impossible_sa});
    }
  }
}

// Their other tiers take seconds to draw. The command-line tests check a whole `course`.
TEST(TieredSuite, BfsGetsSmallNurseriesAtEveryLevel) {
  expect_sound({Level::Course, Algorithm::Bfs, 1});
  expect_sound({Level::Contest, Algorithm::Bfs, 2});
}

TEST(TieredSuite, AnAnnealerThatNeverCoolsSolvesIntro) {
  const SearchOptions hot{.textbook = true, .schedule = {.temperature = 1'000'000, .cooling = 0}};
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const KnownCase& known : tiered_suite({Level::Intro, {}, seed}, {}).cases) {
      if (known.task.algorithm != Algorithm::Annealing) continue;
      Budget budget(100'000);  // About 6,000 moves.
      EXPECT_EQ(make_search(known.task, hot)->advance(budget, nullptr), Status::Solved);
    }
  }
}

TEST(TieredSuite, AnInterruptionLeavesNoCases) {
  const std::atomic<bool> interrupted{true};
  EXPECT_THAT(tiered_suite({}, {.interrupt = &interrupted}).cases, IsEmpty());
}

TEST(Nurseries, ANarrowOneSuitsDfsInEveryOrderThatItPromises) {
  Random random(1);
  const NarrowKind kind{11, {4, 5}, 5, {0, 10'000}, 6, true, true, 50'000};
  for (int draw = 0; draw < 3; ++draw) {
    const auto [algorithm, nursery, lizards] = task_of(draw_placement(kind, random));
    EXPECT_LE(std::stoi(count(nursery, lizards, {}, {}).placements), 6);
    EXPECT_FALSE(plain_search(nursery, {lizards, 8000}).gave_up);
    for (const CellOrder order : {CellOrder::RowsFromRight, CellOrder::Columns}) {
      const Task task{algorithm, in_order(nursery, order), lizards};
      EXPECT_LE(solve(task, {.textbook = true}, {}).statistics.nodes, 20'000U);
    }
  }
}

TEST(Nurseries, ARoomyOneSuitsAnnealingAndNotDfs) {
  Random random(1);
  Task task = task_of(draw_placement(RoomyKind{{17, 17}, {35, 35}, 2, 4000}, random));
  for (const CellOrder order : kCellOrders) {
    EXPECT_TRUE(plain_search(in_order(task.nursery, order), {task.lizards, 50'000, true}).gave_up);
  }
  task.algorithm = Algorithm::Annealing;
  EXPECT_LT(solve(task, {.textbook = true}, {}).statistics.nodes, 50'000U);
}

TEST(PlainSearch, MeetsEverySafeBoardOnce) {
  EXPECT_THAT(plain_search(Nursery(4, 4), {.boards = 999}).boards_with,
              ElementsAre(1, 16, 44, 24, 2));
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Nursery nursery = random_trees(6, 25, seed);
    const PlainCost all = plain_search(nursery, {.boards = UINT64_MAX});
    for (std::uint32_t lizards = 1; lizards <= all.most_lizards(); ++lizards) {
      const std::string expected = count(nursery, lizards, {}, {}).placements;
      EXPECT_EQ(std::to_string(all.boards_with[lizards]), expected);
      const PlainCost pruned = plain_search(nursery, {lizards, UINT64_MAX, true, true});
      EXPECT_EQ(std::to_string(pruned.boards_with.back()), expected);
    }
  }
}

TEST(PlainSearch, PrunesAsTheTextbookDfsDoesUpToTheLargestSide) {
  for (const int side : {1, 9, kLargestPlainSide}) {
    const Nursery nursery = random_trees(side, 20, 1);
    const std::uint32_t lizards = side == 9 ? maximise(nursery, {}, {}).lizards : side;
    const Outcome textbook = solve({Algorithm::Dfs, nursery, lizards}, {.textbook = true}, {});
    EXPECT_EQ(plain_search(nursery, {lizards, UINT64_MAX, true}).boards,
              textbook.statistics.nodes + 1);
  }
}

TEST(PlainAnnealing, FindsAPlacementOrGivesUp) {
  Nursery board(8, 8);
  for (const Square lizard : plain_annealing(board, {8, 1'000'000, 150}, 1).lizards) {
    board[lizard] = Cell::Lizard;
  }
  EXPECT_THAT(judge(Nursery(8, 8), 8, board), IsEmpty());
  EXPECT_EQ(plain_annealing(Nursery(3, 3), {3, 100, 150}, 1).moves, 100);
  for (const std::uint32_t lizards : {4, 5}) {
    EXPECT_THAT(plain_annealing(Nursery(2, 2), {lizards, 100, 150}, 1).lizards, IsEmpty());
  }
}

}  // namespace
}  // namespace sightline::lizards
