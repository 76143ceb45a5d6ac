// Opening puzzles and entries.

#include "tests/unit/model/lighthouses/sea_tab.hpp"

namespace sightline::web::lighthouses_page {
namespace {

TEST_F(SeaTab, EntriesJoinThoseOnScreen) {
  open({right("A"), kPuzzle, touching("B")});
  open({right("C") + right("D")}, "solution.txt");
  open({right("7")}, kPastedText);
  open({"52\n" + right("E")}, kPastedText);
  open({"52\n" + right("F") + right("G")});
  open({right("2") + right("H")});
  EXPECT_THAT(table(), ElementsAre("A", "B", "C", "D", "7", "E", "F", "G", "2", "H"));
  EXPECT_THAT(saved("solution.txt").value(), StartsWith("10\n" + right("A") + touching("B")));
  sea().undo();
  EXPECT_EQ(table().size(), 8U);
}

TEST_F(SeaTab, AWholeSolutionFileIsANewContestBesideTheOld) {
  open({kPuzzle}, "puzzle.txt");
  open({"2\n" + right("A") + right("B")}, "solution.txt");
  EXPECT_EQ(opened().name(), "puzzle.txt");
  open({"1\n" + right("C")}, "solution.txt");
  EXPECT_EQ(opened().name(), "solution.txt");
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nC\n"));
  workspace->open_document(key_of("puzzle.txt"));
  EXPECT_THAT(table(), ElementsAre("A", "B"));
}

TEST_F(SeaTab, EntriesThatCameFirstAreJudgedAgainstTheirPuzzleAndNoOther) {
  open({right("A") + touching("B")});
  open({kPuzzle});
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nA\n"));
  open({"ships 1\n1 0 0\n0 0 0\n"});
  EXPECT_THAT(summary(), StartsWith("No entries yet"));
}

TEST_F(SeaTab, TwoPuzzlesTakeTheirOwnEntries) {
  workspace->open({{"a.txt", kPuzzle},
                   {"b.txt", "ships 1\n1 0 0\n0 0 0\n"},
                   {"1.txt", "Tern\n1 0 11\n0 0 0\n"},
                   {"2.txt", right("Auk")}});
  EXPECT_THAT(table(), ElementsAre("Auk"));
  workspace->open_document(key_of("b.txt"));
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nTern\n"));
}

TEST_F(SeaTab, AnEntryWithNoShipsIsARow) {
  open({"Idle\n2 0 0 0 0\n0 0 0 0 0\n", kPuzzle});
  open({"Idler\n2 0 0 0 0\n0 0 0 0 0\n"});
  open({"Last week\n3 0 0 0 0\n0 0 0 0 0\n"}, kPastedText);
  EXPECT_THAT(table(), ElementsAre("Idle", "Idler", "Last week"));
  EXPECT_EQ(saved("puzzle.txt"), kPuzzle);
  open({"Week 51\n" + std::string(kPuzzle)}, kPastedText);
  EXPECT_EQ(opened().name(), kPastedText);
  open({"Week 52\n3 0 0 0 0\n0 0 0 0 0\n"});
  EXPECT_EQ(saved("puzzle.txt"), "3 0 0 0 0\n0 0 0 0 0\n");
}

TEST_F(SeaTab, ABadFileChangesNothingAndBlocksNoOther) {
  const Bytes before = sea().content();
  open({"0 1 0\n0 x 0\n"});
  EXPECT_THAT(summary(), StartsWith("file.txt:2: unknown cell"));
  EXPECT_EQ(sea().content(), before);
  workspace->open({{"notes.txt", "Dear organiser"}, {"p.txt", kPuzzle}, {"a.txt", right("A")}});
  EXPECT_THAT(summary(), testing::AllOf(HasSubstr("solutions: 1\nA\n"), HasSubstr("notes.txt:1")));
  workspace->activate(0);
  workspace->open({{"empty.txt", ""}, {"p.txt", kPuzzle}});
  EXPECT_THAT(summary(), HasSubstr("empty.txt:1: no grid"));
}

TEST_F(SeaTab, ADamagedEntryIsKeptAsItIs) {
  open({"1\nTern\n0\v11\n0\vx\n"});
  ASSERT_EQ(judge().contest().count(Verdict::Unreadable), 1U);
  const auto before = std::pair(summary(), saved("solution.txt"));
  reload();
  EXPECT_EQ(std::pair(summary(), saved("solution.txt")), before);
}

TEST_F(SeaTab, TheLargestContestSurvivesAReloadAndOneMoreEntryIsNotLost) {
  std::string text;
  for (std::size_t entry = 0; entry < kPageLimits.entries; ++entry) text += touching("N");
  open({kPuzzle, text});
  reload();
  EXPECT_EQ(judge().contest().count(Verdict::Adjacency), kPageLimits.entries);
  open({right("Late")}, "late.txt");
  EXPECT_THAT(table(), ElementsAre("Late"));
  EXPECT_THAT(host.notice, HasSubstr("up to 100,000 entries"));
}

}  // namespace
}  // namespace sightline::web::lighthouses_page
