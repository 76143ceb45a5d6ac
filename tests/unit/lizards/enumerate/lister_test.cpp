#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "core/lizards/enumerate/lister.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

std::size_t different_in(const Listing& listing) {
  return std::set(listing.placements.begin(), listing.placements.end()).size();
}

TEST(List, GivesThePublishedQueens) {  // OEIS A000170
  const Listing listing = list({Algorithm::Dfs, Nursery(9, 9), 9}, 352, {}, {});
  EXPECT_EQ(different_in(listing), 352);
  EXPECT_TRUE(listing.complete);
}

TEST(List, AgreesWithCountBeyondBruteForce) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Nursery nursery = wooded(11, 10, seed);
    const std::uint32_t most = maximise(nursery, {}, {}).lizards;
    const Listing listing = list({Algorithm::Annealing, nursery, most}, 100'000, {}, {});
    EXPECT_TRUE(listing.complete);
    EXPECT_EQ(std::to_string(different_in(listing)), count(nursery, most, {}, {}).placements);
  }
}

TEST(List, CopesWithALargeNurseryFullOrNearlyEmpty) {
  for (const std::uint32_t lizards : {2, 150}) {
    const Listing listing = list({Algorithm::Dfs, Nursery(150, 150), lizards}, 10, {}, {});
    EXPECT_EQ(different_in(listing), 10);
    EXPECT_TRUE(listing.has_more);
  }
}

TEST(List, IsTheSameWhereverItPauses) {
  const Task task{Algorithm::Dfs, wooded(12, 10, 1), 16};
  Lister lister(std::make_shared<Task>(task), 20, {});
  for (Budget budget(1); lister.advance(budget) == Status::Running;) budget = Budget(100);
  EXPECT_EQ(lister.listing().placements.size(), 20);
  EXPECT_EQ(lister.listing().placements, list(task, 20, {}, {}).placements);
}

TEST(List, IsNeverCompleteAtALimit) {
  const Task task{Algorithm::Dfs, Nursery(30, 30), 15};
  const Listing late = list(task, UINT32_MAX, {}, {.time_limit_seconds = 0.01});
  EXPECT_FALSE(late.complete || late.has_more);
  EXPECT_EQ(late.reason, "the time limit was reached");
  const Listing cramped = list(task, UINT32_MAX, {.memory_limit_bytes = 1 << 20}, {});
  EXPECT_FALSE(cramped.complete || cramped.has_more || cramped.placements.empty());
  EXPECT_EQ(cramped.reason, "the memory limit was reached");
}

}  // namespace
}  // namespace sightline::lizards::search_test
