#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/bounds/cliques.hpp"
#include "core/lizards/bounds/domination.hpp"
#include "core/lizards/bounds/line_weights.hpp"
#include "core/lizards/bounds/tightening.hpp"
#include "core/lizards/search/lookahead.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

std::vector<Square> cells_of(const Subproblem& problem) {
  std::vector<Square> cells;
  for (const Subproblem::VertexData& vertex : problem.vertices) cells.push_back(vertex.cell);
  return cells;
}

std::vector<std::uint64_t> ways_in(const Case& one, const Subproblem& problem) {
  return brute_force(one.nursery, cells_of(problem));
}

Subproblem tightened(const Case& one) {
  Subproblem problem = Subproblem::of(Segments(one.nursery));
  Budget budget(0);
  for (Tightening tightening; !tightening.stalled();) tightening.step(problem, budget);
  return problem;
}

TEST(Domination, KeepsTheMaximum) {
  std::size_t closed = 0;
  for (const Case& one : small_cases()) {
    const Subproblem problem = Subproblem::of(Segments(one.nursery));
    OpenVertices open(problem.size(), 1);
    Budget budget(0);
    close_dominated(problem, open, budget);
    closed += std::ranges::count(open, 0);
    EXPECT_EQ(ways_in(one, problem.restricted(open)).size(), one.ways.size());
  }
  EXPECT_GT(closed, 200);
}

TEST(Parts, HoldTheMaximumBetweenThem) {
  for (const Case& one : small_cases()) {
    const Subproblem problem = tightened(one);
    std::size_t room = 0;
    for (const Subproblem& part : problem.parts(OpenVertices(problem.size(), 1))) {
      const std::size_t most = ways_in(one, part).size() - 1;
      EXPECT_GE(part.bound() / kUnit, most);
      room += most;
    }
    EXPECT_EQ(room, one.room());
  }
}

TEST(Cliques, AreCellsThatAllSeeEachOther) {
  std::size_t extra = 0;
  for (const Case& one : small_cases()) {
    const Subproblem problem = tightened(one);
    extra += problem.cliques.size() - problem.line_count;
    for (std::uint32_t clique = 0; clique < problem.cliques.size(); ++clique) {
      for (const Vertex a : problem.members_of(clique)) {
        for (const Vertex b : problem.members_of(clique)) {
          ASSERT_TRUE(can_see(one.nursery, problem.vertices[a].cell, problem.vertices[b].cell));
        }
      }
    }
  }
  EXPECT_GT(extra, 200);
}

TEST(Relaxation, IsNeverTooLowAndMostlyExact) {
  std::size_t exact = 0;
  for (const Case& one : small_cases()) {
    const std::int64_t bound = tightened(one).bound() / kUnit;
    EXPECT_GE(bound, one.room()) << drawing_of(one.nursery);
    exact += std::size_t{bound == one.room()};
  }
  EXPECT_GT(exact, small_cases().size() * 8 / 10);
}

TEST(Relaxation, ClosesNoVertexOfABestPlacement) {
  std::size_t closed = 0;
  for (const Case& one : small_cases()) {
    const Subproblem problem = tightened(one);
    Relaxation relaxation;
    Budget budget(0);
    relaxation.load(problem, budget);
    relaxation.improve(10, budget);
    const OpenVertices useful =
        relaxation.fix_by_reduced_cost(0, problem, static_cast<int>(one.room()));
    closed += std::ranges::count(useful, 0);
    const std::vector<std::uint64_t> ways = ways_in(one, problem.restricted(useful));
    ASSERT_EQ(ways.size(), one.ways.size());
    EXPECT_EQ(ways.back(), one.ways.back());
  }
  EXPECT_GT(closed, 200);
}

TEST(LineWeights, IsNeverTooLowAndBeatsCountingSegments) {
  const auto bound_of = [](const Nursery& nursery) {
    LineWeights weights(std::make_shared<Segments>(nursery));
    while (!weights.stalled()) {
      Budget budget(50);
      weights.step(budget);
    }
    return weights.upper_bound();
  };
  for (const Case& one : small_cases()) EXPECT_GE(bound_of(one.nursery), one.room());
  const Nursery large = wooded(40, 20, 1);
  EXPECT_LT(bound_of(large), Segments(large).first(kRow + 1) * 9 / 10);
}

TEST(Blossoms, AreTrueOfEveryPlacementInEveryPart) {
  std::size_t blossoms = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const Nursery nursery = wooded(7, 15 + (seed / 3), seed);
    Subproblem whole = Subproblem::of(Segments(nursery));
    Budget budget(0);
    for (Tightening tightening(Cuts::CliquesAndBlossoms); !tightening.stalled();) {
      tightening.step(whole, budget);
    }
    OpenVertices open(whole.size(), 1);
    for (Vertex vertex = seed % 5; vertex < whole.size(); vertex += 5) open[vertex] = 0;
    std::vector<Subproblem> problems = whole.parts(open);
    problems.push_back(std::move(whole));
    for (const Subproblem& problem : problems) {
      const auto most_on = [&](const std::vector<Square>& cells) {
        return std::ssize(brute_force(nursery, cells)) - 1;
      };
      std::vector<Square> cells;
      for (const auto& vertex : problem.vertices) cells.push_back(vertex.cell);
      EXPECT_LE(most_on(cells), problem.bound() / kUnit) << drawing_of(nursery);
      for (const Subproblem::Blossom& blossom : problem.blossoms) {
        cells.clear();
        for (const auto petal : problem.petals_of(blossom)) {
          cells.push_back(problem.vertices[petal.vertex].cell);
        }
        EXPECT_LE(most_on(cells), blossom.capacity) << drawing_of(nursery);
        ++blossoms;
      }
    }
  }
  EXPECT_GT(blossoms, 20);
}

TEST(Lookahead, AlwaysOffersAWayToTheMaximum) {
  for (const Case& one : small_cases()) {
    if (one.room() == 0) continue;
    Budget budget(0);
    const Subproblem root = Lookahead::root(Segments(one.nursery), budget);
    std::size_t best = 0;
    for (const Prospect& next :
         Lookahead().prospects(root, static_cast<int>(one.room()), 0, 1, budget).children) {
      best = std::max(best, ways_in(one, next.rest).size());
    }
    EXPECT_EQ(best, one.room()) << drawing_of(one.nursery);
  }
}

TEST(Relaxation, SettlesOnLongSegments) {
  // Passes that all go forwards swing for ever on this triangle, at a bound of about 39.
  Nursery triangle(48, 48);
  for (int row = 0; row < 48; ++row) std::ranges::fill(triangle.row(row).subspan(row), Cell::Tree);
  Subproblem problem = Subproblem::of(Segments(triangle));
  Budget budget(0);
  for (Tightening tightening; !tightening.stalled();) tightening.step(problem, budget);
  EXPECT_EQ(problem.bound() / kUnit, 31);
}

TEST(Lanes, GiveTheSameBitsWithEveryInstructionSet) {
  constexpr std::uint32_t kBatches = 10;  // The longest lists are long enough for sums to saturate.
  constexpr std::uint32_t kSize = 4 * kBatches;
  const auto result_of = [](auto take, bool is_symmetric) {
    Random random(5);
    std::vector<Batch> batches;
    std::vector<std::uint32_t> lists;
    for (std::uint32_t cliques = 0; cliques < kBatches; ++cliques) {
      batches.push_back({cliques, static_cast<std::int16_t>(random.below(INT16_MAX)), 4,
                         4 * cliques, static_cast<std::uint32_t>(lists.size())});
      for (std::uint32_t slot = 0; slot < 4 * cliques; ++slot)
        lists.push_back(random.below(kSize) * sizeof(Lanes));
    }
    std::vector<Lanes> rows(std::size_t{7} * kSize);
    for (Lanes& row : rows) {
      for (std::int16_t& value : row.lane) value = static_cast<std::int16_t>(random.below(kUnit));
    }
    const auto table = [&](std::size_t index) { return &rows[index * kSize]; };
    std::vector<std::int64_t> result(kLanes);
    take({kSize, kSize, kBatches, batches.data(), lists.data(), table(0), table(1), table(2),
          table(3), table(4), result.data(), table(5), table(6), 0, is_symmetric},
         2 * kStepsPerSample);
    for (const Lanes& row : rows) result.insert(result.end(), row.lane, row.lane + kLanes);
    return result;
  };
  for (const bool is_symmetric : {false, true}) {
    const auto expected = result_of(take_steps_portable, is_symmetric);
    EXPECT_EQ(result_of(take_steps_baseline, is_symmetric), expected);
    EXPECT_EQ(result_of(take_steps, is_symmetric), expected);
  }
}

}  // namespace
}  // namespace sightline::lizards::search_test
