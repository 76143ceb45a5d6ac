#include "core/lizards/marking/verify.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/search/portfolio.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::HasSubstr;

constexpr RunControl kNoTime{.time_limit_seconds = 0};

Task queens(int side) {
  return {Algorithm::Dfs, Nursery(side, side), static_cast<std::uint32_t>(side)};
}

Settlement settled(const Task& task, const Evidence& evidence, const RunControl& control = {}) {
  return settle_fail(task, evidence, std::nullopt, {}, control);
}

TEST(SettleFail, APlacementRefutesItWithoutASearch) {
  const Nursery board = drawn({".L..", "...L", "L...", "..L."});
  const Settlement settlement = settled(queens(4), {board}, kNoTime);
  EXPECT_EQ(settlement.judgement.verdict, Verdict::Wrong);
  EXPECT_EQ(settlement.basis, Basis::Placement);
  EXPECT_EQ(settlement.truth.board, board);
}

TEST(SettleFail, ASearchProvesOrRefutesIt) {
  EXPECT_EQ(settled(queens(3), {}).judgement.verdict, Verdict::Right);
  EXPECT_EQ(settled(queens(3), {}).truth.status, Status::Impossible);
  EXPECT_EQ(settled(queens(4), {}).judgement.verdict, Verdict::Wrong);
  EXPECT_EQ(settled(queens(4), {}, kNoTime).judgement.verdict, Verdict::Undecided);
}

TEST(Portfolio, TakesItsTurnsByTheTimeThatItIsTold) {
  const auto outcome_at = [](double seconds) {
    Portfolio portfolio(std::make_shared<Task>(queens(8)), {}, 100, [=] { return seconds; });
    for (Budget budget(1); portfolio.advance(budget) == Status::Running;) {
      budget = Budget(1000);
    }
    return portfolio.outcome();
  };
  EXPECT_THAT(outcome_at(0).reason, HasSubstr("DFS placed"));
  EXPECT_THAT(outcome_at(1).reason, HasSubstr("SA placed"));
  EXPECT_EQ(outcome_at(100).reason, "the time limit of 100 s was reached");
}

}  // namespace
}  // namespace sightline::lizards::search_test
