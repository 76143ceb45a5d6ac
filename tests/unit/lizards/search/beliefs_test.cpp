#include "core/lizards/search/beliefs.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/lizards/optimise/maximiser.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

TEST(Beliefs, AreNearTheTruthWhereLinesOfSightFormNoLoop) {
  // The largest placements have both ends of the bent path, and any one cell of the row.
  const Segments segments(drawn({"..###", "##.##", "#####", "....#", "#####"}));
  const StartingCells open(segments);
  Budget budget(0);
  const Beliefs beliefs(*open, 1, budget);
  const auto chance_at = [&](Square cell) { return std::exp2(-beliefs.surprise_at(cell) / 256.0); };
  EXPECT_NEAR(chance_at({0, 0}), 1, 0.01);
  EXPECT_NEAR(chance_at({0, 1}), 0, 0.01);
  EXPECT_NEAR(chance_at({1, 2}), 1, 0.01);
  for (int column = 0; column < 4; ++column) EXPECT_NEAR(chance_at({3, column}), 0.25, 0.04);
}

TEST(Beliefs, TakeDfsAndBfsNearlyAsFarAsTheMaximiser) {
  for (const std::uint32_t percent : {5, 20}) {
    const Nursery nursery = wooded(56, percent, 9);
    Maximiser maximiser(nursery, {});
    Budget budget(30'000'000);
    maximiser.advance(budget);
    const std::uint32_t lizards = ((maximiser.lizards() * 98) + 99) / 100;
    for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::Bfs}) {
      EXPECT_EQ(run(*make_search({algorithm, nursery, lizards}, {}), 100'000'000), Status::Solved)
          << name_of(algorithm) << percent;
    }
  }
}

}  // namespace
}  // namespace sightline::lizards::search_test
