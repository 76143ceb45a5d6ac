#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::HasSubstr;

class EachSearch : public testing::TestWithParam<std::tuple<Algorithm, bool>> {
 protected:
  static Algorithm algorithm() { return std::get<0>(GetParam()); }
  static SearchOptions options() { return {.textbook = std::get<1>(GetParam())}; }
};

INSTANTIATE_TEST_SUITE_P(Searches, EachSearch,
                         testing::Combine(testing::ValuesIn(kAlgorithms), testing::Bool()));

TEST_P(EachSearch, PlacesTheMaximum) {
  for (const Case& one : small_cases()) {
    const Outcome outcome = solve({algorithm(), one.nursery, one.maximum()}, options(), {});
    ASSERT_EQ(outcome.status, Status::Solved) << drawing_of(one.nursery);
    EXPECT_TRUE(judge(one.nursery, one.maximum(), outcome.board).empty());
  }
}

TEST_P(EachSearch, RefutesOneMore) {
  const bool can_prove = algorithm() != Algorithm::Annealing || !options().textbook;
  for (const Case& one : small_cases()) {
    Solver solver({algorithm(), one.nursery, one.maximum() + 1}, options());
    if (can_prove) {
      EXPECT_EQ(run(solver), Status::Impossible) << drawing_of(one.nursery);
    } else {
      EXPECT_NE(run(solver, 20'000), Status::Solved);
    }
  }
}

TEST_P(EachSearch, DoesTheSameWhereverItPausesOrIsCopied) {
  const Task task{algorithm(), wooded(options().textbook ? 7 : 14, 12, 3), 0};
  for (const std::uint32_t beyond : {0, 1}) {
    Task asked = task;
    asked.lizards = maximise(task.nursery, {}, {}).lizards + beyond;
    if (beyond == 1 && algorithm() == Algorithm::Annealing && options().textbook) continue;
    Solver whole(asked, options());
    run(whole);
    Solver sliced(asked, options());
    for (int slice = 1; run(sliced, slice % 211) == Status::Running; ++slice) {
      if (slice % 500 == 1) sliced = Solver(sliced);
    }
    EXPECT_EQ(sliced.outcome().reason, whole.outcome().reason);
    EXPECT_EQ(sliced.outcome().board, whole.outcome().board);
    EXPECT_EQ(sliced.statistics().nodes, whole.statistics().nodes);
  }
}

TEST_P(EachSearch, EndsAsUnknownAtALimit) {
  const Task task{algorithm(), wooded(60, 10, 1), 276};
  EXPECT_EQ(solve(task, options(), {.time_limit_seconds = 0.01}).reason,
            "the time limit was reached");
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(solve(task, options(), {.interrupt = &interrupt}).reason, "the run was interrupted");
  SearchOptions cramped = options();
  cramped.memory_limit_bytes = 1000;
  const Outcome outcome = solve(task, cramped, {});
  EXPECT_EQ(outcome.status, Status::Unknown);
  EXPECT_EQ(outcome.reason, "the memory limit was reached");
}

TEST(Asserts, AreOnInThisBuild) {
#if defined(NDEBUG) && !defined(_WIN32)
  FAIL() << "the tests are to run with the searches' invariants checked";
#endif
}

TEST(Search, IsCompleteWithoutTheProver) {
  for (const Case& one : small_cases()) {
    for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs}) {
      const auto search = make_search({algorithm, one.nursery, one.maximum() + 1}, {});
      EXPECT_EQ(run(*search), Status::Impossible) << drawing_of(one.nursery);
    }
  }
}

TEST(Search, AgreesWithTheProverOnNurseriesThatNeedLookingAhead) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    const Nursery nursery = wooded(12, 8 + (5 * seed), seed);
    const std::uint32_t most = maximise(nursery, {}, {}).lizards;
    for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs}) {
      EXPECT_EQ(run(*make_search({algorithm, nursery, most}, {})), Status::Solved);
    }
    EXPECT_EQ(run(*make_search({Algorithm::Dfs, nursery, most + 1}, {})), Status::Impossible);
  }
}

TEST(Search, SolvesLargeBareNurseries) {
  EXPECT_EQ(solve({Algorithm::Dfs, Nursery(300, 300), 300}, {}, {}).status, Status::Solved);
  EXPECT_EQ(solve({Algorithm::Annealing, Nursery(300, 300), 300}, {}, {}).status, Status::Solved);
  EXPECT_EQ(solve({Algorithm::Bfs, Nursery(31, 31), 31}, {}, {}).status, Status::Solved);
}

TEST(Solver, BfsStaysInsideItsMemoryAndNeverBlamesTheNursery) {
  constexpr std::uint64_t kLimit = 2 << 20;
  for (const bool textbook : {false, true}) {
    const Nursery nursery = wooded(16, 10, 2);
    const std::uint32_t most = maximise(nursery, {}, {}).lizards;
    const Outcome outcome = solve({Algorithm::Bfs, nursery, most}, {1, kLimit, textbook}, {});
    EXPECT_NE(outcome.status, Status::Impossible);
    EXPECT_LE(outcome.statistics.peak_bytes, kLimit);
  }
}

TEST(Solver, RefusesGivenLizardsThatCannotStay) {
  EXPECT_THAT(solve({Algorithm::Dfs, drawn({"L.", ".L"}), 2}, {}, {}).reason,
              HasSubstr("(1,1) and (2,2) already see each other"));
  EXPECT_THAT(solve({Algorithm::Dfs, drawn({"L#L", "...", "..."}), 1}, {}, {}).reason,
              HasSubstr("already has 2 lizards"));
}

TEST(Solver, CountsTheProversMemory) {
  const Nursery nursery = wooded(14, 12, 3);
  const Task task{Algorithm::Annealing, nursery, maximise(nursery, {}, {}).lizards + 1};
  const auto alone = make_search(task, {});
  run(*alone, 1'000'000);
  EXPECT_GT(solve(task, {}, {}).statistics.peak_bytes, 2 * alone->statistics().peak_bytes);
}

TEST(Solver, RacesSeedsOnSeveralThreads) {
  const Task task{Algorithm::Annealing, wooded(20, 20, 1), 45};
  EXPECT_EQ(solve(task, {}, {.threads = 3}).status, Status::Solved);
}

}  // namespace
}  // namespace sightline::lizards::search_test
