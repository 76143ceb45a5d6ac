#include "web/model/lizards/watch/playback.hpp"

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "web/model/lizards/watch/narration.hpp"

namespace sightline::web::lizards_page {
namespace {

Playback playback_of(const Setup& setup) {
  return {setup.task(), setup.watch_options()};
}

Moment wind(Playback& playback, std::uint64_t step, std::int64_t units = 100'000) {
  playback.seek({step});
  for (Budget budget(units); playback.advance(budget) == work::Status::Running;)
    budget = Budget(units);
  return playback.moment();
}

Message essence(const Moment& moment) {
  return to_message(moment.trace) + to_message(moment.lizards) + to_message(moment.outcome.status) +
         to_message(moment.tree) + to_message(moment.queue) + to_message(moment.children);
}

void expect_steps_to_repeat(const Setup& setup) {
  Playback forwards = playback_of(setup);
  std::vector<Bytes> steps;
  for (bool ended = false; !ended && steps.size() < 600;) {
    const Moment moment = wind(forwards, steps.size());
    ASSERT_EQ(moment.trace.step, steps.size());
    const Narration narration = narrate(moment, setup);
    EXPECT_TRUE(narration.sentence.ends_with('.')) << narration.sentence;
    if (setup.watch.textbook) {
      EXPECT_EQ(std::ranges::count(pseudocode(setup), narration.line, &CodeLine::line), 1);
    }
    steps.push_back(essence(moment));
    ended = moment.ended();
  }
  ASSERT_GT(steps.size(), 10U);

  Playback jumping = playback_of(setup);
  Random random(1);
  for (int jump = 0; jump < 40; ++jump) {
    const std::size_t step =
        jump == 0 ? steps.size() - 1 : random.below(static_cast<std::uint32_t>(steps.size()));
    EXPECT_EQ(essence(wind(jumping, step, 1 + random.below(5000))), steps[step]) << "step " << step;
  }
}

TEST(Playback, FollowsASearchFromPartToPart) {
  // Nine rooms of 4x4, of which the first has a tree in its corner.
  lizards_page::Setup setup;
  setup.board = Nursery(14, 14);
  for (int along = 0; along < 14; ++along) {
    for (const int wall : {4, 9})
      setup.board[{wall, along}] = setup.board[{along, wall}] = Cell::Tree;
  }
  setup.board[{0, 0}] = Cell::Tree;
  setup.lizards = 36;
  setup.watch.textbook = false;
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    setup.algorithm = algorithm;
    expect_steps_to_repeat(setup);
    Playback playback = playback_of(setup);
    EXPECT_EQ(narrate(wind(playback, 1), setup).sentence,
              "With 36 lizards to go, a new search starts afresh on the part at (1,2), which "
              "no other part sees, and tries for 4 there.");
    EXPECT_EQ(part_through(setup, {0, 1}).size(), 15);
    std::uint64_t step = 2;
    while (wind(playback, step).event<lizards::PartBegun>() == nullptr) ++step;
    EXPECT_EQ(narrate(wind(playback, step), setup).sentence,
              "The part at (1,2) now has 4 lizards. With 32 lizards to go, a new search starts "
              "afresh on the part at (1,6), which no other part sees, and tries for 4 there. What "
              "it finds is copied to 7 other parts of the same shape.");
    EXPECT_EQ(wind(playback, step).lizards.size(), 4);
    EXPECT_EQ(wind(playback, kLastStep).lizards.size(), 36);
  }
}

TEST(Playback, AStepIsTheSameHoweverItIsReached) {
  lizards_page::Setup setup;
  setup.board = lizards::random_trees(8, 10, 1);
  setup.lizards = 9;
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    for (const bool textbook : {false, true}) {
      SCOPED_TRACE(std::string(name_of(algorithm)) + (textbook ? ", textbook" : ", tuned"));
      setup.algorithm = algorithm;
      setup.watch.textbook = textbook;
      expect_steps_to_repeat(setup);
    }
  }
}

TEST(Playback, ALongRunKeepsFewCheckpointsAndStepsBackCheaply) {
  lizards_page::Setup setup;
  setup.board = Nursery(30, 30);
  setup.lizards = 31;
  setup.board[{0, 1}] = Cell::Tree;
  Playback playback = playback_of(setup);
  const Moment far = wind(playback, 2'000'000);
  ASSERT_FALSE(far.ended());
  EXPECT_LE(playback.checkpoint_count(), Playback::kMostCheckpoints);
  EXPECT_LE(far.trace.samples.size(), Trace::kMostSamples);

  wind(playback, 1'999'999);
  playback.seek({1'999'998});
  Budget little(20'000);
  EXPECT_EQ(playback.advance(little), work::Status::Solved);
}

}  // namespace
}  // namespace sightline::web::lizards_page
