// Draw, Play, Watch and Race, and what Save and Share make of them.

#include "tests/unit/model/lizards/nursery_tab.hpp"
#include "web/model/lizards/document/gallery.hpp"
#include "web/model/lizards/race/race.hpp"
#include "web/model/lizards/watch/watch.hpp"

namespace sightline::web::lizards_page {
namespace {

TEST_F(NurseryTab, AStrokeIsOneStepOfUndo) {
  draw().press({0, 0}, false);
  draw().drag(std::array{Square{0, 1}, Square{0, 2}});
  EXPECT_EQ(all(Cell::Tree).size(), 5U);
  nursery().undo();
  EXPECT_THAT(all(Cell::Tree), ElementsAre(Square{3, 4}, Square{5, 5}));
  EXPECT_FALSE(nursery().can_undo());
}

TEST_F(NurseryTab, WhatAResizeCutsOffComesBackAfterShareAndReload) {
  play().press({7, 7}, false);
  resize(5);
  draw().press({3, 4}, false);
  shared();
  reload();
  resize(9);
  EXPECT_THAT(all(Cell::Tree), ElementsAre(Square{5, 5}));
  EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{7, 7}));
}

TEST_F(NurseryTab, PlantingAgainTakesTheNextSeed) {
  nursery().plant_at_random();
  const auto first = all(Cell::Tree);
  EXPECT_EQ(nursery().setup().tree_seed, 1U);
  nursery().plant_at_random();
  EXPECT_NE(all(Cell::Tree), first);
}

TEST_F(NurseryTab, AnAnswerGoesWhenTheQuestionChanges) {
  draw().solver().ask(Aim::Solve);
  EXPECT_EQ(summary(), "Searching");
  EXPECT_FALSE(saved("output.txt"));
  EXPECT_THAT(settled(), StartsWith("OK — Solved. DFS placed 8"));
  EXPECT_TRUE(saves_a_right_placement());
  draw().press({3, 4}, false);
  EXPECT_THAT(all(Cell::Lizard), IsEmpty());
  nursery().undo();
  EXPECT_EQ(all(Cell::Lizard).size(), 8U);
}

TEST_F(NurseryTab, AnEditCancelsTheSearch) {
  draw().solver().ask(Aim::Solve);
  draw().press({0, 0}, false);
  EXPECT_EQ(host.job_count(), 0U);
}

TEST_F(NurseryTab, OnlyAProofIsCalledImpossibleOrSavedAsFail) {
  workspace->open({{"input.txt", "SA\n3\n3\n000\n000\n000\n"}});
  EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
  EXPECT_EQ(saved("output.txt"), "FAIL\n");
  nursery().edit([](lizards_page::Setup& setup) { setup.textbook = true; });
  draw().solver().ask(Aim::Solve);
  host.run_jobs(100);
  EXPECT_THAT(summary(), StartsWith("FAIL — Gave up. The time limit"));
  EXPECT_FALSE(saved("output.txt"));
  draw().solver().ask(Aim::Solve);
  host.fail_jobs("the browser ran out of memory");
  EXPECT_THAT(summary(), StartsWith("FAIL — Gave up. The browser ran out of memory"));
  EXPECT_FALSE(saved("output.txt"));
}

TEST_F(NurseryTab, ACancelledSearchIsNoAnswer) {
  const auto expect_no_answer = [&] {
    nursery().mode().stop();
    EXPECT_THAT(summary(), StartsWith("Cancelled"));
    EXPECT_FALSE(saved("output.txt"));
    EXPECT_EQ(host.job_count(), 0U);
  };
  for (const Aim aim : {Aim::Solve, Aim::Finish, Aim::Check, Aim::Hint}) {
    draw().solver().ask(aim);
    expect_no_answer();
  }
  draw().solver().maximise();
  expect_no_answer();
  in<Race>(0, RaceMode).start();
  expect_no_answer();
}

TEST_F(NurseryTab, HowManyFitIsSavedAndSharedAsThatMany) {
  draw().solver().maximise();
  EXPECT_THAT(settled(), StartsWith("OK — Exactly 9 fit"));
  EXPECT_THAT(saved("input.txt").value(), StartsWith("DFS\n8\n9\n"));
  EXPECT_TRUE(saves_a_right_placement());
  workspace->follow(shared());
  EXPECT_THAT(summary(), StartsWith("OK — Solved. 9 lizards"));
}

TEST_F(NurseryTab, HowManyFitStaysUntilTheNurseryChanges) {
  const auto says_nine = StartsWith("OK — Exactly 9 fit");
  draw().solver().maximise();
  EXPECT_THAT(settled(), HasSubstr("The nursery itself asks for 8."));
  draw().press({0, 0}, false);
  EXPECT_THAT(summary(), says_nine);
  EXPECT_EQ(all(Cell::Tree).size(), 2U);
  play().press({0, 0}, false);
  nursery().undo();
  draw();
  EXPECT_THAT(summary(), says_nine);
  reload();
  EXPECT_THAT(summary(), says_nine);
  EXPECT_TRUE(saves_a_right_placement());
  resize(9);
  EXPECT_THAT(summary(), StartsWith("Place 8 lizards"));
  nursery().undo();
  EXPECT_THAT(summary(), says_nine);
}

TEST_F(NurseryTab, ImpossibleSurvivesAReloadButNotANewTreeOrCount) {
  workspace->open({{"input.txt", kNoRoomForThree}});
  const std::string before = settled();
  reload();
  EXPECT_EQ(settled(), before);
  EXPECT_EQ(saved("output.txt"), "FAIL\n");
  nursery().edit([](lizards_page::Setup& setup) { setup.lizards = 2; });
  EXPECT_THAT(summary(), StartsWith("Place 2"));
  nursery().undo();
  draw().press({0, 1}, false);
  EXPECT_THAT(summary(), StartsWith("Place 3"));
}

TEST_F(NurseryTab, ASolvedBoardAndARaceOutlastALookAtOtherModes) {
  draw().solver().ask(Aim::Solve);
  host.run_jobs();
  nursery().edit([](lizards_page::Setup& setup) { setup.watch.textbook = false; });
  EXPECT_EQ(all(Cell::Lizard).size(), 8U);
  in<Race>(0, RaceMode).start();
  const std::string result = settled();
  play().press({0, 0}, true);
  in<Race>(0, RaceMode);
  EXPECT_EQ(summary(), result);
  draw().press({0, 0}, false);
  EXPECT_FALSE(in<Race>(0, RaceMode).started());
}

TEST_F(NurseryTab, BothFilesThatAreSavedDuringHowManyFitGoTogether) {
  resize(60);
  nursery().plant_at_random();
  draw().solver().maximise();
  while (all(Cell::Lizard).empty()) host.run_slice();
  ASSERT_TRUE(draw().busy());
  const std::string input = saved("input.txt").value();
  for (int slice = 0; slice < 50; ++slice) host.run_slice();
  EXPECT_EQ(saved("input.txt"), input);
  EXPECT_TRUE(saves_a_right_placement());
}

TEST_F(NurseryTab, TreesThatAreClearedComeBackAfterAReload) {
  const std::vector<Square> drawn = all(Cell::Tree);
  for (const auto clear : {&NurseryEditor::clear_all, &NurseryEditor::plant_at_random}) {
    (nursery().*clear)();
    reload();
    restore();
    EXPECT_EQ(all(Cell::Tree), drawn);
  }
}

TEST_F(NurseryTab, ImpossibleLeavesThePlayersLizardsInView) {
  play_on(kNoRoomForThree, {{0, 0}});
  for (const Aim aim : {Aim::Solve, Aim::Finish, Aim::Check, Aim::Hint}) {
    play().solver().ask(aim);
    EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
    EXPECT_THAT(summary(), Not(HasSubstr("take back")));
    EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{0, 0}));
    EXPECT_EQ(saved("output.txt"), "FAIL\n");
  }
}

TEST_F(NurseryTab, ADeadEndSaysNothingOfTheNursery) {
  play_on(kFourQueens, {{0, 0}});
  for (const Aim aim : {Aim::Finish, Aim::Check}) {
    play().solver().ask(aim);
    EXPECT_THAT(settled(), StartsWith("FAIL — Not from here"));
    EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{0, 0}));
    EXPECT_FALSE(saved("output.txt"));
    EXPECT_FALSE(nursery().has_proof());
  }
}

TEST_F(NurseryTab, AHintAddsALizardOrTakesBackTheOneInTheWay) {
  play_on(kFourQueens, {{0, 0}, {1, 3}});
  play().solver().ask(Aim::Hint);
  EXPECT_THAT(settled(), HasSubstr("Take back (1,1)"));
  EXPECT_FALSE(saved("output.txt"));
  play().press({0, 0}, false);
  play().solver().ask(Aim::Hint);
  EXPECT_THAT(settled(), HasSubstr("Try (1,2)"));
  EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{1, 3}));
}

TEST_F(NurseryTab, FinishingKeepsThePlayersLizardsAndCountsOnlyItsOwn) {
  play_on(kFourQueens, {{0, 2}});
  play().solver().ask(Aim::Finish);
  EXPECT_EQ(settled(), "OK — Solved. The search added 3 lizards to the 1 on the board.");
  EXPECT_EQ(saved("output.txt"), "OK\n0010\n1000\n0001\n0100\n");
  play().solver().ask(Aim::Hint);
  EXPECT_EQ(settled(), "OK — Solved. 4 lizards placed, and none can eat another.");
}

TEST_F(NurseryTab, AGivenLizardStaysThroughPlayingSolvingSavingAndSharing) {
  const std::string input = "DFS\n4\n4\n0010\n0000\n0000\n0000\n";
  workspace->open({{"input.txt", input}});
  host.run_jobs();
  EXPECT_EQ(saved("output.txt"), "OK\n0010\n1000\n0001\n0100\n");
  resize(2);
  reload();
  resize(4);
  play().press({0, 2}, false);
  EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{0, 2}));
  workspace->follow(shared());
  EXPECT_EQ(saved("input.txt"), input);
  workspace->open({{"output.txt", kFourPlaced}});
  EXPECT_THAT(settled(), HasSubstr("Wrong answer"));
  EXPECT_FALSE(saved("output.txt"));
}

TEST_F(NurseryTab, GivenLizardsThatLeaveNoWayAreImpossibleAndNeverToBeTakenBack) {
  for (const char* rows : {"1000\n0000\n", "1000\n0100\n"}) {
    play_on("DFS\n4\n4\n" + std::string(rows) + "0000\n0000\n", {{3, 1}});
    play().solver().ask(Aim::Hint);
    EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
  }
  play().solver().maximise();
  EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
}

TEST_F(NurseryTab, WhereverItSaysImpossibleThereIsAProof) {
  const auto proof = [&] {
    host.run_jobs();
    nursery().view();  // Showing the verdict asks for its explanation.
    host.run_jobs();
    host.downloads.clear();
    if (!saved("proof.txt")) return std::string();
    host.run_jobs();
    return host.downloads["proof.txt"];
  };
  EXPECT_EQ(proof(), "");
  workspace->open({{"input.txt", kNoRoomForThree}});
  const std::string first = proof();
  EXPECT_NE(first, "");
  draw().solver().maximise();
  EXPECT_EQ(proof(), first);
  in<Race>(0, RaceMode).start();
  host.run_jobs(4);
  EXPECT_EQ(proof(), first);
  in<Watch>(0, WatchMode).search().go_to(1000);
  EXPECT_EQ(proof(), first);
  workspace->open({{"output.txt", "FAIL\n"}});
  EXPECT_EQ(proof(), first);
}

TEST_F(NurseryTab, PlayingAdvancesAtTheChosenSpeed) {
  nursery().context().open(gallery()[1].draft(nursery().context(), WatchMode));
  WatchedSearch& watch = nursery().in<Watch>()->search();
  watch.play();
  for (int frame = 0; frame < 16; ++frame) {
    host.run_jobs();
    watch.tick(0.125, 4);
  }
  host.run_jobs();
  EXPECT_EQ(watch.moment().trace.step, 1U + 8U);  // One at once, then four a second.
  EXPECT_FALSE(saved("output.txt"));
  watch.tick(0.125, kLastStep);
  EXPECT_THAT(settled(), StartsWith("OK "));
  EXPECT_FALSE(watch.playing());
  EXPECT_TRUE(saves_a_right_placement());
}

TEST_F(NurseryTab, ANurseryTooLargeForALinkIsSharedAsAFile) {
  resize(2000);
  nursery().plant_at_random();
  EXPECT_EQ(shared(), "");
  EXPECT_THAT(host.notice, HasSubstr("too large for a link"));
  FakeBrowser elsewhere;
  FakeTab receiver(elsewhere);
  receiver.workspace->open({{"nursery.sightline", host.downloads.at("nursery.sightline")}});
  EXPECT_TRUE(receiver.nursery().setup() == nursery().setup());
}

TEST_F(NurseryTab, EachNurseryOfTheGalleryEndsAsItsLessonSays) {
  for (const GalleryItem& item : gallery()) {
    nursery().context().open(item.draft(nursery().context(), DrawMode));
    draw().solver().ask(Aim::Solve);
    const bool impossible =
        item.file == "covered" || item.file == "one-too-many" || item.file == "no-room-for-three";
    EXPECT_THAT(settled(), StartsWith(impossible ? "FAIL — Impossible" : "OK ")) << item.title;
    host.run_jobs();
    EXPECT_EQ(!nursery().scene().proof.empty(), impossible) << item.title;
    EXPECT_EQ(nursery().walk().explanation().kind == lizards::Explanation::Kind::Lines,
              item.file == "covered");
  }
}

}  // namespace
}  // namespace sightline::web::lizards_page
