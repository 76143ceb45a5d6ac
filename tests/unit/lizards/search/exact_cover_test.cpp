#include "core/lizards/search/exact_cover.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

bool suits(const Nursery& nursery, std::uint32_t lizards, std::uint64_t memory_bytes = UINT64_MAX) {
  return ExactCover::suits(Subproblem::of(Segments(nursery)), lizards, memory_bytes);
}

std::uint64_t covers_of(const Nursery& nursery, std::uint32_t lizards) {
  ExactCover cover(Subproblem::of(Segments(nursery)), lizards);
  std::uint64_t placements = 0;
  for (auto node = cover.try_next(); node != ExactCover::Node::None; node = cover.try_next()) {
    placements += std::uint64_t{node == ExactCover::Node::Placement};
  }
  return placements;
}

/// The ways to fill the empty rows of a nursery without trees, row by row.
std::uint64_t completions_of(const Nursery& nursery, const std::vector<Square>& safe,
                             std::size_t rows) {
  if (rows == 0) return 1;
  std::uint64_t ways = 0;
  for (const Square cell : safe) {
    if (cell.row != safe.front().row) break;
    std::vector<Square> rest = safe;
    std::erase_if(rest, [&](Square other) { return can_see(nursery, cell, other); });
    ways += completions_of(nursery, rest, rows - 1);
  }
  return ways;
}

TEST(ExactCover, AgreesWithBruteForceWhereverItSuits) {
  std::size_t suited = 0;
  for (const Case& one : small_cases()) {
    for (const std::uint32_t lizards : {one.room(), one.room() + 1}) {
      if (lizards == 0 || !suits(one.nursery, lizards)) continue;
      ++suited;
      EXPECT_EQ(covers_of(one.nursery, lizards), lizards == one.room() ? one.ways.back() : 0)
          << drawing_of(one.nursery);
    }
  }
  EXPECT_GT(suited, 100);
}

TEST(ExactCover, TakesSegmentsOfUpToThreeMasks) {
  for (const int side : {16, 17, 32, 33, 48, 49}) {
    Nursery strip(side, side, Cell::Tree);
    for (int row = 0; row < 3; ++row) std::ranges::fill(strip.row(row), Cell::Empty);
    ASSERT_EQ(suits(strip, 3), side <= 48);
    if (side > 48) continue;
    EXPECT_EQ(covers_of(strip, 3), brute_force(strip, safe_squares(strip)).at(3));
  }
}

TEST(ExactCover, SuitsOnlyIfItFitsInTheMemory) {
  const Nursery bare(20, 20);
  const std::uint64_t bytes = ExactCover(Subproblem::of(Segments(bare)), 20).bytes();
  EXPECT_TRUE(suits(bare, 20, bytes));
  EXPECT_FALSE(suits(bare, 20, bytes - 1));
}

TEST(Completions, AreSolvedCountedAndListedAsBruteForceHasIt) {
  std::set<bool> solvable;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const int side = 14 + (2 * static_cast<int>(seed));
    const Nursery nursery = with_givens(Nursery(side, side), 85, seed);
    const std::uint64_t ways =
        completions_of(nursery, safe_squares(nursery), side - count_of(Cell::Lizard, nursery));
    solvable.insert(ways > 0);
    const Task task{kAlgorithms.at(seed % 3), nursery, static_cast<std::uint32_t>(side)};
    EXPECT_EQ(solve(task, {}, {}).status, ways > 0 ? Status::Solved : Status::Impossible);
    EXPECT_EQ(count(nursery, side, {}, {.threads = 2}).placements, std::to_string(ways));
    const Listing listing = list(task, 100'000, {}, {});
    EXPECT_TRUE(listing.complete);
    EXPECT_EQ(listing.placements.size(), ways);
    EXPECT_EQ(std::set(listing.placements.begin(), listing.placements.end()).size(), ways);
  }
  EXPECT_EQ(solvable.size(), 2);
}

TEST(Completions, NeedMemoryForTheirOpenCellsAndLittleForTheRest) {
  const Nursery nursery = with_givens(Nursery(200, 200), 60, 1);
  const SearchOptions options{.memory_limit_bytes = 4 * nursery.cells().size()};
  const std::uint32_t lizards = count_of(Cell::Lizard, nursery) + 3;
  EXPECT_TRUE(count(nursery, lizards, options, {}).finished);
  for (const Algorithm algorithm : kAlgorithms) {
    EXPECT_EQ(solve({algorithm, nursery, lizards}, options, {}).status, Status::Solved);
  }
}

/// Keeps the stack that the events describe.
struct StackKeeper final : Observer {
  void on(const Event& event) override {
    if (const auto* placed = std::get_if<Placed>(&event)) {
      stack.push_back(placed->square);
      EXPECT_EQ(placed->depth, stack.size());
    } else if (const auto* lifted = std::get_if<Lifted>(&event)) {
      EXPECT_EQ(lifted->square, stack.back());
      stack.pop_back();
    } else if (const auto* restart = std::get_if<Restarted>(&event)) {
      // The exhaustive attempt is the second.
      is_exhaustive = restart->resumes || restart->attempt == 2;
      resumed += std::size_t{restart->resumes};
      stack.clear();
    } else if (is_exhaustive) {
      dead_ends.push_back(stack);
    }
  }

  std::vector<Square> stack;
  std::vector<std::vector<Square>> dead_ends;  ///< Those of the exhaustive attempt.
  bool is_exhaustive = false;
  std::size_t resumed = 0;
};

/// A bare 16x16 nursery, less some diagonals, as if given lizards outside it saw them.
SharedSegments without_some_diagonals(std::uint64_t seed) {
  const Subproblem whole = Subproblem::of(Segments(Nursery(16, 16)));
  OpenVertices open(whole.size(), 1);
  Random random(seed);
  for (int closed = 0; closed < 13; ++closed) {
    for (const Vertex vertex : whole.members_of(32 + random.below(whole.line_count - 32)))
      open[vertex] = 0;
  }
  return std::make_shared<const Segments>(whole.restricted(open).open_cells(), 16, 0);
}

TEST(ExhaustiveAttempt, GoesOnWhereItWasSetAsideAndIsTheSameUnobserved) {
  std::size_t resumed = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const auto observed = make_search(Algorithm::Dfs, without_some_diagonals(seed), 16, {});
    const auto alone = observed->clone();
    StackKeeper keeper;
    EXPECT_EQ(run(*observed, INT32_MAX, &keeper), run(*alone));
    EXPECT_EQ(keeper.stack, alone->lizards());
    EXPECT_EQ(std::set(keeper.dead_ends.begin(), keeper.dead_ends.end()).size(),
              keeper.dead_ends.size());
    EXPECT_EQ(observed->statistics().nodes, alone->statistics().nodes);
    EXPECT_EQ(observed->statistics().peak_bytes, alone->statistics().peak_bytes);
    resumed += keeper.resumed;
  }
  EXPECT_GT(resumed, 0);
}

}  // namespace
}  // namespace sightline::lizards::search_test
