#include <gmock/gmock.h>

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
  ASSERT_NE(nursery().game(), nullptr);
  EXPECT_EQ(nursery().game()->deal, game::Deal::level(3));
}

TEST_F(VersionThree, AnExportStillOpens) {
  workspace->open({{"library.sightline", fixture("library-v3.sightline")}});
  workspace->open_document(key_of("Experiment.txt"));
  expect_the_experiment();
  EXPECT_THAT(nursery().document().crosses, ElementsAre(Square{1, 2}));
  EXPECT_EQ(nursery().document().preferences.lesson, (lizards_page::LessonPlace{"dfs", 2, true}));
  workspace->open_document(key_of("Published.txt"));
  EXPECT_TRUE(sea().puzzle().lit);
}

TEST_F(VersionThree, ALinkThatNeedsNothingOfItIsWrittenInAnOlderOne) {
  for (const std::string version : {"v1", "v2", "v3"}) {
    workspace->follow(fixture("nursery-" + version + ".link").substr(1));
    EXPECT_THAT(shared(), testing::StartsWith(version));
  }
}

}  // namespace
}  // namespace sightline::web
