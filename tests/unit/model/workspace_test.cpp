// The places, and Back and Forward between them.

#include <gmock/gmock.h>

#include "tests/unit/model/fake_tab.hpp"
#include "web/model/game/session.hpp"
#include "web/model/lizards/learn/learn.hpp"

namespace sightline::web {
namespace {

using testing::StartsWith;

struct FirstVisit : FakeBrowser {
  FirstVisit() { latest_place.clear(); }
};

class Places : public testing::Test, public FirstVisit, public FakeTab {
 protected:
  Places() : FakeTab(static_cast<FakeBrowser&>(*this)) {}
};

TEST_F(Places, AFirstVisitLandsInPlayAndLookingRoundStoresNothing) {
  EXPECT_THAT(summary(), StartsWith("Today's puzzles"));
  for (const Place place : {Place::Solve, Place::Learn, Place::Contest, Place::Play}) {
    workspace->go_to(place);
    reload();
    EXPECT_EQ(workspace->place(), place);
  }
  EXPECT_THAT(store, testing::IsEmpty());
}

TEST_F(Places, APlaceIsAsItWasLeft) {
  workspace->go_to(Place::Learn);
  EXPECT_EQ(nursery().mode_index(), lizards_page::LearnMode);
  nursery().set_mode(lizards_page::RaceMode);
  workspace->go_to(Place::Solve);
  EXPECT_EQ(nursery().mode_index(), lizards_page::DrawMode);
  workspace->go_to(Place::Learn);
  EXPECT_EQ(nursery().mode_index(), lizards_page::RaceMode);
}

TEST_F(Places, ATabThatWasLeftOpenShowsTheNewDaysPuzzles) {
  const auto leave_for_a_day = [&] {
    workspace->save();
    host.out_of_sight = true;
    workspace->save();
    clock += std::uint64_t{24} * 60 * 60 * 1000;
    host.out_of_sight = false;
    workspace->save();
  };
  const std::string link = fixture("game-v3.link").substr(1);
  workspace->follow(link);
  leave_for_a_day();
  EXPECT_FALSE(workspace->at_home());  // The game is not finished.
  reload();
  EXPECT_TRUE(workspace->at_home());

  workspace->follow(link);
  for (game::Session& session = workspace->session_of(0); !session.solved();) {
    session.ask_for_hint();
    host.run_jobs();
    session.apply_hint();
  }
  leave_for_a_day();
  EXPECT_TRUE(workspace->at_home());
}

TEST_F(Places, ReleasedLinksGoStraightToTheirPlace) {
  for (const auto& [link, place] : {std::pair{fixture("game-v3.link").substr(1), Place::Play},
                                    {fixture("nursery-v2.link").substr(1), Place::Solve},
                                    {"lesson.bfs.2", Place::Learn},
                                    {fixture("lighthouses-link-v1.txt"), Place::Contest}}) {
    workspace->go_to(Place::Play);
    workspace->follow(link);
    EXPECT_FALSE(workspace->at_home());
    EXPECT_EQ(workspace->place(), place) << link;
  }
}

TEST_F(Places, APuzzleThatIsStillBeingMadeDoesNotTakeTheScreenBack) {
  workspace->session_of(0).deal(game::Deal::level(4));
  workspace->go_to(Place::Contest);
  host.run_jobs();
  EXPECT_EQ(workspace->place(), Place::Contest);
}

TEST_F(Places, BackAndForwardShowEachScreenAgainAndAddNoEntry) {
  const auto shown = [&] {
    workspace->save();
    return workspace->at_home() ? "home" : opened().name() + ": " + settled().substr(0, 12);
  };
  std::vector<std::string> screens{shown()};
  workspace->session_of(1).deal(game::Deal::level(2));
  host.run_jobs();
  screens.push_back(shown());
  workspace->go_to(Place::Learn);
  screens.push_back(shown());
  nursery().in<lizards_page::Learn>()->go_to({"dfs"});
  screens.push_back(shown());
  workspace->open({{"input.txt", "DFS\n1\n1\n0\n"}, {"output.txt", "OK\n1\n"}});
  screens.push_back(shown());
  const std::vector<std::string> entries = host.history;
  ASSERT_EQ(entries.size(), screens.size());
  for (const std::size_t entry : {3, 2, 1, 0, 1, 2, 3, 4}) {
    workspace->return_to(entries[entry]);
    EXPECT_EQ(shown(), screens[entry]);
  }
  EXPECT_EQ(host.history, entries);
}

}  // namespace
}  // namespace sightline::web
