#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/board/segments.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

TEST(Segments, AreSharedExactlyByCellsThatSeeEachOther) {
  for (const Case& one : small_cases()) {
    const Segments segments(one.nursery);
    const std::vector<Square> cells = one.nursery.find_all(Cell::Empty);
    for (const Square first : cells) {
      for (const Square second : cells) {
        const Crossing a = segments.through(first);
        const Crossing b = segments.through(second);
        ASSERT_EQ(std::ranges::find_first_of(a, b) != a.end(), can_see(one.nursery, first, second));
      }
    }
  }
}

TEST(Segments, KnowTheirCellsAcrossChunks) {
  for (const std::uint32_t percent : {0, 1, 50}) {
    const Segments segments(wooded((2 * kChunkLength) + 1, percent, 7));
    std::uint64_t matches = 0;
    for (Segment segment = 0; segment < segments.size(); ++segment) {
      segments.for_each_cell(segment, [&](Square square) {
        matches +=
            std::uint64_t{segments.through(square)[segments.direction_of(segment)] == segment};
      });
    }
    EXPECT_EQ(matches, std::uint64_t{kDirections} * segments.cells());
  }
}

}  // namespace
}  // namespace sightline::lizards::search_test
