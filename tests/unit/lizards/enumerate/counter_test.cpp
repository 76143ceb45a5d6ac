#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/enumerate/counter.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

std::string count_of(const Nursery& nursery, std::uint32_t lizards, int threads = 1) {
  return count(nursery, lizards, {}, {.threads = threads}).placements;
}

TEST(Count, AgreesWithBruteForce) {
  for (const Case& one : small_cases()) {
    for (std::uint32_t added = 0; added <= one.room(); ++added) {
      ASSERT_EQ(count_of(one.nursery, one.fixed + added), std::to_string(one.ways[added]))
          << added << drawing_of(one.nursery);
    }
    EXPECT_EQ(count_of(one.nursery, one.maximum() + 1), "0");
  }
}

TEST(Count, GivesThePublishedQueens) {  // OEIS A000170
  const std::vector<int> published{1,   0,   0,    2,     10,    4,      40,     92,
                                   352, 724, 2680, 14200, 73712, 365596, 2279184};
#ifdef __SANITIZE_ADDRESS__
  const int largest = 12;  // The last three would take minutes here.
#else
  const int largest = 15;
#endif
  for (int n = 1; n <= largest; ++n) {
    EXPECT_EQ(count_of(Nursery(n, n), n, 2), std::to_string(published[n - 1]));
  }
}

TEST(Count, GivesThePublishedQueensWithOneTree) {  // OEIS A103330
  const std::vector<int> published{16, 20, 128, 396, 2288, 11152};
  for (int n = 6; n <= 11; ++n) {
    int sum = 0;
    for (int tree = 0; tree < n * n; ++tree) {
      Nursery nursery(n, n);
      nursery.cells()[tree] = Cell::Tree;
      sum += std::stoi(count_of(nursery, n + 1));
    }
    EXPECT_EQ(sum, published[n - 6]);
  }
}

/// Adds the images of its trees under the turns that `turns` has a bit for, until there are no
/// more.
Nursery symmetric(Nursery nursery, unsigned turns) {
  const int last = nursery.rows() - 1;
  for (Nursery before; before != nursery;) {
    before = nursery;
    for (const auto [row, column] : before.find_all(Cell::Tree)) {
      const std::array<Square, 6> images{{{row, last - column},
                                          {last - row, column},
                                          {column, row},
                                          {last - column, last - row},
                                          {last - row, last - column},
                                          {column, last - row}}};
      for (std::size_t turn = 0; turn < images.size(); ++turn) {
        if (((turns >> turn) & 1) != 0) nursery[images.at(turn)] = Cell::Tree;
      }
    }
  }
  return nursery;
}

TEST(Count, AgreesWithBruteForceUnderEveryGroupOfSymmetries) {
  std::uint64_t seed = 0;
  for (const unsigned turns : {1, 2, 4, 8, 16, 32, 1 + 2, 4 + 8, 1 + 4}) {
    for (int trial = 0; trial < 12; ++trial) {
      const int side = 5 + (trial % 3);
      Nursery nursery = symmetric(wooded(side, 3 + (2 * trial), ++seed), turns);
      // In the middle a given lizard keeps the symmetry, and elsewhere it spoils it.
      const bool given = trial % 4 == 2;
      if (given) nursery[{side / 2, side / 2}] = Cell::Lizard;
      const std::vector<std::uint64_t> ways = brute_force(nursery, safe_squares(nursery));
      for (std::uint32_t added = 3; added <= ways.size(); ++added) {
        ASSERT_EQ(count_of(nursery, added + std::uint32_t{given}),
                  std::to_string(added < ways.size() ? ways[added] : 0))
            << added << drawing_of(nursery);
      }
    }
  }
}

TEST(Count, TellsPartsApartThatDifferOnlyInWhoSeesWhom) {
  // Two rings of cells: one can be seen across, and the other has a tree in the middle.
  const Subproblem seen_across = Subproblem::of(Segments(drawn({"...", "...", "..."})))
                                     .restricted(OpenVertices{1, 1, 1, 1, 0, 1, 1, 1, 1});
  const Subproblem blocked = Subproblem::of(Segments(drawn({"...", ".#.", "..."})));
  EXPECT_FALSE(are_congruent(blocked, seen_across));
  EXPECT_TRUE(are_congruent(Subproblem::of(Segments(drawn({"..#", ".##", ".##"}))),
                            Subproblem::of(Segments(drawn({"###", "##.", "..."})))));
}

TEST(Count, DoesLessWorkOnASymmetricNursery) {
  const auto nodes = [](const Nursery& nursery) { return count(nursery, 7, {}, {}).nodes; };
  Nursery nursery(9, 9);
  nursery[{2, 2}] = Cell::Tree;
  nursery = symmetric(nursery, 1 + 4);
  Nursery spoilt = nursery;
  spoilt[{0, 1}] = Cell::Tree;
  EXPECT_LT(2 * nodes(nursery), nodes(spoilt)) << "a mirror alone saves no more than half";
}

TEST(Count, LeavesAWalledNurseryToTheCache) {
  for (const int wall : {2, 6}) {
    Nursery nursery(13, 13);
    for (int row = 0; row < 13; ++row) nursery[{row, wall}] = row == 6 ? Cell::Empty : Cell::Tree;
    const Count counted = count(nursery, 13, {}, {});
    EXPECT_LT(10 * counted.nodes, std::stoull(counted.placements)) << wall;
  }
}

TEST(Count, IsTheSameWhereverItPauses) {
  Nursery nursery(8, 8);
  nursery[{3, 3}] = Cell::Tree;
  const std::vector<std::uint64_t> ways = brute_force(nursery, safe_squares(nursery));
  for (const std::uint32_t lizards : {8, 9}) {
    Counter counter(nursery, lizards, 1 << 30);
    int rounds = 0;
    for (; counter.status() == Status::Running; ++rounds) {
      for (const work::ThreadJob& job : counter.fork_jobs(3)) {
        Budget budget(1);
        job(budget);
      }
      counter.join_jobs(0);
    }
    EXPECT_GT(rounds, 20);
    EXPECT_EQ(counter.answer(), BigCount(ways.at(lizards)));
  }
}

TEST(Count, SweepsPartsAsWideAsAMaskAndCountsWiderOnes) {
  for (const int side : {31, 32, 33}) {
    Nursery strip(side, side, Cell::Tree);
    for (int row = 0; row < 3; ++row) std::ranges::fill(strip.row(row), Cell::Empty);
    Nursery upright(side, side, Cell::Tree);
    for (const auto [row, column] : strip.find_all(Cell::Empty))
      upright[{column, row}] = Cell::Empty;
    const std::string expected = std::to_string(brute_force(strip, safe_squares(strip)).at(3));
    EXPECT_EQ(count_of(strip, 3), expected);
    EXPECT_EQ(count_of(upright, 3), expected);
  }
}

TEST(Count, GoesPast64Bits) {
  Nursery pens(20, 20, Cell::Tree);
  for (int row = 0; row < 20; row += 2) {
    for (int column = 0; column < 20; column += 2) pens[{row, column}] = Cell::Empty;
  }
  EXPECT_EQ(count_of(pens, 50), "100891344545564193334812497256");  // 100 choose 50
}

TEST(Count, IsTheSameTurnedOverAndWithLittleMemory) {
  const Nursery nursery = wooded(10, 40, 3);
  Nursery turned = nursery;
  std::ranges::reverse(turned.cells());
  const std::string expected = count_of(nursery, 12);
  EXPECT_GT(expected.size(), 5);
  EXPECT_EQ(count(turned, 12, {.memory_limit_bytes = 1 << 20}, {.threads = 2}).placements,
            expected);
}

TEST(Count, GivesNoNumberWhenCutShort) {
  const Count cut = count(Nursery(30, 30), 30, {}, {.time_limit_seconds = 0.01});
  EXPECT_FALSE(cut.finished);
  EXPECT_EQ(cut.placements, "");
}

}  // namespace
}  // namespace sightline::lizards::search_test
