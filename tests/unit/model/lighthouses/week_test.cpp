// A contest that runs week after week, and puzzles that were published under other rules.

#include <set>

#include "tests/unit/model/lighthouses/sea_tab.hpp"

namespace sightline::web::lighthouses_page {
namespace {

using testing::AllOf;
using testing::IsEmpty;
using testing::Not;

/// Two solutions with any number of ships, of which one has them all lit.
constexpr const char* kPublished = ". . . . .\n. . . . .\n. . . . 1\n. . . . .\n. 3 . . .\n";
constexpr const char* kPublishedAnswer =
    ". 11 . . .\n. . . . .\n. 11 . . 1\n. . . . .\n. 3 . 11 .\n";

class Week : public SeaTab {
 protected:
  Puzzle generate() {
    set().generate();
    host.run_jobs();
    return sea().puzzle();
  }
};

TEST_F(Week, EachNewPuzzleDrawsAFreshSeed) {
  std::set<std::uint32_t> seeds{sea().preferences().seed};
  set().resize(7, 7);
  set().set_ships(6);
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Medium}) {
    Preferences preferences = sea().preferences();
    preferences.difficulty = difficulty;
    set().prefer(preferences);
    const Puzzle made = generate();
    const std::uint32_t seed = sea().preferences().seed;
    EXPECT_TRUE(seeds.insert(seed).second);
    EXPECT_EQ(made, lighthouses::generate({7, 7, 6, seed, difficulty}).puzzle);
  }
  EXPECT_THAT(opened().name(), StartsWith("7 × 7, medium"));
}

TEST_F(Week, ASeedThatIsTypedIsUsedOnce) {
  set().prefer({.player = "", .seed = 8});
  const Puzzle eighth = generate();
  EXPECT_EQ(eighth, lighthouses::generate({.seed = 8}).puzzle);
  EXPECT_EQ(opened().name(), "Seed 8, medium");
  EXPECT_FALSE(set().keeps_seed());
}

TEST_F(Week, NextWeekStartsEmptyAndLastWeekKeepsItsWinners) {
  open({kPuzzle, right("A") + touching("B")}, "week 1");
  set().set_ships(1);
  sea().prefer({.player = "", .difficulty = Difficulty::Easy});
  const Puzzle next = generate();
  ASSERT_EQ(next.ships, 1);
  open({"C\n" + write_sea(with_ships(next.sea, set().analysis().found.front()))});
  EXPECT_THAT(table(), ElementsAre("C"));
  EXPECT_FALSE(judge().most_answer_another_puzzle());
  workspace->open_document(key_of("week 1"));
  EXPECT_THAT(table(), ElementsAre("A", "B"));
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nA\n"));
}

TEST_F(Week, APuzzleDrawnOverAnAnsweredOneIsANewContest) {
  open({kPuzzle, right("A")}, "week 1");
  set().toggle_lighthouse(at(2, 5), 1);
  EXPECT_TRUE(sea().puzzle().sea[at(2, 5)].is_lighthouse());
  EXPECT_THAT(table(), IsEmpty());
  sea().undo();
  EXPECT_EQ(saved("puzzle.txt"), kPuzzle);
  workspace->open_document(key_of("week 1"));
  EXPECT_THAT(table(), ElementsAre("A"));
  EXPECT_EQ(saved("puzzle.txt"), kPuzzle);
}

TEST_F(Week, APuzzleThatWasCopiedWronglyIsMendedInPlace) {
  open({"ships 2\n3 0 0 0 0\n0 0 0 0 0\n", right("A")});
  set().toggle_lighthouse(at(1, 1), 2);
  EXPECT_EQ(judge().contest().count(Verdict::Correct), 1U);
}

TEST_F(Week, AnEntryPastedTwiceIsPointedOutAndCanBeRemoved) {
  open({kPuzzle, right("A") + right("B")});
  open({right("A")}, kPastedText);
  EXPECT_THAT(summary(), HasSubstr("1 entry is a duplicate"));
  EXPECT_EQ(judge().chosen(), 2U);
  judge().set_query({.text = "", .verdict = {}, .only_duplicates = true});
  EXPECT_THAT(table(), ElementsAre("A", "A"));
  judge().remove_copies();
  EXPECT_THAT(table(), ElementsAre("A", "B"));
  EXPECT_THAT(summary(), Not(HasSubstr("duplicate")));
  judge().remove(0);
  EXPECT_EQ(saved("winners.txt"), "B\n");
  sea().undo();
  sea().undo();
  EXPECT_THAT(table(), ElementsAre("A", "B", "A"));
}

TEST_F(Week, ASecondTryReplacesTheFirstOnlyWhenAsked) {
  open({kPuzzle, touching("A") + right("B") + right("A")});
  EXPECT_THAT(summary(), HasSubstr("1 entry has the same name"));
  judge().remove_copies();
  ASSERT_EQ(table().size(), 3U);
  judge().replace(*judge().duplicate_at(2));
  EXPECT_EQ(saved("solution.txt"), "2\n" + right("A") + right("B"));
  EXPECT_EQ(judge().chosen(), 0U);
  sea().undo();
  EXPECT_EQ(judge().contest().verdict(0), Verdict::Adjacency);
}

TEST_F(Week, PublishingADoubtfulPuzzleAsksFirstInEveryMode) {
  for (const auto& [puzzle, warning_before_publishing] :
       {std::pair{"ships 2\n3 0 0 0 0\n0 0 0 0 0\n", "no solution"},
        {"ships 1\n1 0 0 0 0\n0 0 0 0 0\n", "several solutions"}}) {
    open({puzzle});
    for (const int mode : {SetMode, PublishMode, PlayMode, JudgeMode}) {
      sea().set_mode(mode);
      host.link.clear();
      EXPECT_EQ(shared(), "");
      ASSERT_TRUE(sea().question());
      EXPECT_THAT(sea().question()->title, HasSubstr(warning_before_publishing));
      sea().answer(false);
      EXPECT_EQ(host.link, "");
      sea().share();
      sea().answer(true);
      EXPECT_NE(host.link, "");
    }
    workspace->follow(std::exchange(host.link, ""));
    EXPECT_NE(shared(), "");  // A player is told nothing of the solutions.
  }
}

TEST_F(Week, APublishedPuzzleIsOfferedTheRulesThatSolveIt) {
  open({kPublished}, kPastedText);
  EXPECT_THAT(settled(), AllOf(StartsWith("No solution"), HasSubstr("in Set, under Rules")));
  EXPECT_EQ(judge().advice().size(), 2U);
  set();
  EXPECT_THAT(settled(), HasSubstr("one solution, with 3 ships: (1,2), (3,2), (5,4)"));
  EXPECT_EQ(offer_of(set().analysis().advice.front()), "Use any number of ships, all lit");
  take(set().analysis().advice.front(), sea());
  EXPECT_THAT(settled(), StartsWith("One solution"));
  EXPECT_THAT(saved("puzzle.txt").value(), StartsWith("ships any lit\n"));
}

TEST_F(Week, APuzzleWithNoSolutionDoesNotOpenInPlay) {
  start(PlayMode);
  open({"ships 3\n" + std::string(kPublished)});
  EXPECT_EQ(sea().mode_index(), PlayMode);
  open({kPublished});
  EXPECT_THAT(settled(), HasSubstr("With any number of ships"));
}

TEST_F(Week, AHintOnAPuzzleWithNoSolutionNamesTheRuleToChange) {
  open({kPublished}, kPastedText);
  play().session()->ask_for_hint();
  host.run_jobs();
  EXPECT_THAT(summary(), HasSubstr("in Set, under Rules"));
}

TEST_F(Week, EntriesWithOneWrongShipCountAreOfferedThatFleet) {
  open({kPublished, "Tern\n" + std::string(kPublishedAnswer)});
  EXPECT_THAT(summary(), AllOf(HasSubstr("has 3 ships"), HasSubstr("in Set, under Rules")));
  take(judge().advice().front(), sea());
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nTern\n"));
  EXPECT_THAT(judge().advice(), IsEmpty());
}

TEST_F(Week, TheLitRuleIsJudgedStoredAndShared) {
  open({"ships any\n1 0 0\n0 0 0\n0 0 0\n",
        "Dark\n1 0 11\n0 0 0\n0 0 11\nLit\n1 0 11\n0 0 0\n0 0 0\n"});
  set().set_lit(true);
  reload();
  judge().set_query({"", std::nullopt, Column::Verdict});
  EXPECT_THAT(table(), ElementsAre("Lit", "Dark"));
  judge().choose(0);
  EXPECT_TRUE(drawn(3, 3).fault);
  EXPECT_THAT(saved("results.csv").value(), HasSubstr("Dark,unlit,"));
  sea().share();
  sea().answer(true);
  workspace->follow(host.link);
  EXPECT_TRUE(sea().document().guest && sea().puzzle().lit);
}

TEST_F(Week, ANewPuzzleHasTheRulesOnScreen) {
  open({"ships any lit\n" + std::string(kPublished)});
  sea().prefer({.player = "", .difficulty = Difficulty::Easy});
  const Puzzle before = sea().puzzle();
  const Puzzle made = generate();
  EXPECT_NE(made, before);
  EXPECT_TRUE(made.lit && !made.ships);
}

}  // namespace
}  // namespace sightline::web::lighthouses_page
