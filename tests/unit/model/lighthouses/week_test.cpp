// A contest that runs week after week, and puzzles that were published under other rules.

#include <functional>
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
  std::set<std::uint32_t> seeds{sea().preferences().next.seed};
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Medium}) {
    set().set_next({7, 7, {6}, difficulty, set().next().seed});
    const Puzzle made = generate();
    const std::uint32_t seed = sea().preferences().next.seed;
    EXPECT_TRUE(seeds.insert(seed).second);
    EXPECT_EQ(made, lighthouses::generate({7, 7, 6, seed, difficulty}).puzzle);
  }
  EXPECT_THAT(opened().name(), StartsWith("7 × 7, medium"));
}

TEST_F(Week, ASeedThatIsTypedIsUsedOnce) {
  set().set_next({.seed = 8});
  const Puzzle eighth = generate();
  EXPECT_EQ(eighth, lighthouses::generate({.seed = 8}).puzzle);
  EXPECT_EQ(opened().name(), "Seed 8, medium");
  EXPECT_FALSE(set().keeps_seed());
}

TEST_F(Week, NextWeekStartsEmptyAndLastWeekKeepsItsWinners) {
  open({kPuzzle, right("A") + touching("B")}, "week 1");
  set().set_next({2, 6, {1}, Difficulty::Easy});
  EXPECT_EQ(judge().contest().count(Verdict::Correct), 1U);
  reload();
  const Puzzle next = generate();
  ASSERT_EQ(next.ships, 1);
  open({"C\n" + write_sea(with_ships(next.sea, set().analysis().found.front()))});
  EXPECT_THAT(table(), ElementsAre("C"));
  EXPECT_FALSE(judge().most_answer_another_puzzle());
  workspace->open_document(key_of("week 1"));
  EXPECT_THAT(table(), ElementsAre("A", "B"));
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nA\n"));
}

TEST_F(Week, NoEditAndNoUndoChangesAPuzzleThatIsPublishedOrAnswered) {
  const std::vector<std::function<void()>> ways_out{[&] { shared(); }, [&] { saved("puzzle.txt"); },
                                                    [&] { sea().share_with_marks(); },
                                                    [&] { open({right("A")}); }};
  for (const auto& hand_out : ways_out) {
    for (const Library::Key& key : workspace->library().keys()) workspace->remove(key);
    set().set_next({2, 5, {2}});
    set().start_empty();
    set().toggle_lighthouse(at(1, 1), 2);
    hand_out();
    for (int round = 0; round < 2; ++round) {
      set().toggle_lighthouse(at(2, 5), 1);
      set().resize(2, 3);
      set().clear();
      sea().undo();
      sea().undo();
      EXPECT_EQ(write_puzzle(sea().puzzle()), kPuzzle);
      reload();
    }
  }
  const std::string published = opened().name();
  sea().edit_a_copy();
  set().toggle_lighthouse(at(2, 5), 1);
  EXPECT_TRUE(sea().puzzle().sea[at(2, 5)].is_lighthouse());
  EXPECT_THAT(table(), IsEmpty());
  workspace->open_document(key_of(published));
  EXPECT_THAT(table(), ElementsAre("A"));
}

TEST_F(Week, ARuleChangesOnlyAfterSayingWhoseVerdictsWould) {
  open({"ships 1\n1 0 0\n0 0 0\n0 0 0\n",
        "Two\n1 0 11\n0 0 0\n0 0 11\nOne\n1 0 11\n0 0 0\n0 0 0\n"});
  sea().propose({2});
  EXPECT_EQ(sea().proposal()->effect.title, "2 verdicts would change");
  EXPECT_THAT(sea().proposal()->effect.detail,
              StartsWith("Two: Ship count → Correct\nOne: Correct → Ship count\n"));
  EXPECT_EQ(saved("winners.txt"), "One\n");
  reload();
  sea().accept_proposal();
  EXPECT_EQ(saved("winners.txt"), "One\n");
  change_rules({2});
  sea().undo();
  EXPECT_EQ(saved("winners.txt"), "Two\n");
}

TEST_F(Week, TheLinkCarriesTheAnnouncementAndALaterLinkUpdatesIt) {
  FakeBrowser elsewhere;
  FakeTab player(elsewhere);
  start(PublishMode);
  for (const char* date : {"2027-03-01", "2027-03-08"}) {
    const Announcement announced{"Week 9", read_iso_date(date), "the blue box"};
    sea().edit_preferences([&](Preferences& changed) { changed.announcement = announced; });
    player.workspace->follow(shared());
    EXPECT_EQ(player.sea().preferences().announcement, announced);
  }
  EXPECT_THAT(player.names(), ElementsAre("Week 9"));
  const Announcement& read = player.sea().preferences().announcement;
  EXPECT_EQ(read.details(*read.closing_date),
            "Closes on 8 March 2027.\nSend entries to: the blue box");
  EXPECT_THAT(read.details(*read.closing_date + 1), StartsWith("Closed on"));
  EXPECT_FALSE(read_iso_date("2027-02-30"));
}

TEST_F(Week, EntriesThatAreRemovedOrClearedComeBackAfterAReload) {
  open({kPuzzle, right("A") + right("B") + right("C")});
  judge().remove(1);
  judge().clear_entries();
  open({right("D")});
  sea().undo();
  reload();
  for (int times = 0; times < 3; ++times) restore();
  EXPECT_THAT(table(), ElementsAre("D", "A", "C", "B"));
  EXPECT_EQ(names().size(), 1U);
  EXPECT_THAT(workspace->library().deleted_keys(), IsEmpty());
}

TEST_F(Week, ASeaThatIsClearedComesBackAfterAReload) {
  start(SetMode);
  set().clear();
  reload();
  restore();
  EXPECT_EQ(write_puzzle(sea().puzzle()), kPuzzle);
  EXPECT_EQ(names().size(), 1U);
}

TEST_F(Week, AnEntrantWhoOpensThePuzzlesFileIsStillAnEntrant) {
  start(SetMode);
  FakeBrowser elsewhere;
  FakeTab player(elsewhere);
  player.workspace->follow(shared());
  player.workspace->open({{"puzzle.txt", kPuzzle}});
  EXPECT_TRUE(player.sea().document().guest);
  EXPECT_EQ(player.sea().mode_index(), PlayMode);
}

TEST_F(Week, AnEntryForADeletedContestSaysSoAndIsTakenThereOnceThatIsRestored) {
  open({kPuzzle, right("A")}, "week 1");
  workspace->remove(key_of("week 1"));
  open({"ships 1\n1 0 0\n0 0 0\n"}, "week 2");
  open({right("Late")});
  EXPECT_THAT(host.notice, HasSubstr("“week 1”, which is under Recently deleted"));
  restore();
  judge().use_their_puzzle();
  EXPECT_EQ(saved("winners.txt"), "A\nLate\n");
  EXPECT_EQ(names().size(), 2U);
}

TEST_F(Week, TheTitleNamesTheContestAndALookAtSetKeepsUndo) {
  open({kPuzzle, right("A") + right("B")});
  sea().edit_preferences([](Preferences& changed) { changed.announcement.title = "Week 9"; });
  EXPECT_THAT(names(), ElementsAre("Week 9"));
  judge().remove(0);
  set();
  judge();
  sea().undo();
  EXPECT_THAT(table(), ElementsAre("A", "B"));
}

TEST_F(Week, ADuplicateThatIsRemovedComesBackOnce) {
  open({kPuzzle, right("A") + right("B") + right("A")});
  judge().remove_copies();
  reload();
  restore();
  EXPECT_THAT(table(), ElementsAre("A", "B", "A"));
  judge().remove_copies();
  sea().undo();
  restore();
  EXPECT_THAT(table(), ElementsAre("A", "B", "A"));
}

TEST_F(Week, TheLastEntryOfSomeoneElsesContestIsRemovedAndUndone) {
  start(SetMode);
  FakeBrowser elsewhere;
  FakeTab player(elsewhere);
  player.workspace->follow(shared());
  player.workspace->open({{"entry.txt", right("A")}});
  player.sea().in<Judge>()->remove(0);
  ASSERT_EQ(player.sea().mode_index(), JudgeMode);
  player.sea().undo();
  EXPECT_EQ(player.saved("winners.txt"), "A\n");
}

TEST_F(Week, BringingInEntriesLeavesAnAnnouncedContestAndOneWithOtherRules) {
  open({kPuzzle, right("A")}, "week 1");
  sea().edit_preferences([](Preferences& changed) { changed.announcement.title = "Week 1"; });
  sea().edit_a_copy();
  change_rules({3});
  EXPECT_THAT(judge().entries_elsewhere(), IsEmpty());
  change_rules({2});
  judge().bring_in_entries();
  EXPECT_THAT(table(), ElementsAre("A"));
  EXPECT_THAT(names(), testing::Contains("Week 1"));
}

TEST_F(Week, AnEntryJoinsTheOthersThoughAnEmptyCopyOfTheContestIsOpen) {
  start(SetMode);
  shared();
  workspace->duplicate(key_of("file.txt"));
  open({right("A")});
  workspace->open_document(key_of(opened().name() == "file.txt" ? "file.txt (2)" : "file.txt"));
  open({right("B")});
  EXPECT_THAT(table(), ElementsAre("A", "B"));
}

TEST_F(Week, AnExamsEntriesDoNotStayInAnotherContest) {
  for (const Place from : {Place::Play, Place::Contest}) {
    for (const Library::Key& key : workspace->library().keys()) workspace->remove(key);
    open({"ships 1\n1 0 0\n0 0 0\n"}, "next week");
    workspace->go_to(from);
    open({"2\n" + right("A") + right("B")}, "solution.txt");
    open({kPuzzle}, "puzzle.txt");
    EXPECT_EQ(saved("winners.txt"), "A\nB\n");
    workspace->open_document(key_of("next week"));
    EXPECT_THAT(table(), IsEmpty());
  }
}

TEST_F(Week, OneStrayEntryDoesNotLetItsPuzzleReplaceThatOfTheRest) {
  const std::string stray = "1 0 11\n0 0 0\n";
  open({"3\n" + right("A") + right("B") + "Stray\n" + stray}, "solution.txt");
  change_rules({2});
  sea().edit_preferences([](Preferences& changed) { changed.assumed = Assumed::Puzzle; });
  open({"ships 1\n1 0 0\n0 0 0\n"}, "puzzle.txt");
  EXPECT_EQ(saved("winners.txt"), "Stray\n");
  workspace->open_document(key_of("solution.txt"));
  EXPECT_EQ(saved("winners.txt"), "A\nB\n");
}

TEST_F(Week, UndoChoosesTheEntryThatComesBack) {
  open({kPuzzle, right("A") + right("B") + right("C") + right("D") + right("E")});
  judge().remove(2);
  sea().undo();
  EXPECT_EQ(judge().chosen(), 2U);
}

TEST_F(Week, AFirstEntryWithAShipTooFewIsJustWrong) {
  const Puzzle usual = sea().puzzle();
  const std::string one_short = write_entry(sea().document().entries->at(1));
  for (const std::string header : {"ships 12\n", ""}) {
    for (const Library::Key& key : workspace->library().keys()) workspace->remove(key);
    open({header + write_puzzle(usual), one_short});
    host.run_jobs();
    EXPECT_EQ(sea().view().card.title, "0 correct of 1");
    EXPECT_THAT(judge().advice(), IsEmpty());
  }
}

TEST_F(Week, APuzzleThatWasCopiedWronglyIsMendedInPlace) {
  open({"ships 2\n3 0 0 0 0\n0 0 0 0 0\n", right("A")});
  set().toggle_lighthouse(at(1, 1), 2);
  EXPECT_EQ(judge().contest().count(Verdict::Correct), 1U);
  EXPECT_TRUE(sea().frozen());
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
    FakeBrowser elsewhere;
    FakeTab player(elsewhere);
    player.workspace->follow(host.link);
    EXPECT_NE(player.shared(), "");  // A player is told nothing of the solutions.
  }
}

TEST_F(Week, APublishedPuzzleIsOfferedTheRulesThatSolveItAndNoShipIsGivenAway) {
  workspace->go_to(Place::Play);
  open({kPublished}, kPastedText);
  EXPECT_EQ(sea().mode_index(), PlayMode);
  EXPECT_THAT(assumption_about(sea().document()), HasSubstr("12 is assumed"));
  EXPECT_THAT(settled(), AllOf(StartsWith("What are the rules?"),
                               HasSubstr("one solution, with 3 ships."), Not(HasSubstr("(1,2)"))));
  const Advice first = play().advice().front();
  EXPECT_EQ(offer_of(first), "Use any number of ships, all lit…");
  change_rules({first.ships, first.lit});
  EXPECT_EQ(assumption_about(sea().document()), "");
  set();
  EXPECT_THAT(settled(), StartsWith("One solution"));
  EXPECT_FALSE(drawn(1, 2).cell.is_ship());
  EXPECT_THAT(saved("puzzle.txt").value(), StartsWith("ships any lit\n"));
}

TEST_F(Week, ABoardThatSolvesAllButAnAssumedFleetAsksForTheRules) {
  std::string wide = "1";
  for (int cell = 1; cell < 100; ++cell) wide += cell % 10 == 0 ? "\n." : " .";
  open({wide}, kPastedText);
  play().press(at(1, 5), false);
  EXPECT_THAT(settled(), HasSubstr("With 1 ship, your board is a solution."));
  change_rules({play().advice().front().ships});
  EXPECT_THAT(settled(), StartsWith("Solved"));
}

TEST_F(Week, EntriesWithOneWrongShipCountAreOfferedThatFleet) {
  open({kPublished, "Tern\n" + std::string(kPublishedAnswer)});
  EXPECT_THAT(settled(), HasSubstr("has 3 ships"));
  change_rules({judge().advice().front().ships});
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nTern\n"));
  EXPECT_THAT(judge().advice(), IsEmpty());
}

TEST_F(Week, TheLitRuleIsJudgedStoredAndShared) {
  open({"ships any\n1 0 0\n0 0 0\n0 0 0\n",
        "Dark\n1 0 11\n0 0 0\n0 0 11\nLit\n1 0 11\n0 0 0\n0 0 0\n"});
  change_rules({std::nullopt, true});
  reload();
  judge().set_query({"", std::nullopt, Column::Verdict});
  EXPECT_THAT(table(), ElementsAre("Lit", "Dark"));
  judge().choose(0);
  EXPECT_TRUE(drawn(3, 3).fault);
  EXPECT_THAT(saved("results.csv").value(), HasSubstr("Dark,unlit,"));
  sea().share();
  sea().answer(true);
  FakeBrowser elsewhere;
  FakeTab player(elsewhere);
  player.workspace->follow(host.link);
  EXPECT_TRUE(player.sea().document().guest && player.sea().puzzle().lit);
}

TEST_F(Week, ANewPuzzleHasTheRulesThatWereSetForIt) {
  set().set_next({5, 5, {std::nullopt, true}, Difficulty::Easy});
  const Puzzle before = sea().puzzle();
  const Puzzle made = generate();
  EXPECT_NE(made, before);
  EXPECT_TRUE(made.lit && !made.ships);
}

}  // namespace
}  // namespace sightline::web::lighthouses_page
