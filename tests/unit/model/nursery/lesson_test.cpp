#include "web/model/nursery/lessons/lesson.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

#include "core/lizards/random_trees.hpp"
#include "web/model/nursery/lessons/facts.hpp"
#include "web/model/nursery/lessons/rehearsal.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Task;
using testing::HasSubstr;
using testing::Not;
using Exercise = Lesson::Exercise;

Task bare(int side, std::uint32_t count) {
  return {lizards::Algorithm::Dfs, lizards::Nursery(side, side), count};
}

Script script_of(std::string_view lesson, std::size_t step, const Task& task) {
  return rehearse(find_lesson(lesson)->steps.at(step), task, {});
}

TEST(Lessons, EveryStepHasItsExerciseOnTheLessonsOwnNursery) {
  ASSERT_EQ(lessons().size(), 5U);
  for (const Lesson& lesson : lessons()) {
    for (const Lesson::Step& step : lesson.steps) {
      const Script script = rehearse(step, lesson.task, {});
      EXPECT_NE(script.exercise, Exercise::None) << step.title;
      EXPECT_THAT(script.then, Not(HasSubstr("stopped it"))) << step.title;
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
        const Script script = rehearse(step, task, {});
        EXPECT_TRUE(script.say.ends_with('.')) << script.say;
        if (script.exercise == Exercise::None || script.exercise == Exercise::Walk) continue;
        EXPECT_TRUE(script.then.ends_with('.')) << script.then;
        EXPECT_EQ(script.right_choice < script.choices.size(), script.exercise == Exercise::Choose);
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
  const Script early = script_of("dfs", 2, bare(5, 5));
  EXPECT_EQ(early.exercise, Exercise::None);
  EXPECT_EQ(early.say, "DFS met no dead end here. It found a placement after 5 nodes.");
  EXPECT_THAT(script_of("dfs", 5, bare(30, 30)).say, HasSubstr("where the lesson stopped it"));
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
}  // namespace sightline::web::nursery
