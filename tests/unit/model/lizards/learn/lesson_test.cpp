#include "web/model/lizards/learn/lesson.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/solver.hpp"
#include "web/model/lizards/document/gallery.hpp"
#include "web/model/lizards/learn/facts.hpp"
#include "web/model/lizards/learn/observed_run.hpp"
#include "web/model/lizards/learn/prepared_step.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Task;
using testing::HasSubstr;
using testing::Not;
using Exercise = Lesson::Exercise;

Task bare(int side, std::uint32_t count) {
  return {lizards::Algorithm::Dfs, lizards::Nursery(side, side), count};
}

PreparedStep script_of(std::string_view lesson, std::size_t step, const Task& task) {
  return prepare_step(find_lesson(lesson)->steps.at(step), task, {});
}

TEST(Lessons, EveryStepHasItsExerciseOnTheLessonsOwnNursery) {
  ASSERT_EQ(lessons().size(), 5U);
  for (const Lesson& lesson : lessons()) {
    for (const Lesson::Step& step : lesson.steps) {
      const PreparedStep prepared = prepare_step(step, lesson.task, {});
      EXPECT_NE(prepared.exercise, Exercise::None) << step.title;
      EXPECT_THAT(prepared.then, Not(HasSubstr("stopped it"))) << step.title;
    }
  }
}

TEST(Lessons, EveryStepHasWordsAndARightAnswerOnAnyNursery) {
  std::vector tasks{bare(1, 1), bare(1, 2), bare(2, 4), bare(3, 3), bare(4, 1), bare(5, 6)};
  tasks.push_back({lizards::Algorithm::Dfs, lizards::random_trees(3, 100, 1), 1});
  tasks.push_back({lizards::Algorithm::Dfs, lizards::random_trees(12, 30, 1), 20});
  for (const Task& task : tasks) {
    for (const Lesson& lesson : lessons()) {
      for (const Lesson::Step& step : lesson.steps) {
        SCOPED_TRACE(testing::Message() << step.title << ", side " << task.nursery.rows());
        const PreparedStep prepared = prepare_step(step, task, {});
        EXPECT_TRUE(prepared.say.ends_with('.')) << prepared.say;
        if (prepared.exercise == Exercise::None || prepared.exercise == Exercise::Walk) continue;
        EXPECT_TRUE(prepared.then.ends_with('.')) << prepared.then;
        EXPECT_EQ(prepared.right_choice < prepared.choices.size(),
                  prepared.exercise == Exercise::Choose);
      }
    }
  }
}

TEST(Lessons, TheNumbersAreThoseOfTheTextbooks) {
  // Four queens: levels of 4, 6, 4 and 2 boards, and a first answer after 8 lizards put down.
  EXPECT_THAT(script_of("bfs", 2, bare(4, 4)).then, HasSubstr("Level 2 has 6 boards."));
  EXPECT_THAT(script_of("bfs", 4, bare(4, 4)).then, HasSubstr("BFS made 16 nodes"));
  EXPECT_THAT(script_of("dfs", 5, bare(4, 4)).then,
              HasSubstr("8 nodes, and took a lizard back 4 times"));
  EXPECT_EQ(script_of("dfs", 1, bare(4, 4)).right_cell, (Square{1, 2}));
  EXPECT_THAT(script_of("fail", 0, bare(3, 1)).then,
              HasSubstr("2 lizards. The rest of this lesson asks for 3"));
}

TEST(Lessons, ASearchThatEndsEarlyOrNeverIsSaidTo) {
  const PreparedStep early = script_of("dfs", 2, bare(5, 5));
  EXPECT_EQ(early.exercise, Exercise::None);
  EXPECT_EQ(early.say, "DFS met no dead end here. It found a placement after 5 nodes.");
  EXPECT_THAT(script_of("dfs", 5, bare(30, 30)).say, HasSubstr("where the lesson stopped it"));
}

/// Runs a lesson's search again, apart from the lesson, and counts for itself.
class Recount : private lizards::Observer {
 public:
  Recount(Task task, const Lesson::Search& search, std::uint64_t steps) : steps_left_(steps) {
    task.algorithm = search.algorithm;
    lizards::Solver solver(
        task, {.textbook = true, .pruning = search.pruning, .schedule = search.schedule});
    solved = solver.advance(budget_, this) == lizards::Status::Solved;
  }

  bool solved = false;
  std::uint64_t moves = 0;
  std::uint64_t widest = 0;

 private:
  void on(const lizards::Event& event) override {
    if (std::holds_alternative<lizards::MoveTried>(event)) ++moves;
    if (std::holds_alternative<lizards::LevelBuilt>(event)) level_size_ = 0;
    if (--steps_left_ == 0) budget_.cancel();
  }
  void on_queued(const lizards::Queued& /*state*/) override {
    widest = std::max(widest, ++level_size_);
  }

  Budget budget_{INT32_MAX};
  std::uint64_t steps_left_;
  std::uint64_t level_size_ = 0;
};

TEST(Lessons, TheWidestLevelMayBeTheUnfinishedOne) {
  const Task tight =
      std::ranges::find(gallery(), "A tight fit", &GalleryItem::title)->setup().task();
  for (const Task& task : {tight, bare(8, 8), bare(3, 3), bare(30, 30)}) {
    const PreparedStep prepared = script_of("bfs", 3, task);
    const Recount recount(task, prepared.after.search.value(), prepared.after.step);
    EXPECT_THAT(prepared.then, HasSubstr("widest level had " + tally(recount.widest, "board")));
  }
}

TEST(Lessons, CoolingWinsOnlyIfItBeatsTheHotRunAndTheColdOne) {
  std::map<bool, int> verdicts;
  for (const Task& task : {find_lesson("annealing")->task, bare(4, 4), bare(5, 5), bare(6, 6),
                           bare(7, 7), bare(8, 8), bare(3, 3)}) {
    const auto moves_to_solve = [&](lizards::Schedule schedule) {
      const Recount run(task, {.algorithm = lizards::Algorithm::Annealing, .schedule = schedule},
                        ObservedRun::kMostSteps);
      return run.solved ? run.moves : UINT64_MAX;
    };
    const std::uint64_t cooled = moves_to_solve({});
    const std::uint64_t cold = moves_to_solve({200, 0});
    const bool wins = cooled < std::min(cold, moves_to_solve({5000, 0}));
    const PreparedStep prepared = script_of("annealing", 4, task);
    EXPECT_EQ(prepared.choices.at(prepared.right_choice), wins ? "Yes" : "No");
    EXPECT_EQ(prepared.then.find("The cold run was quicker") != std::string::npos, cold < cooled);
    ++verdicts[wins];
  }
  EXPECT_EQ(verdicts.size(), 2U) << "both answers should come up";
}

TEST(Lessons, ALineThatIsNotUnderstoodIsRefusedWithItsNumber) {
  const std::string start = "lesson A\nlizards 1\nrow 0\n\nstep B\n";
  EXPECT_TRUE(read_lesson(start + "search sa cooling=5\n").value);
  for (const char* line : {"search astar", "run away", "choice Yes", "sing"}) {
    const std::string text = start + line;
    EXPECT_EQ(read_lesson(text).error.line, 6U) << line;
  }
  EXPECT_FALSE(read_lesson("lesson A\nstep B\n").value);
}

TEST(Facts, AreComparedAndCounted) {
  Facts facts;
  facts.set("a", 1);
  facts.set("b", 1200);
  EXPECT_TRUE(facts.hold("a, a < b, !b = 3, b > 1199"));
  EXPECT_FALSE(facts.hold("a, b < a"));
  EXPECT_FALSE(facts.hold("0"));
  EXPECT_EQ(facts.fill("{a dead end} of {b}, {b node}."), "1 dead end of 1,200, 1,200 nodes.");
  EXPECT_THROW(facts.fill("{c}"), std::logic_error);
}

}  // namespace
}  // namespace sightline::web::lizards_page
