#include "core/lizards/enumerate/row_sweep.hpp"

#include <gtest/gtest.h>

#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

TEST(RowSweep, AgreesWithBruteForceAmongTreesWhereverItPauses) {
  int with_placements = 0;
  for (std::uint32_t seed = 0; seed < 120; ++seed) {
    const Nursery nursery = wooded(6, 3 + (seed % 5 * 3), seed);
    const Subproblem part = Subproblem::of(Segments(nursery));
    const BitBoard board(part);
    if (!RowSweep::fits(part, board)) continue;
    const std::vector<std::uint64_t> ways = brute_force(nursery, safe_squares(nursery));
    const std::uint64_t expected = board.segments() < ways.size() ? ways[board.segments()] : 0;

    RowSweep sweep(part, board);
    sweep.start(OpenVertices(part.size(), 1), board.segments());
    for (Status status = Status::Running; status == Status::Running;) {
      Budget budget(1 + seed);
      status = sweep.advance(budget);
    }
    EXPECT_EQ(sweep.result(), BigCount(expected)) << drawing_of(nursery);
    with_placements += int{expected > 0 && board.segments() > 6};
  }
  EXPECT_GT(with_placements, 3) << "some have a placement that needs two lizards in a row";
}

}  // namespace
}  // namespace sightline::lizards::search_test
