#include <gmock/gmock.h>

#include "tests/unit/model/fake_tab.hpp"
#include "web/model/game/scores.hpp"
#include "web/model/lighthouses/judge/judge.hpp"

namespace sightline::web {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class VersionFour : public testing::Test, public FakeBrowser, public FakeTab {
 protected:
  VersionFour() : FakeTab(static_cast<FakeBrowser&>(*this)) {}

  void expect_the_announcement() {
    EXPECT_EQ(
        sea().preferences().announcement,
        (lighthouses_page::Announcement{"Week 9", read_iso_date("2027-03-08"), "the blue box"}));
  }
};

TEST_F(VersionFour, LinksStillOpen) {
  workspace->follow(fixture("nursery-v4.link").substr(1));
  EXPECT_THAT(nursery().document().crosses, ElementsAre(Square{0, 0}));
  workspace->follow(fixture("lighthouses-v4.link").substr(1));
  expect_the_announcement();
}

TEST_F(VersionFour, AnExportStillOpens) {
  workspace->open({{"library.sightline", fixture("library-v4.sightline")}});
  workspace->open_document(key_of("Garden.txt"));
  EXPECT_EQ(nursery().findings().most.value().placement.size(), 4U);
  nursery().set_mode(lizards_page::JudgeMode);
  EXPECT_THAT(summary(), HasSubstr("Waiting for its input"));
  workspace->open_document(key_of("Week 9.txt"));
  expect_the_announcement();
  EXPECT_TRUE(sea().frozen());
  EXPECT_EQ(sea().preferences().next.rows, 8);
  EXPECT_TRUE(workspace->library().has_flag(game::Help{"nursery", game::Deal::level(2)}.flag()));
}

TEST_F(VersionFour, ABrowserComesBackToItsPlaceAndWhatItDeleted) {
  workspace->open({{"library.sightline", fixture("library-v4.sightline")}});
  store["deleted 1"] = read_link(fixture("deleted-v4.link")).value.value().state;
  latest_place = fixture("place-v4.link");
  FakeTab later(static_cast<FakeBrowser&>(*this));
  EXPECT_EQ(later.opened().name(), "Week 9.txt");
  later.restore();
  EXPECT_EQ(later.saved("winners.txt"), "Tern\nAuk\n");
}

}  // namespace
}  // namespace sightline::web
