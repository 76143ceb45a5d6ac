#include <gmock/gmock.h>

#include "core/lizards/run/driver.hpp"
#include "tests/unit/model/fake_tab.hpp"
#include "web/model/game/session.hpp"

namespace sightline::web {
namespace {

using testing::ElementsAre;

class VersionThree : public testing::Test, public FakeBrowser, public FakeTab {
 protected:
  VersionThree() : FakeTab(static_cast<FakeBrowser&>(*this)) {}

  void expect_the_experiment() {
    const lizards_page::WatchSettings& watch = nursery().setup().watch;
    EXPECT_TRUE(watch.pruning.fewest_choices_first);
    EXPECT_EQ(watch.schedule, (lizards::Schedule{2500, 40}));
    EXPECT_THAT(watch.kept, ElementsAre(lizards_page::AnnealingTrial{{500, 20}, 9}));
  }
};

TEST_F(VersionThree, LinksStillOpen) {
  workspace->follow(fixture("nursery-v3.link").substr(1));
  expect_the_experiment();
  workspace->follow(fixture("lighthouses-v3.link").substr(1));
  EXPECT_EQ(saved("puzzle.txt"), "ships any lit\n2 0 0 0 0\n0 0 0 0 0\n");
  workspace->follow(fixture("game-v3.link").substr(1));
  ASSERT_NE(workspace->active().game(), nullptr);
  EXPECT_EQ(workspace->active().game()->deal, game::Deal::level(3));
}

TEST_F(VersionThree, AnExportStillOpens) {
  workspace->open({{"library.sightline", fixture("library-v3.sightline")}});
  workspace->open_document(key_of("Experiment.txt"));
  expect_the_experiment();
  EXPECT_THAT(nursery().document().crosses, ElementsAre(Square{1, 2}));
  EXPECT_EQ(nursery().document().preferences.lesson, (lizards_page::LessonPlace{"dfs", 2, true}));
  workspace->open_document(key_of("Published.txt"));
  EXPECT_TRUE(sea().puzzle().lit);
  EXPECT_TRUE(sea().frozen());  // It may have been published.
}

TEST_F(VersionThree, ARaceKeepsTheSearchesThatItsLinkNamed) {
  lizards_page::Shared race{nursery().setup(), lizards_page::RaceMode};
  race.setup.textbook = false;
  workspace->follow(write_link({"nursery", encode(race, 3), 3}));
  EXPECT_FALSE(nursery().setup().watch.textbook);
}

TEST_F(VersionThree, AGameThatWasEditedIsAnOrdinaryDocument) {
  workspace->follow(fixture("game-v3.link").substr(1));
  Record record = *workspace->library().find(opened().location().key);
  auto document = decode<lizards_page::Document>(record.content).value();
  ++document.setup.lizards;
  record = {"edited",
            record.puzzle,
            "Level 3, edited",
            1,
            lizards_page::DrawMode,
            record.preview,
            encode(document, 3),
            3};
  store["old"] = encode(record);
  workspace->refresh();
  workspace->open_document("old");
  EXPECT_EQ(workspace->place(), Place::Solve);
  nursery().edit([](lizards_page::Setup& setup) { --setup.lizards; });
  EXPECT_EQ(nursery().game(), nullptr);
}

TEST_F(VersionThree, AGameWithASearchsAnswerSetsNoBestTimeEvenIfDealtAgain) {
  const std::string link = fixture("game-v3.link").substr(1);
  workspace->follow(link);
  Record record = *workspace->library().find(opened().location().key);
  auto document = decode<lizards_page::Document>(record.content).value();
  const auto solution = lizards::solve(document.setup.task(), {}, {}).board;
  const auto given = document.setup.board;
  document.setup.board = solution;
  document.setup.answered = true;
  record.content = encode(document, 3);
  record.version = 3;
  workspace->remove(opened().location().key);
  store["old"] = encode(record);
  workspace->refresh();
  workspace->open_document("old");
  workspace->remove(opened().location().key);
  workspace->follow(link);
  game::Session& session = workspace->session_of(0);
  for (const Square cell : solution.find_all(lizards::Cell::Lizard)) {
    if (given[cell] != lizards::Cell::Lizard) session.press(cell, false);
  }
  ASSERT_TRUE(session.solved());
  EXPECT_FALSE(session.scores().best_time(game::Deal::level(3)));
}

TEST_F(VersionThree, ALinkThatNeedsNothingOfItIsWrittenInAnOlderOne) {
  for (const std::string version : {"v1", "v2", "v3"}) {
    workspace->follow(fixture("nursery-" + version + ".link").substr(1));
    EXPECT_THAT(shared(), testing::StartsWith(version));
  }
}

}  // namespace
}  // namespace sightline::web
