// Opening inputs and answers, and judging them.

#include "tests/unit/model/lizards/nursery_tab.hpp"
#include "web/model/game/session.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr const char* kOneTree = "BFS\n3\n2\n020\n000\n000\n";
constexpr const char* kOneTreePlaced = "OK\n121\n000\n000\n";

std::vector<std::string> verdicts(const Judge& judge) {
  std::vector<std::string> all;
  for (const Judge::Entry& entry : judge.entries()) {
    all.push_back(entry.name + ' ' + std::string(entry.verdict()));
  }
  return all;
}

TEST_F(NurseryTab, ABadFileChangesNothingAndItsMessageGoesWithTheNextChange) {
  const Bytes before = nursery().content();
  workspace->open({{"input.txt", "DFS\n2\n1\n00\n0\n"}});
  EXPECT_THAT(summary(), StartsWith("input.txt:5: "));
  EXPECT_EQ(nursery().content(), before);
  EXPECT_EQ(names().size(), 0U);
  draw().press({0, 0}, false);
  EXPECT_THAT(summary(), StartsWith("Place 8 lizards"));
  EXPECT_EQ(host.notice, "");
}

TEST_F(NurseryTab, AFailIsJudgedBySolvingTheCase) {
  workspace->open({{"output.txt", "FAIL\n"}, {"input.txt", kFourQueens}});
  EXPECT_THAT(settled(), StartsWith("FAIL — Wrong answer"));
  EXPECT_TRUE(saves_a_right_placement());
  workspace->open({{"input.txt", kNoRoomForThree}, {"output.txt", "FAIL\n"}});
  EXPECT_THAT(settled(), StartsWith("FAIL — Right to say FAIL. output.txt: no placement exists"));
}

TEST_F(NurseryTab, AnAnswerThatIsEmptyOrLacksItsOkLineIsWrongAndBlocksNoOther) {
  workspace->open({{"bare.txt", "0100\n0001\n1000\n0010\n"},
                   {"spaced.txt", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"},
                   {"empty.txt", ""},
                   {"words.txt", "Segmentation fault\n"},
                   {"case.txt", kFourQueens},
                   {"good.txt", kFourPlaced}});
  EXPECT_THAT(verdicts(judge()),
              ElementsAre("bare.txt wrong", "spaced.txt wrong", "empty.txt wrong",
                          "words.txt wrong", "good.txt right"));
  EXPECT_THAT(summary(), StartsWith("FAIL — Wrong answer. bare.txt: line 1: "));
  judge().choose(4);
  EXPECT_THAT(summary(), StartsWith("OK — Right answer. good.txt"));
}

TEST_F(NurseryTab, InputsAndOutputsArePairedByNumber) {
  workspace->open({{"output3.txt", "FAIL\n"},
                   {"input1.txt", kFourQueens},
                   {"output2.txt", kOneTreePlaced},
                   {"input02.txt", kOneTree},
                   {"input3.txt", kNoRoomForThree},
                   {"output1.txt", kFourPlaced}});
  EXPECT_THAT(settled(), HasSubstr("output3.txt: right\noutput2.txt: right\noutput1.txt: right"));
  judge().choose(1);
  EXPECT_EQ(saved("input.txt"), kOneTree);
  EXPECT_EQ(names().size(), 3U);
}

TEST_F(NurseryTab, OtherNamesArePairedByTheirTreesOrWait) {
  workspace->open({{"week1.txt", kFourQueens},
                   {"week2.txt", kOneTree},
                   {"student1.txt", kOneTreePlaced},
                   {"ann.txt", kFourPlaced},
                   {"bob.txt", "FAIL\n"}});
  EXPECT_THAT(verdicts(judge()),
              ElementsAre("student1.txt right", "ann.txt right", "bob.txt no input"));
  judge().choose(2);
  judge().judge_against_own_nursery();
  EXPECT_THAT(settled(), StartsWith("FAIL — Wrong answer. bob.txt"));
}

TEST_F(NurseryTab, ABadInputIsNamedAndItsAnswerIsNotJudgedAgainstAnother) {
  workspace->open({{"input1.txt", "DFS\n4\n4\n0000\n"},
                   {"output1.txt", kFourPlaced},
                   {"photo.png", "\x89PNG\r\n\x1A\n"},
                   {"input2.txt", kOneTree}});
  EXPECT_THAT(settled(), testing::AllOf(StartsWith("Waiting for its input. output1.txt"),
                                        HasSubstr("input1.txt:"), HasSubstr("photo.png")));
  workspace->open({{"input1.txt", kFourQueens}});
  EXPECT_THAT(verdicts(judge()), ElementsAre("output1.txt right"));
}

TEST_F(NurseryTab, AnswersAddUpAndSurviveAReload) {
  workspace->open({{"input.txt", kFourQueens}, {"ann.txt", kFourPlaced}});
  workspace->open({{"bob.txt", "FAIL\n"}});
  workspace->open({{"bob.txt", "FAIL\n"}});
  const std::string before = settled();
  EXPECT_THAT(before, StartsWith("FAIL — Wrong answer. bob.txt"));
  reload();
  EXPECT_EQ(settled(), before);
  EXPECT_THAT(verdicts(judge()), ElementsAre("ann.txt right", "bob.txt wrong"));
  judge().clear();
  EXPECT_THAT(summary(), StartsWith("Check an answer"));
  reload();
  restore();
  EXPECT_EQ(settled(), before);
  EXPECT_EQ(names().size(), 1U);
}

TEST(Answers, FindTheirInputsInEveryOrderOfOpening) {
  const std::vector<File> files{{"input1.txt", kFourQueens},     {"input2.txt", kOneTree},
                                {"input3.txt", kNoRoomForThree}, {"output1.txt", kFourPlaced},
                                {"output2.txt", kOneTreePlaced}, {"output3.txt", "FAIL\n"}};
  std::vector<std::size_t> order{0, 1, 2, 3, 4, 5};
  do {
    FakeBrowser browser;
    browser.latest_place.clear();
    FakeTab tab(browser);
    for (const std::size_t file : order) tab.workspace->open({files[file]});
    std::vector<std::string> all;
    for (const std::string& name : tab.names()) {
      tab.workspace->open_document(tab.key_of(name));
      const Judge& judge = tab.in<Judge>(0, JudgeMode);
      tab.host.run_jobs();
      std::ranges::copy(verdicts(judge), std::back_inserter(all));
    }
    ASSERT_THAT(all, testing::UnorderedElementsAre("output1.txt right", "output2.txt right",
                                                   "output3.txt right"))
        << testing::PrintToString(order);
  } while (std::ranges::next_permutation(order).found);
}

TEST_F(NurseryTab, OutputsOfASecondOpenAreInOneTable) {
  workspace->open(
      {{"input1.txt", kFourQueens}, {"input2.txt", kOneTree}, {"input3.txt", kNoRoomForThree}});
  workspace->open(
      {{"output1.txt", kFourPlaced}, {"output2.txt", kOneTreePlaced}, {"output3.txt", "FAIL"}});
  host.run_jobs();
  EXPECT_EQ(judge().score(), "3 of 3 answers right");
}

TEST_F(NurseryTab, AnOutputBeforeItsInputWaitsAndTouchesNoGame) {
  for (const auto& [answer, input] :
       {std::pair{kOneTreePlaced, kOneTree}, {"FAIL", kNoRoomForThree}}) {
    workspace->go_to(Place::Play);
    workspace->session_of(0).deal(game::Deal::level(1));
    workspace->open({{"output.txt", answer}});
    EXPECT_THAT(summary(), StartsWith("Waiting for its input"));
    reload();
    workspace->open({{"input.txt", input}});
    host.run_jobs();
    EXPECT_THAT(verdicts(judge()), ElementsAre("output.txt right"));
  }
  EXPECT_THAT(names(), Not(testing::Contains(HasSubstr("Level"))));
}

TEST_F(NurseryTab, AnAnswerThatWasJudgedAgainstTheLastInputMovesToItsOwn) {
  workspace->open({{"input.txt", kFourQueens}});
  workspace->open({{"output.txt", kOneTreePlaced}});
  EXPECT_THAT(host.notice, HasSubstr("No input came with output.txt"));
  workspace->open({{"input.txt", kOneTree}});
  EXPECT_THAT(verdicts(judge()), ElementsAre("output.txt right"));
  workspace->open({{"output.txt", "FAIL"}});
  workspace->open({{"input.txt", kNoRoomForThree}});
  EXPECT_EQ(nursery().mode_index(), DrawMode);  // That FAIL was for the input before.
}

TEST_F(NurseryTab, AFailThatWasOnlyAssumedSaysSoAndMovesToTheInputOfItsName) {
  workspace->open({{"mine.txt", kFourQueens}});
  workspace->open({{"output.txt", "FAIL"}});
  reload();
  EXPECT_THAT(settled(), HasSubstr("only assumed"));
  workspace->open({{"input.txt", kNoRoomForThree}});
  host.run_jobs();
  EXPECT_THAT(verdicts(judge()), ElementsAre("output.txt right"));
}

TEST_F(NurseryTab, AnAnswerWithAnotherNumberWaitsForItsOwnInput) {
  workspace->open({{"input1.txt", kFourQueens}, {"output2.txt", kOneTreePlaced}});
  EXPECT_THAT(summary(), StartsWith("Waiting for its input"));
  workspace->open({{"input2.txt", kOneTree}});
  EXPECT_THAT(verdicts(judge()), ElementsAre("output2.txt right"));
}

TEST_F(NurseryTab, TreesThatAreClearedComeBackInTheirOwnNursery) {
  workspace->open({{"input.txt", kOneTree}});
  const auto before = saved("input.txt");
  nursery().clear_all();
  reload();
  restore();
  EXPECT_EQ(saved("input.txt"), before);
  EXPECT_THAT(names(), ElementsAre("input.txt"));
}

TEST_F(NurseryTab, ALoneAnswerWithoutItsOkLineIsWrong) {
  workspace->open({{"input.txt", kFourQueens}, {"output.txt", kFourPlaced}});
  for (const char* name : {"output.txt", "mine.txt"}) {
    workspace->open({{name, "0100\n0001\n1000\n0010\n"}});
    EXPECT_THAT(summary(), StartsWith("FAIL — Wrong answer. " + std::string(name) + ": line 1"));
  }
}

TEST_F(NurseryTab, AProofAmongTheFilesIsNoAnswer) {
  workspace->open({{"input.txt", kNoRoomForThree}});
  settled();
  host.run_jobs();
  workspace->open({{"proof.txt", saved("proof.txt").value()},
                   {"input.txt", saved("input.txt").value()},
                   {"output.txt", saved("output.txt").value()}});
  host.run_jobs();
  EXPECT_THAT(verdicts(judge()), ElementsAre("output.txt right"));
  EXPECT_THAT(host.notice, HasSubstr("proof.txt is a proof"));
  EXPECT_THAT(names(), ElementsAre("input.txt"));
}

TEST_F(NurseryTab, AnAnswerIsPairedByTheInputsNameWithinItsOwn) {
  workspace->open({{"B.txt", kFourQueens}, {"A_output.txt", "FAIL"}, {"A.txt", kNoRoomForThree}});
  EXPECT_THAT(settled(), HasSubstr("Right to say FAIL"));
}

TEST_F(NurseryTab, AnAnswerThatLostATreeIsFinishedOnTheRealNursery) {
  workspace->open({{"input.txt", kOneTree}, {"output.txt", "OK\n100\n000\n000\n"}});
  judge().play_on(Aim::Finish);
  EXPECT_THAT(settled(), StartsWith("OK — Solved"));
  EXPECT_EQ(saved("input.txt"), kOneTree);
}

TEST_F(NurseryTab, AFileThatIsOpenedAgainLeavesNoCopyUnlessItWasWorkedOn) {
  for (int times = 0; times < 2; ++times) {
    workspace->open({{"input.txt", kFourQueens}});
    EXPECT_THAT(settled(), StartsWith("OK — Solved. DFS"));
  }
  EXPECT_THAT(names(), ElementsAre("input.txt"));
  draw().press({0, 0}, false);
  workspace->open({{"input.txt", kFourQueens}});
  EXPECT_THAT(all(Cell::Tree), IsEmpty());
  EXPECT_EQ(names().size(), 2U);
}

TEST_F(NurseryTab, AnAnswerThatIsNamedAsTheGraderWantsNeedsNoNumber) {
  workspace->open(
      {{"input-a.txt", kFourQueens}, {"input-b.txt", kNoRoomForThree}, {"OUTPUT-B.txt", "FAIL"}});
  EXPECT_THAT(settled(), HasSubstr("Right to say FAIL"));
}

TEST_F(NurseryTab, PlayingOnFromAShortAnswerStillAsksForAll) {
  workspace->open({{"input.txt", kFourQueens}, {"short.txt", "OK\n0100\n0001\n1000\n0000\n"}});
  EXPECT_FALSE(saved("output.txt"));
  judge().play_on();
  EXPECT_THAT(summary(), StartsWith("3 of 4 lizards"));
}

TEST_F(NurseryTab, HelpAndShareAreAboutTheAnswerOnScreen) {
  workspace->open({{"input.txt", kFourQueens}, {"clash.txt", "OK\n0100\n0001\n1000\n1000\n"}});
  const std::vector<Square> shown = all(Cell::Lizard);
  const std::string link = shared();
  judge().play_on(Aim::Hint);
  EXPECT_THAT(settled(), StartsWith("FAIL — Take back (4,1)"));
  workspace->follow(link);
  EXPECT_EQ(all(Cell::Lizard), shown);
  EXPECT_THAT(summary(), StartsWith("Not safe"));
}

}  // namespace
}  // namespace sightline::web::lizards_page
