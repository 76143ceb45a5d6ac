// Set, Publish, Play and Judge, and what Share makes of them.

#include "tests/unit/model/lighthouses/sea_tab.hpp"
#include "web/model/lighthouses/publish/publish.hpp"

namespace sightline::web::lighthouses_page {
namespace {

TEST_F(SeaTab, StartsWithASampleThatShowsEveryVerdictOfTheUsualRules) {
  for (const Verdict verdict : lighthouses::kVerdicts) {
    EXPECT_EQ(judge().contest().count(verdict) > 0, verdict != Verdict::Unlit) << name_of(verdict);
  }
  set();
  host.run_jobs();
  EXPECT_THAT(summary(), StartsWith("One solution"));
}

// A browser test asks the same of WebAssembly.
TEST_F(SeaTab, TheSampleIsTheMediumPuzzleOfSeedEight) {
  EXPECT_EQ(lighthouses::generate({.seed = 8}).puzzle, sea().puzzle());
}

TEST_F(SeaTab, CountsSolutionsAsThePuzzleIsEdited) {
  start(SetMode);
  EXPECT_TRUE(drawn(1, 3).cell.is_ship());
  set().toggle_lighthouse(at(1, 1), 3);
  EXPECT_THAT(summary(), StartsWith("Searching"));
  host.run_jobs();
  EXPECT_THAT(summary(), StartsWith("No solution"));
  set().toggle_lighthouse(at(1, 1), 1);
  host.run_jobs();
  EXPECT_THAT(summary(), StartsWith("Several solutions"));
  EXPECT_EQ(drawn(1, 3).letter.size() + drawn(2, 3).letter.size(), 2U);
  sea().undo();
  sea().undo();
  host.run_jobs();
  EXPECT_THAT(summary(), StartsWith("One solution"));
}

TEST_F(SeaTab, SurvivesAWorkerThatDies) {
  set();
  host.fail_jobs("the browser ran out of memory");
  EXPECT_EQ(summary(), "Gave up. The browser ran out of memory.");
}

TEST_F(SeaTab, ARefusalToGenerateGoesOnceItIsCorrected) {
  set().set_next({.rows = 4, .columns = 5});
  set().generate();
  EXPECT_THAT(settled(), StartsWith("No new puzzle"));
  set().set_next({.rows = 4, .columns = 5, .rules = {3}});
  set().generate();
  EXPECT_THAT(settled(), StartsWith("One solution"));
  EXPECT_EQ(host.notice, "");
}

TEST_F(SeaTab, WhatAResizeCutsOffComesBack) {
  sea().edit_a_copy();
  play().press(at(10, 9), false);
  const Document before = sea().document();
  set().resize(9, 10);
  set().resize(8, 7);
  reload();
  set().resize(10, 10);
  EXPECT_EQ(sea().puzzle(), before.puzzle);
  EXPECT_EQ(sea().document().marks, before.marks);
}

TEST_F(SeaTab, PlayShowsWhatIsMetAndWhatIsBroken) {
  start(PlayMode);
  play().press(at(1, 3), false);
  EXPECT_THAT(summary(), StartsWith("1 ship left"));
  EXPECT_TRUE(drawn(2, 4).shaded);
  play().press(at(1, 4), false);
  EXPECT_TRUE(drawn(1, 3).fault && drawn(1, 4).fault);
  EXPECT_EQ(drawn(1, 1).light, Light::Met);
  play().press(at(1, 5), false);
  EXPECT_EQ(drawn(1, 1).light, Light::Wrong);
  play().press(at(1, 4), false);
  EXPECT_THAT(summary(), StartsWith("Solved"));
}

TEST_F(SeaTab, ADragCellMarksWaterAsOneStepOfUndo) {
  start(PlayMode);
  play().press(at(2, 2), false);
  play().session()->stroke(std::vector{at(2, 1), at(1, 1)});
  EXPECT_THAT(sea().document().marks.find_all(kWater), ElementsAre(at(2, 1), at(2, 2)));
  sea().undo();
  EXPECT_EQ(sea().document().marks, Marks(2, 5));
}

TEST_F(SeaTab, AHintIsShownAndApplied) {
  start(PlayMode);
  play().session()->ask_for_hint();
  host.run_jobs();
  EXPECT_THAT(summary(), HasSubstr("Hint, step 1 of 2: "));
  play().session()->go_to_step(1);
  EXPECT_TRUE(drawn(1, 3).framed);
  play().session()->apply_hint();
  EXPECT_THAT(summary(), StartsWith("Solved"));
}

TEST_F(SeaTab, AnEntryNeedsAUsableName) {
  start(PlayMode);
  EXPECT_NE(play().name_problem(), "");
  sea().prefer({.player = "1 2"});
  EXPECT_NE(play().name_problem(), "");
  sea().prefer({.player = " Tern/7 "});
  play().download_entry();
  EXPECT_EQ(host.downloads["entry-Tern-7.txt"], "Tern/7\n2 0 0 0 0\n0 0 0 0 0\n");
}

TEST_F(SeaTab, ShareGivesTheBarePuzzleInEveryMode) {
  start(PublishMode);
  const std::string link = shared();
  play().press(at(1, 3), false);
  play().press(at(1, 5), false);
  sea().edit_preferences([](Preferences& changed) { changed.player = "Tern"; });
  for (const int mode : {SetMode, PublishMode, PlayMode, JudgeMode}) {
    sea().set_mode(mode);
    host.run_jobs();
    EXPECT_EQ(shared(), link);
  }
  FakeBrowser elsewhere;
  FakeTab player(elsewhere);
  player.workspace->follow(link);
  EXPECT_EQ(player.sea().document().marks, Marks(2, 5));
  player.sea().mode().session()->ask_for_hint();
  player.sea().set_mode(SetMode);
  EXPECT_EQ(player.sea().mode_index(), PlayMode);
  EXPECT_EQ(player.host.job_count(), 0U);
  EXPECT_EQ(player.saved("puzzle.txt"), kPuzzle);
}

TEST_F(SeaTab, MarksAndTheSolutionAreSharedOnlyByName) {
  start(PlayMode);
  play().press(at(1, 3), false);
  sea().share_with_marks();
  workspace->follow(host.link);
  EXPECT_TRUE(drawn(1, 3).cell.is_ship());
  sea().share_with_solution();
  workspace->follow(host.link);
  EXPECT_THAT(settled(), StartsWith("One solution"));
  EXPECT_TRUE(drawn(1, 5).cell.is_ship());
}

TEST_F(SeaTab, AnOrganiserWhoFollowsTheirOwnLinkKeepsTheirContest) {
  open({kPuzzle, right("A")});
  in<Publish>(1, PublishMode);
  const std::string link = shared();
  reload();
  EXPECT_EQ(sea().mode_index(), PublishMode);
  workspace->follow(link);
  EXPECT_THAT(host.notice, HasSubstr("your own contest"));
  EXPECT_THAT(names(), ElementsAre("file.txt"));
  EXPECT_THAT(table(), ElementsAre("A"));
}

TEST_F(SeaTab, APlayerComesBackByTheLinkAndUndoStopsAtTheEmptyContest) {
  const std::string link = fixture("lighthouses-link-v1.txt");
  workspace->follow(link);
  play().press(at(1, 3), false);
  sea().undo();
  sea().undo();
  EXPECT_EQ(saved("puzzle.txt"), kPuzzle);
  EXPECT_EQ(sea().document().marks, Marks(2, 5));
  sea().redo();
  workspace->create(1);
  workspace->follow(link);
  EXPECT_TRUE(drawn(1, 3).cell.is_ship());
}

TEST_F(SeaTab, TheTableSortsAndFilters) {
  open({kPuzzle, touching("zed") + right("Ábel") + right("Bea") + touching("abe")});
  judge().set_query({"", std::nullopt, Column::Name});
  EXPECT_THAT(table(), ElementsAre("abe", "Ábel", "Bea", "zed"));
  judge().set_query({"", std::nullopt, Column::Verdict, true});
  EXPECT_THAT(table(), ElementsAre("zed", "abe", "Ábel", "Bea"));
  judge().set_query({"ABE", Verdict::Correct});
  EXPECT_THAT(table(), ElementsAre("Ábel"));
}

TEST_F(SeaTab, SearchIgnoresAccentsInEveryForm) {
  open({kPuzzle, right("Nguyễn") + right("Țurcanu") + right("Zoe\u0308") + right("Łukasz")});
  for (const auto& [text, name] : {std::pair{"nguyen", "Nguyễn"},
                                   {"turcanu", "Țurcanu"},
                                   {"ZOË", "Zoe\u0308"},
                                   {"lukasz", "Łukasz"}}) {
    judge().set_query({text, std::nullopt});
    EXPECT_THAT(table(), ElementsAre(name));
  }
}

TEST_F(SeaTab, AChosenEntryShowsItsFaults) {
  open({kPuzzle, right("A") + touching("B")});
  judge().choose_next(-1);
  EXPECT_TRUE(drawn(1, 3).fault && drawn(1, 4).fault);
  EXPECT_THAT(summary(), HasSubstr("B. Adjacency. The ship at (1,3) touches the ship at (1,4)."));
}

TEST_F(SeaTab, OffersThePuzzleThatMostEntriesAnswer) {
  open({"ships 2\n3 0 0 0 0\n0 0 0 0 0\n", right("A") + touching("B")});
  EXPECT_THAT(summary(), HasSubstr("Most entries answer another puzzle"));
  judge().use_their_puzzle();
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nA\n"));
}

TEST_F(SeaTab, TriesTheFirstTwoExercises) {
  judge().set_trial({at(1, 1), 4});
  EXPECT_THAT(summary(),
              StartsWith("Exercise 1\nDifficult lighthouse.\nExercise 2\n(1,2)\n(2,1)\n(2,2)\nEx"));
}

}  // namespace
}  // namespace sightline::web::lighthouses_page
