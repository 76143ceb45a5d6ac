#include "web/model/lizards/learn/learn.hpp"

#include "tests/unit/model/lizards/nursery_tab.hpp"
#include "web/model/lizards/race/race.hpp"
#include "web/model/lizards/watch/watch.hpp"

namespace sightline::web::lizards_page {
namespace {

class LearnTab : public NurseryTab {
 protected:
  Learn& learn() { return *nursery().in<Learn>(); }
  std::string follow(std::string_view link) {
    workspace->follow(link);
    return settled();
  }
};

TEST_F(LearnTab, ALinkOpensAStepAndLeavesTheNurseryAlone) {
  const lizards_page::Setup mine = nursery().setup();
  workspace->activate(1);
  EXPECT_THAT(follow("lesson.dfs.3)."), StartsWith("A dead end."));
  EXPECT_EQ(nursery().scene().setup.side(), 6);
  EXPECT_TRUE(nursery().setup() == mine);
  EXPECT_EQ(shared(), "lesson.dfs.3");
  EXPECT_THAT(follow("lesson.dfs.99"), StartsWith("The first lizard."));
  EXPECT_THAT(follow("lesson.chess"), StartsWith("Lessons."));
  EXPECT_THAT(host.notice, HasSubstr("names no lesson"));
}

TEST_F(LearnTab, TheBoardShowsWhatTheTextSpeaksOf) {
  follow("lesson.dfs.4");
  EXPECT_THAT(summary(), HasSubstr("with 5 lizards on its stack"));
  EXPECT_EQ(all(Cell::Lizard).size(), 5U);
  learn().point_at({0, 0});
  EXPECT_THAT(settled(), StartsWith("Not quite. You chose (1,1)."));
  EXPECT_THAT(summary(), HasSubstr("from (5,4)"));
  EXPECT_EQ(all(Cell::Lizard).size(), 4U);

  follow("lesson.dfs.6");
  learn().choose(learn().prepared()->right_choice);
  EXPECT_THAT(settled(), StartsWith("Right."));
  EXPECT_TRUE(saves_a_right_placement());
}

TEST_F(LearnTab, EveryStepStopsWhereWatchDoes) {
  for (const Lesson& lesson : lessons()) {
    for (std::uint32_t step = 0; step < lesson.steps.size(); ++step) {
      follow(lesson_link({std::string(lesson.id), step}));
      learn().carry_on();
      host.run_jobs();
      if (learn().search() == nullptr) continue;
      EXPECT_EQ(learn().search()->moment().trace.step, learn().prepared()->after.step);
      EXPECT_FALSE(learn().strayed()) << lesson.steps[step].title;
    }
  }
}

TEST_F(LearnTab, ASearchThatIsWoundAwayCanBeWoundBack) {
  follow("lesson.dfs.2");
  learn().search()->step_by(2);
  host.run_jobs();
  EXPECT_TRUE(learn().strayed());
  learn().return_to_step();
  host.run_jobs();
  EXPECT_EQ(all(Cell::Lizard).size(), 1U);
}

TEST_F(LearnTab, MyNurseryAndMyPlaceLastOverAReloadAndGoWithALink) {
  workspace->open({{"input.txt", kFourQueens}});
  follow("lesson");
  learn().go_to({"bfs", 2, true});
  reload();
  EXPECT_THAT(settled(), HasSubstr("Level 1 has 4 boards."));
  FakeBrowser elsewhere;
  FakeTab pupil(elsewhere);
  pupil.workspace->follow(shared());
  EXPECT_EQ(pupil.settled(), summary());
  resize(5);
  EXPECT_THAT(settled(), HasSubstr("Level 1 has 10 boards."));
}

TEST_F(LearnTab, OnlyTheWalkGivesTheProofAway) {
  follow("lesson.fail.3");
  learn().carry_on();
  host.run_jobs();
  EXPECT_FALSE(nursery().has_proof());
  follow("lesson.fail.5");
  EXPECT_EQ(saved("output.txt"), "FAIL\n");
}

TEST_F(LearnTab, ASearchThatRunsCanBeStopped) {
  follow("lesson.fail.2");
  EXPECT_FALSE(learn().busy());
  learn().search()->run_to(Milestone::End);
  host.run_slice();
  ASSERT_TRUE(nursery().mode().busy());
  nursery().mode().stop();
  host.run_slice();
  EXPECT_FALSE(learn().busy());
  EXPECT_FALSE(host.run_slice());
}

TEST_F(LearnTab, SaveOffersAProofWhereTheLessonSaysThatItDoes) {
  follow("lesson.fail.6");
  EXPECT_THAT(
      learn().prepared()->then,
      HasSubstr("When Solve, Watch or Race finds a task impossible, Save offers proof.txt"));
  const auto offers_proof = [this] {
    host.run_jobs(4);
    return saved("proof.txt").has_value();
  };
  workspace->open({{"input.txt", kNoRoomForThree}});
  draw().solver().ask(Aim::Solve);
  EXPECT_TRUE(offers_proof());
  in<Watch>(0, WatchMode).search().run_to(Milestone::End);
  EXPECT_TRUE(offers_proof());
  in<Race>(0, RaceMode).start();
  EXPECT_TRUE(offers_proof());
}

}  // namespace
}  // namespace sightline::web::lizards_page
