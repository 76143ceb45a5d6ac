#include "web/model/nursery/nursery_document.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "tests/unit/model/fake_host.hpp"
#include "web/model/nursery/gallery.hpp"
#include "web/model/nursery/racing.hpp"
#include "web/model/nursery/watching.hpp"
#include "web/model/workspace.hpp"

namespace sightline::web::nursery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr const char* kFourQueens = "DFS\n4\n4\n0000\n0000\n0000\n0000\n";

class NurseryTab : public testing::Test {
 protected:
  std::vector<Square> all(Cell cell) const { return document.scene().board.find_all(cell); }
  std::string settled() {
    host.run_jobs();
    return workspace.summary();
  }
  void play_four_queens(std::initializer_list<Square> squares) {
    workspace.open({{"input.txt", kFourQueens}});
    document.set_mode(Mode::Play);
    for (const Square square : squares) document.press(square, false);
  }

  FakeHost host;
  NurseryDocument document{host};
  Workspace workspace{host, {&document}};
};

TEST_F(NurseryTab, AStrokeIsOneStepOfUndo) {
  document.press({0, 0}, false);
  document.drag(std::array{Square{0, 1}, Square{0, 2}});
  EXPECT_EQ(all(Cell::Tree).size(), 5U);
  document.undo();
  EXPECT_THAT(all(Cell::Tree), ElementsAre(Square{3, 4}, Square{5, 5}));
  EXPECT_FALSE(document.can_undo());
}

TEST_F(NurseryTab, TreesThatAResizeCutsOffComeBack) {
  document.edit([](nursery::Setup& setup) { setup.resize(5); });
  document.press({3, 4}, false);
  document.edit([](nursery::Setup& setup) { setup.resize(9); });
  EXPECT_THAT(all(Cell::Tree), ElementsAre(Square{5, 5}));
}

TEST_F(NurseryTab, AnAnswerGoesWhenTheQuestionChanges) {
  document.solve();
  EXPECT_EQ(workspace.summary(), "Searching");
  EXPECT_FALSE(document.has_output());
  EXPECT_THAT(settled(), StartsWith("OK "));
  EXPECT_THAT(document.output_file(), StartsWith("OK\n"));
  document.press({3, 4}, false);
  EXPECT_THAT(all(Cell::Lizard), IsEmpty());
  document.undo();
  EXPECT_EQ(all(Cell::Lizard).size(), 8U);
}

TEST_F(NurseryTab, AnEditCancelsTheSearch) {
  document.solve();
  document.press({0, 0}, false);
  EXPECT_EQ(host.job_count(), 0U);
}

TEST_F(NurseryTab, OnlyAProofIsCalledImpossible) {
  workspace.open({{"input.txt", "SA\n3\n3\n000\n000\n000\n"}});
  EXPECT_THAT(settled(), StartsWith("FAIL — Impossible"));
  document.edit([](nursery::Setup& setup) { setup.textbook = true; });
  document.solve();
  host.run_jobs(100);
  EXPECT_THAT(workspace.summary(), StartsWith("FAIL — Gave up. The time limit"));
  document.solve();
  host.fail_jobs("the browser ran out of memory");
  EXPECT_THAT(workspace.summary(), StartsWith("FAIL — Gave up. The browser ran out of memory"));
}

TEST_F(NurseryTab, AHintAddsALizardOrTakesBackTheOneInTheWay) {
  play_four_queens({{0, 0}, {1, 3}});
  document.solve(Solving::Aim::Hint);
  EXPECT_THAT(settled(), HasSubstr("Take back (1,1)"));
  EXPECT_FALSE(document.has_output());
  document.press({0, 0}, false);
  document.solve(Solving::Aim::Hint);
  EXPECT_THAT(settled(), HasSubstr("Try (1,2)"));
  EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{1, 3}));
}

TEST_F(NurseryTab, FinishingKeepsThePlayersLizards) {
  play_four_queens({{0, 2}});
  document.solve(Solving::Aim::Finish);
  host.run_jobs();
  EXPECT_EQ(document.output_file(), "OK\n0010\n1000\n0001\n0100\n");
}

TEST_F(NurseryTab, ABadFileChangesNothing) {
  const nursery::Setup before = document.setup();
  workspace.open({{"input.txt", "DFS\n2\n1\n00\n0\n"}});
  EXPECT_THAT(workspace.summary(), StartsWith("input.txt:5: "));
  workspace.open({{"output.txt", "OK\n00000x00\n"}});
  EXPECT_THAT(workspace.summary(), StartsWith("output.txt:2: "));
  EXPECT_EQ(document.setup(), before);
  document.press({0, 0}, false);
  EXPECT_THAT(workspace.summary(), StartsWith("Place 8 lizards"));
}

TEST_F(NurseryTab, AFailIsJudgedBySolvingTheCase) {
  workspace.open({{"output.txt", "FAIL\n"}, {"input.txt", kFourQueens}});
  EXPECT_THAT(settled(), HasSubstr("Wrong answer"));
  EXPECT_EQ(all(Cell::Lizard).size(), 4U);
  workspace.open({{"input.txt", "BFS\n2\n2\n00\n00\n"}, {"output.txt", "FAIL\n"}});
  EXPECT_THAT(settled(), HasSubstr("Right answer"));
}

TEST_F(NurseryTab, PlayingAdvancesAtTheChosenSpeed) {
  document.replace(gallery()[1].setup());
  document.set_mode(Mode::Watch);
  Watching& watching = *document.doing<Watching>();
  watching.play();
  for (int frame = 0; frame < 16; ++frame) {
    host.run_jobs();
    watching.tick(0.125, 4);
  }
  host.run_jobs();
  EXPECT_EQ(watching.moment().trace.step, 1U + 8U);  // One at once, then four a second.
  watching.tick(0.125, kLastStep);
  EXPECT_THAT(settled(), StartsWith("OK "));
  EXPECT_FALSE(watching.playing());
}

TEST_F(NurseryTab, ARaceRunsAllThree) {
  document.race();
  EXPECT_THAT(settled(), StartsWith("OK — Solved by"));
  for (const Racing::Lane& lane : document.doing<Racing>()->lanes()) {
    EXPECT_THAT(lane.outcome.reason, StartsWith(std::string(name_of(lane.algorithm))));
  }
}

TEST_F(NurseryTab, SavedWorkAndLinksRestoreTheSetup) {
  play_four_queens({{0, 2}});
  workspace.save();
  workspace.share();
  NurseryDocument reloaded(host);
  const Workspace after_reload(host, {&reloaded});
  EXPECT_EQ(reloaded.setup(), document.setup());
  EXPECT_FALSE(reloaded.can_undo());

  document.replace(gallery()[0].setup());
  workspace.follow(host.link);
  EXPECT_EQ(document.setup(), reloaded.setup());
  document.undo();
  EXPECT_EQ(document.setup(), gallery()[0].setup());
}

TEST_F(NurseryTab, TheLinkFromReleaseOneStillOpens) {
  std::string link;
  std::ifstream("tests/browser/fixtures/nursery-v1.link") >> link;
  ASSERT_THAT(link, StartsWith("#v1."));
  workspace.follow(link.substr(1));
  EXPECT_EQ(document.setup().seed, 77U);
  EXPECT_THAT(all(Cell::Tree), ElementsAre(Square{2, 2}, Square{3, 4}, Square{5, 5}));
}

TEST_F(NurseryTab, EachNurseryOfTheGalleryEndsAsItsLessonSays) {
  for (const Exhibit& exhibit : gallery()) {
    document.replace(exhibit.setup());
    document.solve();
    const bool covered = exhibit.file == "covered" || exhibit.file == "one-too-many";
    const bool impossible = covered || exhibit.file == "no-room-for-three";
    EXPECT_THAT(settled(), StartsWith(impossible ? "FAIL — Impossible" : "OK ")) << exhibit.title;
    EXPECT_EQ(!document.scene().cover.groups.empty(), covered) << exhibit.title;
  }
}

}  // namespace
}  // namespace sightline::web::nursery
