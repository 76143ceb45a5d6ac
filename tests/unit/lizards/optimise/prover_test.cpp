#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/optimise/prover.hpp"
#include "core/lizards/optimise/upper_bound_search.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::HasSubstr;

Status finish(BranchAndBound& search) {
  Budget budget(INT64_MAX / 2);
  return search.advance(budget);
}

TEST(BranchAndBound, AgreesWithBruteForce) {
  for (const Case& one : small_cases()) {
    const Subproblem whole = Subproblem::of(Segments(one.nursery));
    BranchAndBound enough(whole, static_cast<int>(one.room()));
    ASSERT_EQ(finish(enough), Status::Solved) << drawing_of(one.nursery);
    EXPECT_EQ(enough.lizards().size(), one.room());
    BranchAndBound too_many(whole, static_cast<int>(one.room() + 1));
    EXPECT_EQ(finish(too_many), Status::Impossible) << drawing_of(one.nursery);
  }
}

TEST(BranchAndBound, NeverRefutesWhatAnnealingPlaces) {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    const Nursery nursery = wooded(12 + static_cast<int>(seed / 3), 10 + (2 * seed), seed);
    const auto annealing = make_search({Algorithm::Annealing, nursery, 1000}, {});
    run(*annealing, 1'000'000);
    BranchAndBound search(Subproblem::of(Segments(nursery)),
                          static_cast<int>(annealing->statistics().most_lizards));
    EXPECT_EQ(finish(search), Status::Solved) << drawing_of(nursery);
  }
}

// Choosing cells by their bounds alone takes over 3,000 nodes here.
TEST(BranchAndBound, TellsProbesApartWhenEverySegmentOfADirectionNeedsALizard) {
  std::uint64_t nodes = 0;
  for (const std::uint32_t seed : {2, 30}) {
    const Segments segments(wooded(26, 3, seed));
    const std::uint32_t fewest_segments = StartingCells(segments)->totals().room();
    BranchAndBound search(Subproblem::of(segments), static_cast<int>(fewest_segments));
    ASSERT_EQ(finish(search), Status::Impossible);
    nodes += search.nodes();
  }
  EXPECT_GT(nodes, 100) << "these nurseries no longer need branching";
  EXPECT_LT(nodes, 2'000);
}

TEST(BranchAndBound, LosesNoBranchThatItSplitsOff) {
  std::size_t splits = 0;
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    const Nursery nursery = wooded(13, 8, seed);
    const std::uint32_t most = maximise(nursery, {}, {}).lizards;
    std::vector<BranchAndBound> workers{
        {Subproblem::of(Segments(nursery)), static_cast<int>(most)}};
    while (!workers.empty() && workers.back().status() != Status::Solved) {
      Budget budget(1);
      if (workers.back().advance(budget) == Status::Impossible) {
        workers.pop_back();
      } else if (auto subtree = workers.back().split_off()) {
        workers.push_back(*subtree);
        ++splits;
      }
    }
    ASSERT_FALSE(workers.empty());
    EXPECT_EQ(workers.back().lizards().size(), most);
  }
  EXPECT_GT(splits, 8);
}

TEST(UpperBoundSearch, BoundsAPartByCountingUnlessAProofIsWanted) {
  using Aim = UpperBoundSearch::Aim;
  int lowered = 0;
  for (const Case& one : small_cases()) {
    const Subproblem whole = Subproblem::of(Segments(one.nursery));
    Budget budget(0);
    const UpperBoundSearch for_proof(whole, Aim::Proof, UINT32_MAX, budget);
    for (const UpperBoundSearch::Part& part : for_proof.parts())
      EXPECT_EQ(part.upper_bound, part.problem.bound() / kUnit) << drawing_of(one.nursery);
    const UpperBoundSearch for_maximum(whole, Aim::Maximum, UINT32_MAX, budget);
    lowered += int{for_maximum.upper_bound() < for_proof.upper_bound()};
  }
  EXPECT_GT(lowered, 0);
}

TEST(Prover, CoversALargeNurseryWithLines) {
  const Nursery nursery = wooded(85, 20, 1);
  const std::uint32_t lizards = Segments(nursery).first(kRow + 1) * 9 / 10;
  const Outcome outcome = solve({Algorithm::Dfs, nursery, lizards}, {}, {});
  EXPECT_THAT(outcome.reason, HasSubstr("covered by lines that"));
}

TEST(Prover, ExplainsItself) {
  const auto reason = [](const Nursery& nursery, std::uint32_t lizards) {
    return solve({Algorithm::Annealing, nursery, lizards}, {}, {}).reason;
  };
  EXPECT_EQ(reason(drawn({"#.", "##"}), 2), "too few free cells: 1 free cell for 2 lizards");
  EXPECT_THAT(reason(Nursery(8, 8), 9), HasSubstr("covered by 8 row segments"));
  EXPECT_THAT(reason(Nursery(2, 2), 2), HasSubstr("cliques that together hold at most 1"));
  const Nursery hard = wooded(15, 10, 1);
  EXPECT_THAT(reason(hard, maximise(hard, {}, {}).lizards + 1),
              HasSubstr("an exhaustive search of"));
}

TEST(Maximiser, AgreesWithBruteForce) {
  for (const Case& one : small_cases()) {
    const Maximum maximum = maximise(one.nursery, {}, {});
    EXPECT_EQ(maximum.lizards, one.maximum());
    EXPECT_EQ(maximum.upper_bound, one.maximum());
  }
}

TEST(Maximiser, ClosesInFromBothSidesWithAnyNumberOfThreads) {
  const Nursery nursery = wooded(18, 12, 5);
  const Maximum alone = maximise(nursery, {}, {.time_limit_seconds = 600});
  Maximiser maximiser(nursery, {});
  while (maximiser.status() == Status::Running) {
    for (const work::ThreadJob& job : maximiser.fork_jobs(3)) {
      Budget budget(30'000);
      job(budget);
    }
    maximiser.join_jobs(30'000);
    ASSERT_LE(maximiser.lizards(), alone.lizards);
    ASSERT_GE(maximiser.upper_bound(), alone.lizards);
  }
  EXPECT_EQ(maximise(nursery, {}, {.threads = 2}).upper_bound, alone.lizards);
}

TEST(Maximiser, HasABoardWhenCutShort) {
  const Maximum maximum = maximise(wooded(100, 10, 1), {}, {.time_limit_seconds = 0});
  EXPECT_GT(maximum.lizards, 0);
  EXPECT_GT(maximum.upper_bound, maximum.lizards);
}

}  // namespace
}  // namespace sightline::lizards::search_test
