#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/search/counting/big_count.hpp"
#include "tests/unit/lizards/search/support.hpp"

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
