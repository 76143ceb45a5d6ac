#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/board/reduction.hpp"
#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/dfs/lp_dive.hpp"
#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

// Each algorithm is what its name says, as seen through its events.

struct Recorder final : Observer {
  void on(const Event& event) override { events.push_back(event); }
  std::vector<Event> events;
};

std::vector<Event> events_of(const Task& task, bool textbook, std::int64_t work) {
  Recorder recorder;
  run(*make_search(task, {.textbook = textbook}), work, &recorder);
  return recorder.events;
}

class Events : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(TunedAndTextbook, Events, testing::Bool());

TEST_P(Events, BfsFinishesALevelBeforeTheNextAndDropsOnlyFromAFullOne) {
  const Nursery nursery = wooded(GetParam() ? 7 : 13, 10, 4);
  const Task task{Algorithm::Bfs, nursery, maximise(nursery, {}, {}).lizards};
  LevelBuilt level{0, 1, 0, 0};
  std::uint64_t expanded = 0;
  std::uint64_t levels = 0;
  for (const Event& event : events_of(task, GetParam(), 10'000'000)) {
    if (const auto* state = std::get_if<Expanded>(&event)) {
      ASSERT_EQ(state->level, level.level);
      ASSERT_EQ(state->index, expanded++);
    } else if (const auto* next = std::get_if<LevelBuilt>(&event)) {
      EXPECT_TRUE(std::exchange(expanded, 0) == level.size || next->level == task.lizards);
      EXPECT_EQ(next->level, level.level + 1);
      EXPECT_TRUE(next->dropped == 0 || (next->size == next->width && next->width >= 1000));
      level = *next;
      ++levels;
    } else {
      ASSERT_TRUE(std::holds_alternative<Widened>(event));
      level = {0, 1, 0, 0};
    }
  }
  EXPECT_GT(levels, 4);
}

TEST_P(Events, DfsAlwaysTakesBackItsNewestLizard) {
  std::vector<Square> stack;
  std::uint64_t lifted = 0;
  const Nursery nursery = wooded(16, 10, 4);
  const Task task{Algorithm::Dfs, nursery, maximise(nursery, {}, {}).lizards};
  for (const Event& event : events_of(task, GetParam(), 3'000'000)) {
    if (const auto* placed = std::get_if<Placed>(&event)) {
      stack.push_back(placed->square);
      ASSERT_EQ(placed->depth, stack.size());
    } else if (const auto* back = std::get_if<Lifted>(&event)) {
      ASSERT_EQ(back->square, stack.back());
      stack.pop_back();
      ++lifted;
    } else if (std::holds_alternative<Restarted>(event)) {
      stack.clear();
    }
  }
  EXPECT_GT(lifted, 100);
}

/// Follows DFS's first attempt, and holds each dead end against brute force.
class DeadEndChecker final : public Observer {
 public:
  explicit DeadEndChecker(Task task) : task_(std::move(task)) {}

  void on(const Event& event) override {
    restarted_ = restarted_ || std::holds_alternative<Restarted>(event);
    if (restarted_) return;
    if (const auto* placed = std::get_if<Placed>(&event)) {
      path_.emplace_back(placed->square, placed->depth);
    } else if (const auto* skipped = std::get_if<SegmentSkipped>(&event)) {
      // The event does not say in which direction, so all four count as ruled out.
      path_.emplace_back(skipped->square, skipped->depth);
    } else if (const auto* lifted = std::get_if<Lifted>(&event)) {
      std::erase_if(path_, [&](const auto& step) { return step.second > lifted->depth; });
    } else {
      check(std::get<DeadEnd>(event));
    }
  }

  std::size_t with_room_used = 0;  ///< Dead ends where brute force places all that `room` allows.

 private:
  void check(const DeadEnd& dead_end) {
    std::vector<Square> open = task_.nursery.find_all(Cell::Empty);
    for (const auto& step : path_) {
      std::erase_if(open, [&](Square cell) { return can_see(task_.nursery, step.first, cell); });
    }
    const std::size_t most = brute_force(task_.nursery, open).size() - 1;
    EXPECT_LE(most, dead_end.room);
    EXPECT_LT(dead_end.room, dead_end.needed);
    EXPECT_EQ(dead_end.depth + dead_end.needed, task_.lizards);
    with_room_used += std::size_t{most > 0 && most == dead_end.room};
  }

  Task task_;
  std::vector<std::pair<Square, std::uint32_t>> path_;  ///< Each choice, and the depth after it.
  bool restarted_ = false;
};

TEST_P(Events, DfsTurnsBackOnlyWhereBruteForceFindsNoRoom) {
  std::size_t with_room_used = 0;
  for (const Case& one : small_cases()) {
    if (one.fixed > 0 || one.nursery.rows() > 6) continue;
    const Task task{Algorithm::Dfs, one.nursery, one.maximum() + 1};
    DeadEndChecker checker(task);
    run(*make_search(task, {.textbook = GetParam()}), 20'000, &checker);
    with_room_used += checker.with_room_used;
  }
  EXPECT_GT(with_room_used, 50);
}

TEST(LpDive, ReportsTheRoomThatItsBoundLeaves) {
  Budget unmetered(0);
  LpDive dive(Lookahead::root(Segments(Nursery(8, 8)), unmetered), 12, 1, Focus::FewestChoices);
  EXPECT_THAT(std::get<DeadEnd>(dive.step(unmetered).value()),
              testing::FieldsAre(0, 8, 12, DeadEnd::Limit::Relaxation, 0));
}

TEST_P(Events, AnnealingTakesFewerWorseMovesAsItCools) {
  std::vector<MoveTried> moves;
  for (const Event& event :
       events_of({Algorithm::Annealing, wooded(20, 20, 4), 80}, GetParam(), 4'000'000)) {
    if (const auto* move = std::get_if<MoveTried>(&event)) moves.push_back(*move);
  }
  std::ranges::sort(moves, {}, &MoveTried::temperature);
  const auto taken_worse = [](std::span<const MoveTried> some) {
    return std::ranges::count_if(some, [](const auto& m) { return m.accepted && m.worsening > 0; });
  };
  const std::size_t third = moves.size() / 3;
  EXPECT_GT(taken_worse(std::span(moves).last(third)),
            3 * (1 + taken_worse(std::span(moves).first(third))));
  EXPECT_TRUE(
      std::ranges::all_of(moves, [](const auto& m) { return m.accepted || m.worsening >= 0; }));
}

/// Runs annealing to each restart, and compares the boards that it goes back to with earlier ones.
void expect_to_go_back(const Nursery& nursery, const SharedSegments& segments) {
  struct Stopper final : Observer {
    void on(const Event& event) override {
      if (!std::holds_alternative<Restarted>(event)) return;
      restarted = std::get<Restarted>(event);
      budget.cancel();
    }
    Budget budget{INT32_MAX};
    Restarted restarted;
  };
  Annealing annealing(segments, segments->cells(), 1, Annealing::Prices::Ignored);
  std::vector<Square> at_last_restart;
  int returns = 0;
  for (int restart = 0; restart < 15; ++restart) {
    Stopper stopper;
    annealing.advance(stopper.budget, &stopper);
    if (stopper.restarted.resumes) {
      EXPECT_EQ(annealing.lizards(), at_last_restart);
      ++returns;
    }
    at_last_restart = annealing.lizards();
    EXPECT_EQ(stopper.restarted.score, at_last_restart.size() + segments->given_lizards());
    for (const Square cell : at_last_restart) {
      EXPECT_EQ(std::ranges::count_if(
                    at_last_restart,
                    [&](Square other) { return other != cell && can_see(nursery, cell, other); }),
                0);
    }
  }
  EXPECT_EQ(returns, 1) << "the first short runs follow the 13th long run";
}

TEST(Annealing, GoesBackToTheBoardThatAWarmRunHasMelted) {
  const Nursery nursery = wooded(40, 15, 4);
  expect_to_go_back(nursery, std::make_shared<const Segments>(nursery));
  // A nursery with a given lizard and few open cells has them listed.
  Nursery corner(200, 200, Cell::Tree);
  for (const Square cell : nursery.find_all(Cell::Empty)) corner[cell] = Cell::Empty;
  corner[{100, 100}] = Cell::Lizard;
  const SharedSegments listed = Reduction(corner).segments();
  ASSERT_NE(listed->listed(), nullptr);
  expect_to_go_back(corner, listed);
}

/// How many of the first `long_runs` are followed by short runs, if those have `short_score`
/// lizards and the long ones 200.
int short_runs_among(std::uint32_t long_runs, std::uint32_t short_score) {
  Cooling cooling(5'000, 9'000, 8, {.warmest = 1'000, .ratio = 4, .least_length = 2});
  int short_runs = 0;
  while (cooling.long_runs() <= long_runs) {
    const std::uint32_t score = cooling.run() == Cooling::Run::Long ? 200 : short_score;
    short_runs += int{cooling.tick(score) == Cooling::Change::SetsAside};
  }
  return short_runs;
}

TEST(Cooling, LeavesOutShortRunsOnlyAfterTheyEndFarBehind) {
  EXPECT_EQ(short_runs_among(9, 196), 9);
  EXPECT_EQ(short_runs_among(9, 195), 3);
}

TEST_P(Events, AnObserverCanStopASolverAfterEachOne) {
  struct Stopper final : Observer {
    void on(const Event& /*event*/) override {
      ++heard;
      budget.cancel();
    }
    Budget budget{INT32_MAX};
    std::size_t heard = 0;
  };
  for (const Algorithm algorithm : kAlgorithms) {
    const Task task{algorithm, Nursery(6, 6), 6};
    Solver solver(task, {.textbook = GetParam()});
    std::size_t heard = 0;
    while (solver.status() == Status::Running) {
      Stopper stopper;
      solver.advance(stopper.budget, &stopper);
      ASSERT_LE(stopper.heard, 1);
      heard += stopper.heard;
    }
    EXPECT_EQ(heard, events_of(task, GetParam(), INT32_MAX).size());
  }
}

TEST(TextbookBfs, HasThePublishedLevelsOfEightQueens) {  // OEIS A319284
  EXPECT_THAT(solve({Algorithm::Bfs, Nursery(8, 8), 8}, {.textbook = true}, {}).statistics.levels,
              testing::ElementsAre(1, 8, 42, 140, 344, 568, 550, 312, 92));
}

}  // namespace
}  // namespace sightline::lizards::search_test
