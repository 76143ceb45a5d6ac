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
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nC\nThe Library has 2 more entries"));
  workspace->open_document(key_of("puzzle.txt"));
  EXPECT_THAT(table(), ElementsAre("A", "B"));
  judge().bring_in_entries();
  EXPECT_THAT(table(), ElementsAre("A", "B", "C"));
  EXPECT_THAT(names(), ElementsAre("puzzle.txt"));
}

TEST_F(SeaTab, TheExamsTwoFilesShowItsPartsInEitherOrderAndOnlyOnce) {
  const File puzzle{"puzzle.txt", kPuzzle};
  const File solution{"solution.txt", "2\n" + right("A") + touching("B")};
  workspace->go_to(Place::Play);
  workspace->open({solution});
  EXPECT_THAT(summary(), HasSubstr("No puzzle.txt came with the entries"));
  workspace->open({puzzle});
  const std::string parts = summary();
  EXPECT_THAT(parts,
              testing::EndsWith("adjacency rules: 1\nExercise 6\nCorrect solutions: 1\nA\n"));
  workspace->open({puzzle, solution});
  EXPECT_EQ(summary(), parts);
  EXPECT_EQ(workspace->place(), Place::Contest);
  EXPECT_EQ(names().size(), 1U);
}

TEST_F(SeaTab, EntriesMeetInOneContestWhateverIsOnScreen) {
  open({kPuzzle, right("A")}, "week 1");
  workspace->follow(shared());
  workspace->save();
  FakeTab other(static_cast<FakeBrowser&>(*this));
  other.workspace->open({{std::string(kPastedText), right("B")}});
  other.workspace->create(1);
  other.workspace->open({{"late.txt", right("C")}});
  EXPECT_THAT(other.host.notice, HasSubstr("“week 1” in the Library is on the same puzzle"));
  other.workspace->create(1);
  other.workspace->open({{"puzzle.txt", kPuzzle}});
  other.workspace->open({{"later.txt", right("D")}});
  other.workspace->save();
  workspace->refresh();
  judge();
  EXPECT_EQ(saved("winners.txt"), "A\nB\nC\nD\n");
  EXPECT_THAT(names(), testing::UnorderedElementsAre("week 1", "New contest"));
}

TEST_F(SeaTab, APuzzleFileMakesTheContestOfItsLinkOnesOwn) {
  workspace->follow(fixture("lighthouses-link-v1.txt"));
  open({right("A")});
  open({kPuzzle}, "puzzle.txt");
  EXPECT_FALSE(sea().document().guest);
  EXPECT_THAT(table(), ElementsAre("A"));
  EXPECT_EQ(names().size(), 1U);
}

TEST_F(SeaTab, NamesThatDifferInCaseOrUnicodeFormAreRepeats) {
  open({kPuzzle, right("Thu Theo") + right("thu theo") + right("Máté") + right("Ma\u0301te\u0301") +
                     right("Mate")});
  EXPECT_THAT(judge().duplicates(), ElementsAre(Duplicate{1, 0, true}, Duplicate{3, 2, true}));
}

TEST_F(SeaTab, APastedPuzzleIsAPuzzleHoweverItIsWritten) {
  const std::string dots = ". . . . .\n. 2 . . .\n. . . . .\n";
  const Sea wanted = lighthouses::read_puzzle(dots).value->sea;
  for (const std::string& text :
       {"Week 7\n" + dots, "3 5\n" + dots, std::string("5 3\n- - - - -\n- 2 - - -\n- - - - -\n"),
        std::string(".....\r\n.2...\r\n.....\r\n"),
        std::string("Week 7\n3 5\n-----\n-2---\n-----")}) {
    open({kPuzzle, right("A")});
    open({text}, kPastedText);
    EXPECT_EQ(sea().puzzle().sea, wanted) << text;
  }
  open({"4 5\n- - - - -\n- 2 - - -\n- - - - -\n"}, kPastedText);
  EXPECT_THAT(summary(), StartsWith("pasted text:2: row 2 has 5 cells"));
  open({"\n.....\n\n.12...\n.....\n"}, kPastedText);
  EXPECT_THAT(summary(), StartsWith("pasted text:4: row 2 has 6 cells"));
}

TEST_F(SeaTab, AFileThatIsNotUnicodeIsNotToldOfAnOptionThatThePageLacks) {
  open({kPuzzle, right("M\xE1t\xE9")});
  EXPECT_THAT(host.notice, testing::EndsWith("save it as UTF-8"));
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
  open({"Last week\n3 0 0 0 0\n0 0 0 0 0\n"}, "entry-3.txt");
  EXPECT_THAT(table(), ElementsAre("Idle", "Idler", "Last week"));
  EXPECT_EQ(saved("puzzle.txt"), kPuzzle);
  open({"Week 51\n" + std::string(kPuzzle)}, kPastedText);
  EXPECT_EQ(table().size(), 3U);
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
