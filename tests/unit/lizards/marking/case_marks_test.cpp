#include "core/lizards/marking/case_marks.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/random.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/run/driver.hpp"

namespace sightline::lizards {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Task three_by_three() {
  return read_task("DFS\n3\n2\n020\n000\n200\n").value.value();
}

Outcome ending_in(Status status) {
  Outcome outcome;
  outcome.status = status;
  outcome.reason = "why";
  return outcome;
}

TEST(Verify, SumsUpSeveralFaults) {
  const Nursery board = *read_answer("OK\n110\n000\n000\n", 3).value.value().board;
  const Judgement judgement = verify_placement(three_by_three(), board);
  EXPECT_EQ(judgement.verdict, Verdict::Wrong);
  EXPECT_EQ(judgement.reason, "a lizard replaces the tree at (1,2), and 2 more faults");
  EXPECT_EQ(judgement.faults.size(), 3U);
}

TEST(Verify, NeverGuessesAboutFail) {
  EXPECT_EQ(verify_fail(ending_in(Status::Impossible)).verdict, Verdict::Right);
  EXPECT_EQ(verify_fail(ending_in(Status::Unknown)).verdict, Verdict::Undecided);
  EXPECT_EQ(verify_fail(ending_in(Status::Running)).verdict, Verdict::Undecided);
}

TEST(Verify, RefutesFailWithThePlacement) {
  const Task task = read_task("BFS\n2\n1\n22\n02\n").value.value();
  const Judgement judgement = verify_fail(decide(task, {}, {}));
  EXPECT_EQ(judgement.verdict, Verdict::Wrong);
  EXPECT_THAT(judgement.faults.at(0).squares, ElementsAre(Square{1, 0}));
}

/// The eight symmetries come from three bits: swap the axes, flip the rows, flip the columns.
Nursery transformed(const Nursery& board, int symmetry) {
  const int last = board.rows() - 1;
  Nursery image = board;
  for (std::size_t index = 0; index < board.cells().size(); ++index) {
    Square to = board.square_at(index);
    if ((symmetry & 1) != 0) std::swap(to.row, to.column);
    if ((symmetry & 2) != 0) to.row = last - to.row;
    if ((symmetry & 4) != 0) to.column = last - to.column;
    image[to] = board.cells()[index];
  }
  return image;
}

TEST(Verify, TurningOrMirroringKeepsTheVerdict) {
  Random random(2);
  std::array<int, 2> placements{};
  std::array<int, 2> fails{};
  for (int round = 0; round < 150; ++round) {
    const int side = 1 + static_cast<int>(random.below(7));
    const Task task{Algorithm::Dfs, random_trees(side, 25, random.next()),
                    1 + random.below(side + 2)};
    Nursery board = task.nursery;
    for (std::uint32_t lizard = 0; lizard < task.lizards; ++lizard) {
      board.cells()[random.below(side * side)] = Cell::Lizard;
    }
    const Judgement placement = verify_placement(task, board);
    const Verdict fail = verify_fail(decide(task, {}, {})).verdict;
    ++placements.at(static_cast<std::size_t>(placement.verdict));
    ++fails.at(static_cast<std::size_t>(fail));
    for (int symmetry = 1; symmetry < 8; ++symmetry) {
      const Task image{task.algorithm, transformed(task.nursery, symmetry), task.lizards};
      const Judgement turned = verify_placement(image, transformed(board, symmetry));
      EXPECT_EQ(turned.verdict, placement.verdict);
      EXPECT_EQ(turned.faults.size(), placement.faults.size());
      EXPECT_EQ(verify_fail(decide(image, {}, {})).verdict, fail);
    }
  }
  EXPECT_GT(std::min({placements[0], placements[1], fails[0], fails[1]}), 10);
}

TEST(CaseMarks, HoldsEveryFailUntilTheCaseIsSettled) {
  CaseMarks marks(three_by_three(), 4);
  marks.mark_answer(0, read_answer("FAIL", 3));
  marks.mark_answer(1, read_answer("OK\n120\n100\n200\n", 3));
  marks.mark(2, Verdict::Missing, "no file");
  EXPECT_TRUE(marks.anyone_says_fail());
  EXPECT_EQ(marks.of(0).verdict, Verdict::Undecided);

  marks.settle(ending_in(Status::Impossible));
  EXPECT_EQ(marks.of(0).verdict, Verdict::Right);
  EXPECT_EQ(marks.of(1).verdict, Verdict::Wrong);
  EXPECT_EQ(marks.of(2).verdict, Verdict::Missing);
  EXPECT_EQ(marks.of(3).verdict, Verdict::Undecided);
  EXPECT_EQ(marks.witness(), std::nullopt);
}

TEST(CaseMarks, AValidPlacementIsAWitness) {
  CaseMarks marks(three_by_three(), 2);
  marks.mark_answer(0, read_answer("maybe", 3));
  marks.mark_answer(1, read_answer("OK\n120\n001\n200\nDone\n", 3));
  EXPECT_THAT(marks.of(0).reason, HasSubstr("line 1: the answer starts with"));
  EXPECT_THAT(marks.of(1).reason, HasSubstr("text after the grid"));
  EXPECT_EQ(marks.witness(), 1U);
}

}  // namespace
}  // namespace sightline::lizards
