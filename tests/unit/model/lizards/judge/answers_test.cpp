// Opening inputs and answers, and judging them.

#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr const char* kOneTree = "BFS\n3\n2\n020\n000\n000\n";
constexpr const char* kOneTreePlaced = "OK\n121\n000\n000\n";

std::vector<std::string> verdicts(const Judge& judge) {
  std::vector<std::string> all;
  for (const Judge::Entry& entry : judge.entries()) {
    all.push_back(entry.name + ' ' + std::string(name_of(entry.judgement.verdict)));
  }
  return all;
}

TEST_F(NurseryTab, ABadFileChangesNothingAndItsMessageGoesWithTheNextChange) {
  const Bytes before = nursery().content();
  workspace->open({{"input.txt", "DFS\n2\n1\n00\n0\n"}});
  EXPECT_THAT(summary(), StartsWith("input.txt:5: "));
  workspace->open({{"output.txt", "OK\n00000x00\n"}});
  EXPECT_THAT(summary(), StartsWith("output.txt:2: "));
  EXPECT_EQ(nursery().content(), before);
  EXPECT_EQ(names().size(), 2U);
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
  EXPECT_THAT(settled(), HasSubstr("output1.txt: right\noutput2.txt: right\noutput3.txt: right"));
  judge().choose(1);
  EXPECT_EQ(saved("input.txt"), kOneTree);
  workspace->open_document(key_of("input3.txt"));
  host.run_jobs();
  EXPECT_THAT(verdicts(judge()), ElementsAre("output3.txt right"));
}

TEST_F(NurseryTab, OtherNamesArePairedByTheirTreesOrNamedAsUnpaired) {
  workspace->open({{"week1.txt", kFourQueens},
                   {"week2.txt", kOneTree},
                   {"student1.txt", kOneTreePlaced},
                   {"ann.txt", kFourPlaced},
                   {"bob.txt", "FAIL\n"}});
  EXPECT_THAT(verdicts(judge()), ElementsAre("ann.txt right", "student1.txt right"));
  EXPECT_THAT(settled(), HasSubstr("bob.txt: not judged"));
}

TEST_F(NurseryTab, ABadInputIsNamedAndItsAnswerIsNotJudgedAgainstAnother) {
  workspace->open({{"input1.txt", "DFS\n4\n4\n0000\n"},
                   {"output1.txt", kFourPlaced},
                   {"photo.png", "\x89PNG\r\n\x1A\n"},
                   {"input2.txt", kOneTree}});
  EXPECT_EQ(summary(), "Searching");
  EXPECT_THAT(settled(),
              testing::AllOf(StartsWith("OK "), HasSubstr("input1.txt:"),
                             HasSubstr("output1.txt: not judged"), HasSubstr("photo.png")));
  EXPECT_EQ(opened().name(), "input2.txt");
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
  EXPECT_EQ(nursery().mode_index(), DrawMode);
  nursery().undo();
  EXPECT_EQ(nursery().mode_names()[JudgeMode], "Judge");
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
