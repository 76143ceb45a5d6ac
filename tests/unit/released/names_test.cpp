// A program as someone wrote it against version 1.0. It includes only the public headers and uses
// only that version's names, so a change that needs an edit here breaks outside programs too.

#include <gtest/gtest.h>

#include "core/base/encoding.hpp"
#include "core/lighthouses/contest.hpp"
#include "core/lighthouses/difficulty.hpp"
#include "core/lighthouses/entry.hpp"
#include "core/lighthouses/format.hpp"
#include "core/lighthouses/generator.hpp"
#include "core/lighthouses/hint.hpp"
#include "core/lighthouses/judge.hpp"
#include "core/lighthouses/report.hpp"
#include "core/lighthouses/rules.hpp"
#include "core/lighthouses/sea.hpp"
#include "core/lighthouses/solver.hpp"
#include "core/lizards/board_text.hpp"
#include "core/lizards/decide.hpp"
#include "core/lizards/format.hpp"
#include "core/lizards/generator.hpp"
#include "core/lizards/grading.hpp"
#include "core/lizards/judge.hpp"
#include "core/lizards/nursery.hpp"
#include "core/lizards/random_trees.hpp"
#include "core/lizards/search/driver.hpp"
#include "core/lizards/search/events.hpp"
#include "core/lizards/search/outcome.hpp"
#include "core/lizards/search/search.hpp"
#include "core/lizards/search/segments.hpp"
#include "core/lizards/suite.hpp"
#include "core/lizards/verify.hpp"

namespace sightline::lizards {
namespace {

constexpr const char* kInput = "DFS\n4\n4\n0000\n0000\n0000\n0000\n";

Task four_queens() {
  const Parsed<std::string> text = decode_text(kInput, encoding_named("utf-8").value());
  return read_task(text.value.value(), kProgramLimits).value.value();
}

TEST(Released, SolvesCountsAndJudgesANursery) {
  const Task task = four_queens();
  const SearchOptions options{.seed = 1, .memory_limit_bytes = 1 << 26, .textbook = false};
  const RunControl control{.time_limit_seconds = 100, .threads = 1, .interrupt = nullptr};
  const Outcome outcome = solve(task, options, control, [](const Progress&) {});
  EXPECT_EQ(outcome.status, Status::Solved);
  EXPECT_EQ(outcome.statistics.most_lizards, 4U);
  EXPECT_TRUE(outcome.cover.groups.empty() || outcome.cover.groups[0].squares.empty());
  EXPECT_EQ(maximise(task.nursery, options, control).upper_bound, 4U);
  EXPECT_EQ(count(task.nursery, 4, options, control).placements, "2");

  EXPECT_TRUE(judge(task.nursery, 4, outcome.board).empty());
  EXPECT_TRUE(find_clashes(outcome.board).empty());
  EXPECT_EQ(squares_seen_from(task.nursery, Square{0, 0}).size(), 9U);
  EXPECT_EQ(safe_cells(outcome.board).find_all(1).size(), 0U);
  EXPECT_EQ(verify_placement(task, outcome.board).verdict, Verdict::Right);
  EXPECT_EQ(verify_fail(decide(task, options, control)).faults.at(0).squares.size(), 4U);
  EXPECT_EQ(write_task({Algorithm::Dfs, outcome.board, 4}), kInput);
  EXPECT_EQ(kind_of(write_answer(outcome.board)), FileKind::Answer);

  CaseMarks marks(task, 1);
  marks.mark_answer(0, read_answer(write_fail(), 4));
  marks.settle(outcome);
  EXPECT_EQ(marks.of(0).verdict, Verdict::Wrong);
}

TEST(Released, WatchesASearch) {
  struct Follower final : Observer {
    void on(const Event& event) override {
      if (const auto* placed = std::get_if<Placed>(&event)) cells.push_back(placed->square);
      if (const auto* lifted = std::get_if<Lifted>(&event)) std::erase(cells, lifted->square);
    }
    std::vector<Square> cells;
  } follower;
  static_assert(std::is_same_v<std::variant_alternative_t<2, Event>, DeadEnd>);
  static_assert(std::is_same_v<std::variant_alternative_t<8, Event>, MoveTried>);

  const SharedSegments segments = std::make_shared<const Segments>(four_queens().nursery);
  EXPECT_EQ(segments->fixed_lizards(), 0U);
  int length = 0;
  segments->for_each_square(segments->through({0, 0})[kRow], [&](Square) { ++length; });
  EXPECT_EQ(length, 4);

  const std::unique_ptr<Search> search = make_search(Algorithm::Dfs, segments, 4, {});
  Budget budget(1'000'000);
  EXPECT_EQ(search->advance(budget, &follower), Status::Solved);
  EXPECT_EQ(search->clone()->lizards(), follower.cells);
  EXPECT_EQ(make_search(four_queens(), {})->statistics().nodes, 0U);
}

TEST(Released, GeneratesCases) {
  const CaseRequest request{.side = 5, .tree_percent = 20, .kind = CaseKind::Tight, .seed = 3};
  const KnownCase known = generate(request, {}).known.value();
  EXPECT_EQ(known.task.nursery, random_trees(5, 20, 3));
  EXPECT_EQ(generate_on(known.task.nursery, request, {}).known.value().answer, known.answer);
  EXPECT_EQ(suite_case(SuiteRequest{}, 0, {}).known.value().note, "n = 1");
}

}  // namespace
}  // namespace sightline::lizards

namespace sightline::lighthouses {
namespace {

TEST(Released, MakesSolvesAndJudgesASea) {
  const Request request{.rows = 6, .columns = 7, .ships = 5, .difficulty = Difficulty::Easy};
  const Puzzle puzzle = generate(request).puzzle.value();
  EXPECT_EQ(read_puzzle(write_puzzle(puzzle)).value, puzzle);
  EXPECT_EQ(difficulty_of(puzzle, Budget(1'000'000)), Difficulty::Easy);
  EXPECT_FALSE(next_hint(puzzle, Marks(6, 7), Budget(1'000'000)).squares.empty());

  const Solutions solutions = solve(puzzle, Budget(1'000'000));
  EXPECT_EQ(solutions.status, Status::Unique);
  EXPECT_GE(solutions.guesses, 0);
  const Entry entry{.name = "Ada", .sea = with_ships(puzzle.sea, solutions.found.at(0))};
  EXPECT_EQ(verdict_of(puzzle, entry), Verdict::Correct);
  EXPECT_EQ(count_ships(entry.sea), 5);
  EXPECT_EQ(squares_around(entry.sea, {0, 0}).size(), 3U);
  EXPECT_FALSE(forbidden_squares(entry.sea).empty());

  const Contest contest(puzzle, read_entries(write_entry(entry), puzzle.sea).value.value());
  EXPECT_EQ(contest.count(Verdict::Correct), 1U);
  EXPECT_NE(contest_report(contest).find("Ada"), std::string::npos);
}

}  // namespace
}  // namespace sightline::lighthouses
