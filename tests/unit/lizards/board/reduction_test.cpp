#include "core/lizards/board/reduction.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

/// Nurseries on both sides of one and two words of columns, with most cells closed by givens.
std::vector<Nursery> nearly_full() {
  std::vector<Nursery> nurseries;
  for (const int side : {30, 63, 64, 65, 129}) {
    for (const std::uint32_t percent : {0, 3, 30}) {
      if (side < 100 || percent < 30)
        nurseries.push_back(with_givens(wooded(side, percent, side), 150, percent));
    }
  }
  return nurseries;
}

void expect_to_know_who_sees_whom(const Segments& segments, const Nursery& nursery) {
  const std::vector<Square>& cells = segments.listed()->squares;
  for (const Square first : cells) {
    for (const Square second : cells) {
      const Crossing a = segments.through(first);
      const Crossing b = segments.through(second);
      ASSERT_EQ(std::ranges::find_first_of(a, b) != a.end(), can_see(nursery, first, second));
    }
  }
}

TEST(Reduction, CountsTheCellsThatNoGivenLizardSees) {
  for (const Case& one : small_cases()) {
    const Reduction reduction(one.nursery);
    EXPECT_EQ(reduction.given_lizards(), one.fixed);
    EXPECT_EQ(reduction.open_cells(), safe_squares(one.nursery).size()) << drawing_of(one.nursery);
  }
}

TEST(Reduction, ListsTheOpenCellsAndWhoSeesWhom) {
  for (const Nursery& nursery : nearly_full()) {
    const SharedSegments segments = Reduction(nursery).segments();
    ASSERT_NE(segments->listed(), nullptr);
    ASSERT_EQ(segments->listed()->squares, safe_squares(nursery));
    expect_to_know_who_sees_whom(*segments, nursery);
  }
}

TEST(Reduction, PutsEachOpenCellInOnePartThatSeesNoOther) {
  for (const Nursery& nursery :
       {wooded(30, 68, 1), wooded(66, 80, 2), with_givens(wooded(66, 30, 3), 300, 4)}) {
    const Parts parts = Reduction(nursery).parts(1000, UINT32_MAX).value();
    std::map<Square, std::uint32_t> part_of;
    std::uint32_t count = 0;
    for (const Part& part : parts.all()) {
      expect_to_know_who_sees_whom(*parts.segments_of(part), nursery);
      std::vector<Square> copies;
      part.copy_into(copies, parts.segments_of(part)->listed()->squares);
      for (std::size_t index = 0; index < copies.size(); ++index) {
        ASSERT_TRUE(part_of.emplace(copies[index], count + (index / part.cells.size())).second);
      }
      count += part.copies();
    }
    EXPECT_EQ(parts.count(), count);
    EXPECT_LT(parts.all().size(), count);
    ASSERT_THAT(safe_squares(nursery), testing::SizeIs(part_of.size()));
    for (const Square first : safe_squares(nursery)) {
      for (const auto& [second, part] : part_of) {
        ASSERT_TRUE(part == part_of.at(first) || !can_see(nursery, first, second));
      }
    }
    expect_to_know_who_sees_whom(*FirstCopies(parts).segments(), nursery);
  }
}

TEST(Reduction, TellsPartsApartThatDifferOnlyInWhoSeesWhom) {
  // The two lower cells of the first part see each other. In the second, a tree is between.
  const std::vector<OpenCell> cells{{0, 1, 15}, {1, 0, 7}, {1, 2, 10},
                                    {5, 1, 15}, {6, 0, 7}, {6, 2, 11}};
  EXPECT_EQ(Parts(cells, std::array{3U, 3U}, 9).all().size(), 2);
}

TEST(Reduction, LeavesANurseryWholeIfSplittingGainsLittle) {
  EXPECT_FALSE(Reduction(wooded(40, 40, 1)).parts(10'000, UINT32_MAX));
  EXPECT_FALSE(Reduction(wooded(12, 70, 1)).parts(10'000, UINT32_MAX));
  const Nursery nursery = wooded(40, 70, 1);
  EXPECT_TRUE(Reduction(nursery).parts(10'000, UINT32_MAX));
  EXPECT_FALSE(Reduction(nursery).parts(5, UINT32_MAX));
  EXPECT_FALSE(Reduction(nursery).parts(10'000, 1'000));
}

}  // namespace
}  // namespace sightline::lizards::search_test
