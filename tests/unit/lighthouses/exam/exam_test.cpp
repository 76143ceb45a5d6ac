#include "core/lighthouses/exam/exam.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/exam/key.hpp"
#include "core/lighthouses/exam/mistakes.hpp"
#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::HasSubstr;
using testing::Not;

ExamAnswers answers_of_the_judge(const Puzzle& puzzle, const std::vector<Entry>& entries) {
  ExamAnswers answers;
  for (const Entry& entry : entries) {
    const Verdict verdict = verdict_of(puzzle, entry);
    if (verdict == Verdict::OtherPuzzle) answers.other_puzzle.push_back(entry.name);
    if (verdict == Verdict::ShipCount) ++answers.ship_count;
    if (verdict == Verdict::Adjacency) ++answers.adjacency;
    if (verdict == Verdict::Correct) answers.correct.push_back(entry.name);
  }
  return answers;
}

Checker with_both(Checker first, const Checker& second) {
  first.flaws |= second.flaws;
  first.blind_to_ships |= second.blind_to_ships;
  first.blind_to_lighthouses |= second.blind_to_lighthouses;
  for (std::size_t scan = 0; scan < kScans; ++scan) {
    first.skipped_edges[scan] |= second.skipped_edges[scan];
  }
  return first;
}

/// Whether both descriptions start with the same "Part N".
bool are_in_one_part(const Mistake& first, const Mistake& second) {
  return first.description.starts_with("Part ") &&
         second.description.starts_with(first.description.substr(0, 6));
}

TEST(Exam, HasTheDocumentedEntries) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Exam exam = make_exam(seed);
    const Contest contest(exam.puzzle, exam.entries);
    EXPECT_EQ(contest.count(Verdict::OtherPuzzle), 3);
    EXPECT_EQ(contest.count(Verdict::ShipCount), 2);
    EXPECT_EQ(contest.count(Verdict::Adjacency), 11);
    EXPECT_EQ(contest.count(Verdict::LighthouseCount), 2);
    EXPECT_EQ(contest.count(Verdict::Correct), 2);
    EXPECT_THAT(write_key(exam.puzzle, exam.entries), Not(HasSubstr("do not show")));
  }
}

TEST(Exam, ASeedMeansTheSameEverywhere) {
  const Exam exam = make_exam(1);
  std::uint64_t digest = 0;
  for (const char letter : write_entries(exam.entries)) digest = scramble(digest + letter);
  EXPECT_EQ(digest, 14887882720636052958U);
}

TEST(Exam, MistakesInDifferentPartsDoNotCancel) {
  const std::vector<Mistake> mistakes = known_mistakes();
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    const Exam exam = make_exam(seed);
    const ExamAnswers right = answers_of_the_judge(exam.puzzle, exam.entries);
    for (std::size_t first = 0; first < mistakes.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        if (are_in_one_part(mistakes[first], mistakes[second])) continue;
        const Checker both = with_both(mistakes[first].checker, mistakes[second].checker);
        EXPECT_FALSE(answers_of(both, exam.puzzle, exam.entries) == right)
            << seed << ": " << mistakes[first].description << ' ' << mistakes[second].description;
      }
    }
  }
}

TEST(Exam, EachMissedDirectionNamesAnotherEntrant) {
  const Exam exam = make_exam(3);
  std::set<std::vector<std::string>> lists;
  for (std::size_t direction = 0; direction < kDirections.size(); ++direction) {
    const Checker checker{.blind_to_lighthouses = 1U << direction};
    lists.insert(answers_of(checker, exam.puzzle, exam.entries).correct);
  }
  EXPECT_EQ(lists.size(), kDirections.size());
}

TEST(ExamKey, TheCheckerWithoutMistakesAgreesWithTheJudgeOnAnyContest) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = random_puzzle(random, 6);
    std::vector<Entry> entries{{"other size", random_answer(random, 1, 7)}};
    for (const Fleet& fleet : brute_force(puzzle, 2)) {
      Sea sea = with_ships(puzzle.sea, fleet);
      entries.push_back({"solved", sea});
      sea.cells()[random.below(sea.rows() * sea.columns())] = Cell::ship();
      entries.push_back({"one more", sea});
      if (!fleet.empty()) sea[fleet.front()] = Cell::water();
      entries.push_back({"moved", sea});
    }
    EXPECT_TRUE(answers_of({}, puzzle, entries) == answers_of_the_judge(puzzle, entries));
    EXPECT_THAT(write_key(puzzle, entries), HasSubstr(contest_report({puzzle, entries})));
  }
}

TEST(ExamKey, ExplainsEntriesAndMistakesFromTheDataAlone) {
  const Puzzle puzzle{sea_of("1... .... ...."), 2};
  const std::vector<Entry> entries{{"Wren", sea_of("1.S. ...S ....")},
                                   {"Rook", {}, Damage{{7, "a short row"}, {}, {}}},
                                   {"Coot", sea_of("2.S. .... ....")}};
  const std::string key = write_key(puzzle, entries);
  EXPECT_THAT(key, HasSubstr("Entry 1, Wren, breaks the adjacency rules, and counts in part 5: "
                             "the ship at (1,3) touches the ship at (2,4).\n"));
  EXPECT_THAT(key, HasSubstr("Entry 2, Rook, cannot be read"));
  EXPECT_THAT(key, HasSubstr("It has 1 ship, but part 4 leaves it out.\n"));
  EXPECT_THAT(key, HasSubstr("\nPart 4 gives 1.\n- Part 4 also counts entries for another"));
  EXPECT_THAT(key.substr(key.find("do not show")), HasSubstr("A name is cut"));
}

TEST(ExamKey, TakesAContestWithoutEntries) {
  EXPECT_THAT(write_key({sea_of("1.")}, {}), HasSubstr("There are no entries."));
}

}  // namespace
}  // namespace sightline::lighthouses
