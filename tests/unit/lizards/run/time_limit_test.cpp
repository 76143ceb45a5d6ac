#include "core/lizards/run/timed_run.hpp"

#include <gtest/gtest.h>

#include "core/lizards/optimise/first_fit.hpp"
#include "core/lizards/rules/judge.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

const auto kLarge = std::make_shared<const Task>(Task{Algorithm::Dfs, Nursery(101, 101), 1});

Count given_up(const Progress& /*last*/, work::Limit limit) {
  return {false, "", describe(limit)};
}

TEST(Deadline, IsHeardDuringAStepThatCannotPause) {
  std::promise<void> release;
  const auto stuck = [step = release.get_future().share()](const SharedTask&, Deadline&) {
    step.wait();
    return Count{true, "1", ""};
  };
  const auto reason_under = [&](const RunControl& control) {
    return TimedRun<Count>({control, {}}, kLarge, stuck).result(given_up).reason;
  };
  EXPECT_EQ(reason_under({.time_limit_seconds = 0}), "the time limit was reached");
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(reason_under({.interrupt = &interrupt}), "the run was interrupted");
  release.set_value();
}

TEST(Deadline, PassesOnAnInterruptionAndWaitsIfAskedTo) {
  std::promise<void> release;
  std::atomic<bool> interrupt = false;
  const auto slow = [&, step = release.get_future().share()](const SharedTask&,
                                                             Deadline& deadline) {
    interrupt = true;
    step.wait();
    return Count{deadline.interrupted(), "1", ""};
  };
  const auto wait = [&](const Progress&, work::Limit) {
    release.set_value();
    return std::nullopt;
  };
  EXPECT_TRUE(TimedRun<Count>({{.interrupt = &interrupt}, {}}, kLarge, slow).result(wait).finished);
}

TEST(Deadline, ALargeNurseryGetsLizardsEvenWithNoMemoryToSearch) {
  const Nursery nursery = wooded(120, 20, 1);
  const Maximum maximum = maximise(nursery, {.memory_limit_bytes = 1}, {});
  EXPECT_GT(maximum.lizards, 1000U);
  EXPECT_TRUE(judge(nursery, maximum.lizards, maximum.board).empty());
}

TEST(FirstFit, LeavesNoSafeCellAndBoundsTheMaximum) {
  const auto never = [] { return false; };
  for (const Case& one : small_cases()) {
    const Maximum rough = first_fit(one.nursery, never);
    EXPECT_GE(first_fit(one.nursery, [] { return true; }).upper_bound, one.maximum());
    EXPECT_TRUE(judge(one.nursery, rough.lizards, rough.board).empty());
    EXPECT_EQ(std::ranges::count(safe_cells(rough.board).cells(), 1), 0) << drawing_of(one.nursery);
    EXPECT_GE(rough.upper_bound, one.maximum());
  }
  EXPECT_EQ(first_fit(drawn({"...", "...", "L.."}), never).board, drawn({".L.", "...", "L.."}));
}

TEST(Threads, LoseNoAnswerToTheirSharesOfMemory) {
  const Task task{Algorithm::Bfs, wooded(16, 10, 2), 24};
  SearchOptions options;
  const auto solved_in = [&](std::uint64_t bytes, int threads) {
    options.memory_limit_bytes = bytes;
    return solve(task, options, {.threads = threads}).status == Status::Solved;
  };
  std::uint64_t enough = 1000;
  while (!solved_in(enough, 1)) enough += enough / 4;
  EXPECT_TRUE(solved_in(enough, 4));
}

}  // namespace
}  // namespace sightline::lizards::search_test
