#include "core/lizards/marking/known_cases.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

/// Tries every safe placement, with nothing but the judge.
std::uint32_t most_that_fit(Nursery& board, std::size_t first = 0) {
  std::uint32_t most = 0;
  const Grid<std::uint8_t> safe = safe_cells(board);
  for (std::size_t index = first; index < safe.cells().size(); ++index) {
    if (safe.cells()[index] == 0) continue;
    board.cells()[index] = Cell::Lizard;
    most = std::max(most, 1 + most_that_fit(board, index + 1));
    board.cells()[index] = Cell::Empty;
  }
  return most;
}

void expect_true_label(KnownCase known) {
  SCOPED_TRACE(write_task_with_givens(known.task));
  const std::uint32_t most = most_that_fit(known.task.nursery);
  if (known.kind == CaseKind::Impossible) {
    EXPECT_EQ(known.task.lizards, most + 1);
    EXPECT_EQ(known.answer, Answer{});
    return;
  }
  EXPECT_GE(known.task.lizards, known.kind == CaseKind::Tight ? most : 1);
  EXPECT_THAT(judge(known.task.nursery, known.task.lizards, known.answer.board.value()), IsEmpty());
}

TEST(RandomTrees, PlantsTheShareAskedFor) {
  EXPECT_THAT(random_trees(7, 0, 1).find_all(Cell::Tree), IsEmpty());
  EXPECT_EQ(random_trees(7, 10, 1).find_all(Cell::Tree).size(), 5U);
  EXPECT_EQ(random_trees(7, 100, 1).find_all(Cell::Tree).size(), 49U);
}

TEST(RandomTrees, MoreOnlyAddsAndSeedsDiffer) {
  EXPECT_THAT(random_trees(12, 30, 5).find_all(Cell::Tree),
              IsSupersetOf(random_trees(12, 20, 5).find_all(Cell::Tree)));
  EXPECT_NE(random_trees(12, 30, 5), random_trees(12, 30, 6));
}

TEST(Generate, LabelsAgreeWithBruteForce) {
  for (int round = 0; round < 90; ++round) {
    const CaseRequest request{.side = 2 + (round % 4),
                              .tree_percent = round % 50,
                              .kind = static_cast<CaseKind>(round % 3),
                              .seed = static_cast<std::uint64_t>(round)};
    expect_true_label(generate(request, {}).known.value());
  }
}

TEST(Generate, GivesNoCaseRatherThanAnUnprovedLabel) {
  for (const CaseKind kind : {CaseKind::Tight, CaseKind::Impossible}) {
    const Generated generated = generate({.side = 100, .kind = kind}, {.time_limit_seconds = 0});
    EXPECT_FALSE(generated.known);
    EXPECT_THAT(generated.failure, HasSubstr("not proved"));
  }
  EXPECT_THAT(generate({.tree_percent = 100}, {}).failure, HasSubstr("every cell is a tree"));
}

TEST(Suite, StartsWithEdgeCasesThatAreWhatTheySay) {
  std::map<std::string, std::string> tasks;
  for (std::size_t index = 0; index < 11; ++index) {
    const KnownCase known = suite_case({}, index, {}).known.value();
    expect_true_label(known);
    tasks[known.note] = write_task_with_givens(known.task);
  }
  EXPECT_THAT(tasks["n = 1"], HasSubstr("\n1\n1\n0\n"));
  EXPECT_THAT(tasks["all trees"], HasSubstr("\n3\n1\n222\n222\n222\n"));
  EXPECT_THAT(tasks["more lizards than rows"], HasSubstr("\n5\n7\n"));
  EXPECT_THAT(tasks["several lizards in one row"], HasSubstr("\n5\n3\n22222\n22222\n02020\n"));
}

}  // namespace
}  // namespace sightline::lizards
