#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "core/lizards/search/solver.hpp"
#include "core/lizards/search/textbook/textbook_dfs.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

Pruning switches(int bits) {
  return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
}

struct Moves final : Observer {
  void on(const Event& event) override {
    if (const auto* move = std::get_if<MoveTried>(&event)) all.push_back(*move);
  }
  std::vector<MoveTried> all;
};

TEST(TextbookDfs, IsPlainBacktrackingOnEightQueens) {
  const auto nodes = [](Pruning pruning) {
    return solve({Algorithm::Dfs, Nursery(8, 8), 8}, {.textbook = true, .pruning = pruning}, {})
        .statistics.nodes;
  };
  EXPECT_EQ(nodes({}), 113U);
  EXPECT_EQ(nodes({.forward_checking = true}), 88U);
  EXPECT_EQ(nodes({.forward_checking = true, .fewest_choices_first = true}), 75U);
  EXPECT_LT(nodes({.bound = true}), 113U);
}

TEST(TextbookDfs, AgreesWithBruteForceWhicheverSwitchesAreOn) {
  for (const Case& one : small_cases()) {
    if (one.nursery.rows() > 5) continue;
    const auto segments = std::make_shared<const Segments>(one.nursery);
    for (const std::uint32_t wanted : {one.room(), one.room() + 1}) {
      const auto plain = make_search(Algorithm::Dfs, segments, wanted, {.textbook = true});
      run(*plain);
      for (int bits = 0; bits < 8; ++bits) {
        TextbookDfs pruned(segments, wanted, switches(bits));
        ASSERT_EQ(run(pruned), wanted == one.room() ? Status::Solved : Status::Impossible);
        if (switches(bits).fewest_choices_first) continue;
        // In the same order, pruning finds the same placement and never adds a node.
        EXPECT_EQ(pruned.lizards(), plain->lizards());
        EXPECT_LE(pruned.statistics().nodes, plain->statistics().nodes);
        EXPECT_TRUE(bits > 0 || pruned.statistics().nodes == plain->statistics().nodes);
      }
    }
  }
}

TEST(TextbookAnnealing, StartsAndCoolsAsItsScheduleSays) {
  Moves moves;
  const SearchOptions options{.textbook = true, .schedule = {.temperature = 2'000, .cooling = 100}};
  run(*make_search({Algorithm::Annealing, Nursery(8, 8), 9}, options), 16 * 9 * 20, &moves);
  ASSERT_EQ(moves.all.size(), 9U * 20);
  for (std::size_t move = 0; move < moves.all.size(); ++move) {
    const std::size_t rounds = move / 9;
    EXPECT_NEAR(moves.all[move].temperature, 2 * std::pow(0.9, rounds), 0.002);
  }
}

TEST(Annealing, TakesLossesAsOftenAsTheTemperatureItReportsWouldHaveIt) {
  // A small board is swept many times between two losses, and cools meanwhile.
  std::array<double, 2> chances{};  // While hot, and while cold.
  std::array<double, 2> taken{};
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Moves moves;
    run(*make_search({Algorithm::Annealing, Nursery(8, 8), 9}, {.seed = seed}), 40'000, &moves);
    const double hot = moves.all.front().temperature;
    for (const MoveTried& move : moves.all) {
      if (move.worsening != 1) continue;
      const std::size_t stage = move.temperature > 0.87 * hot ? 0 : 1;
      chances.at(stage) += move.chance;
      taken.at(stage) += move.accepted ? 1 : 0;
    }
  }
  EXPECT_NEAR((taken[0] / chances[0]) / (taken[1] / chances[1]), 1, 0.35);
}

TEST(Observing, ChangesNeitherTheStepsNorTheWorkOfAnySearch) {
  for (const Algorithm algorithm : kAlgorithms) {
    for (const bool textbook : {false, true}) {
      Solver alone({algorithm, wooded(12, 15, 3), 19}, {.textbook = textbook});
      Solver watched = alone;
      Budget one(300'000);
      Budget other(300'000);
      Moves moves;
      EXPECT_EQ(alone.advance(one), watched.advance(other, &moves));
      EXPECT_EQ(one.used(), other.used());
      EXPECT_EQ(alone.lizards(), watched.lizards());
      EXPECT_EQ(alone.statistics().nodes, watched.statistics().nodes);
    }
  }
}

}  // namespace
}  // namespace sightline::lizards::search_test
