// Nurseries of many rooms, each of which is a small case that brute force has solved.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/lizards/board/reduction.hpp"
#include "core/lizards/enumerate/counter.hpp"
#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/search/part_by_part.hpp"
#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

struct House {
  Nursery nursery;
  std::uint32_t given = 0;
  Polynomial ways{BigCount(1)};  ///< By the number of lizards added.

  std::uint32_t maximum() const { return given + static_cast<std::uint32_t>(ways.size() - 1); }
};

/// `across` rooms by `across`, drawn from `kinds` of the small cases from number `first` on.
House house(int across, std::uint32_t first, std::uint32_t kinds) {
  House made{Nursery(8 * across, 8 * across, Cell::Tree)};
  Random random(first);
  for (int room = 0; room < across * across; ++room) {
    const Case& one = small_cases().at(first + random.below(kinds));
    for (int row = 0; row < one.nursery.rows(); ++row) {
      std::ranges::copy(one.nursery.row(row),
                        &made.nursery[{(room / across * 8) + row, room % across * 8}]);
    }
    made.given += one.fixed;
    Polynomial product(made.ways.size() + one.room());
    for (std::size_t before = 0; before < made.ways.size(); ++before) {
      for (std::size_t here = 0; here <= one.room(); ++here)
        product[before + here] += made.ways[before] * one.ways[here];
    }
    made.ways = product;
  }
  return made;
}

std::vector<House> houses() {
  return {house(4, 4, 3), house(5, 20, 9), house(5, 40, 150), house(4, 104, 1)};
}

TEST(ManyParts, EachSearchPlacesAnyNumberUpToTheMaximumAndRefutesOneMore) {
  for (const House& one : houses()) {
    for (const Algorithm algorithm : kAlgorithms) {
      for (const std::uint32_t lizards :
           {one.given + 1, (one.given + one.maximum()) / 2, one.maximum() - 1, one.maximum()}) {
        EXPECT_EQ(solve({algorithm, one.nursery, lizards}, {}, {}).status, Status::Solved);
      }
      const Outcome outcome = solve({algorithm, one.nursery, one.maximum() + 1}, {}, {});
      EXPECT_EQ(outcome.status, Status::Impossible);
      EXPECT_THAT(outcome.reason, testing::HasSubstr("together hold at most " +
                                                     std::to_string(one.maximum() - one.given) +
                                                     (one.given > 0 ? " more:" : ":")));
    }
  }
}

TEST(ManyParts, TheMaximumAndEveryCountAreThoseOfTheRoomsTogether) {
  for (const House& one : houses()) {
    const Maximum maximum = maximise(one.nursery, {}, {});
    EXPECT_EQ(maximum.lizards, one.maximum());
    EXPECT_EQ(maximum.upper_bound, one.maximum());
    const std::size_t most = one.ways.size() - 1;
    for (const std::size_t added :
         {std::size_t{2}, std::size_t{3}, most / 3, (most / 2) + 1, most - 1, most, most + 1}) {
      EXPECT_EQ(
          count(one.nursery, one.given + static_cast<std::uint32_t>(added), {}, {}).placements,
          added <= most ? one.ways[added].str() : "0")
          << added;
    }
  }
}

TEST(ManyParts, EqualRoomsAreSearchedOnce) {
  const House few = house(11, 104, 1);
  const House many = house(16, 104, 1);
  for (const Algorithm algorithm : kAlgorithms) {
    EXPECT_EQ(solve({algorithm, many.nursery, many.maximum()}, {}, {}).statistics.nodes,
              solve({algorithm, few.nursery, few.maximum()}, {}, {}).statistics.nodes);
  }
  EXPECT_EQ(count(many.nursery, many.maximum(), {}, {}).nodes,
            count(few.nursery, few.maximum(), {}, {}).nodes);
}

TEST(ManyParts, ASearchDoesTheSameWhereverItPausesOrIsCopied) {
  const House one = house(5, 40, 150);
  for (const Algorithm algorithm : kAlgorithms) {
    Solver whole({algorithm, one.nursery, one.maximum()}, {});
    Solver sliced = whole;
    run(whole);
    for (int slice = 1; run(sliced, slice % 211) == Status::Running; ++slice) {
      if (slice % 50 == 1) sliced = Solver(sliced);
    }
    EXPECT_EQ(sliced.outcome().board, whole.outcome().board);
    EXPECT_EQ(sliced.statistics().nodes, whole.statistics().nodes);
  }
}

/// Notes the part of each search that begins, and how many were given up.
struct PartKeeper final : Observer {
  void on(const Event& event) override {
    const auto* begun = std::get_if<PartBegun>(&event);
    if (begun == nullptr) return;
    parts.push_back(begun->square);
    given_up += int{begun->previous && begun->previous->how == PartBegun::Ended::How::GivenUp};
  }

  std::vector<Square> parts;
  int given_up = 0;
};

/// Copies a wood of 36x36 into `nursery`, from (`corner`, `corner`) on.
void plant_wood(Nursery& nursery, int corner) {
  const Nursery wood = wooded(36, 10, corner);
  for (int row = 0; row < wood.rows(); ++row)
    std::ranges::copy(wood.row(row), &nursery[{corner + row, corner}]);
}

TEST(ManyParts, OtherPartsMakeUpForOneThatIsTooHard) {
  // A wood, and eight bare rooms that hold 40 each. For some number of lizards, the wood's share is
  // slow to place or to rule out.
  Nursery nursery(122, 122);
  for (std::size_t index = 0; index < nursery.cells().size(); ++index) {
    const auto [row, column] = nursery.square_at(index);
    const bool is_wall = row % 41 == 40 || column % 41 == 40;
    if (is_wall || (row < 40 && column < 40)) nursery[{row, column}] = Cell::Tree;
  }
  plant_wood(nursery, 0);
  PartKeeper keeper;
  for (std::uint32_t lizards = 330; lizards < 410; lizards += 6) {
    Solver solver({Algorithm::Dfs, nursery, lizards}, {});
    EXPECT_EQ(run(solver, 50'000'000, &keeper), Status::Solved) << lizards;
  }
  EXPECT_GT(keeper.given_up, 0);
}

TEST(ManyParts, AHardPartKeepsNoOtherFromItsTurn) {
  // Two woods. A few lizards more than the maximiser finds are slow to place or to rule out.
  Nursery nursery(73, 73, Cell::Tree);
  for (const int corner : {0, 37}) plant_wood(nursery, corner);
  Maximiser maximiser(nursery, {});
  Budget budget(10'000'000);
  maximiser.advance(budget);
  for (const std::uint32_t lizards : {maximiser.lizards() + 3, maximiser.lizards() + 4}) {
    PartKeeper keeper;
    Solver solver({Algorithm::Dfs, nursery, lizards}, {});
    run(solver, 60'000'000, &keeper);
    EXPECT_GT(keeper.given_up, 2) << lizards;
    EXPECT_EQ(std::ranges::adjacent_find(keeper.parts), keeper.parts.end());
  }
}

TEST(ManyParts, TheMaximumOfLargeBareRoomsIsKnownByCounting) {
  Nursery nursery(121, 121);
  for (int along = 0; along < 121; ++along)
    nursery[{60, along}] = nursery[{along, 60}] = Cell::Tree;
  Maximiser maximiser(nursery, {.memory_limit_bytes = 6 << 20});
  Budget budget(50'000'000);
  EXPECT_EQ(maximiser.advance(budget), Status::Solved);
  EXPECT_EQ(maximiser.upper_bound(), 240);
}

TEST(ManyParts, DfsLeavesOutAKindOfAttemptThatWouldNotFitInMemory) {
  Nursery nursery = wooded(81, 15, 1);
  for (int along = 0; along < 81; ++along) nursery[{40, along}] = nursery[{along, 40}] = Cell::Tree;
  constexpr std::uint64_t kLimit = 1 << 20;
  Solver solver({Algorithm::Dfs, nursery, 700}, {.memory_limit_bytes = kLimit});
  run(solver, 60'000'000);
  EXPECT_NE(solver.status(), Status::Unknown);
  EXPECT_LE(solver.statistics().peak_bytes, kLimit);
}

TEST(ManyParts, MemoryRunsOutOnlyIfNoOtherPartCanMakeUpForIt) {
  // A bare room that is too large for the memory, and a hundred that hold one lizard each.
  Nursery nursery(121, 121, Cell::Tree);
  for (int row = 0; row < 60; ++row) std::ranges::fill_n(&nursery[{row, 0}], 40, Cell::Empty);
  for (int room = 0; room < 100; ++room) {
    std::ranges::fill_n(&nursery[{70 + (room / 10 * 2), room % 10 * 11}], 10, Cell::Empty);
  }
  const auto status_for = [&](std::uint32_t lizards) {
    const auto parts = Reduction(nursery).parts(10'000, UINT32_MAX);
    PartByPart search(Algorithm::Bfs, parts.value(), lizards, 0, {.memory_limit_bytes = 4'000});
    return run(search, 50'000'000);
  };
  EXPECT_EQ(status_for(100), Status::Solved);
  EXPECT_EQ(status_for(140), Status::Unknown);
  EXPECT_EQ(status_for(141), Status::Impossible);
}

TEST(ManyParts, TheProverCutsShortACountOfNone) {
  Nursery nursery = wooded(24, 10, 3);
  for (int row = 0; row < 24; ++row) {
    for (int column = 0; column < 24; ++column) {
      if (row < 19 && column < 19) continue;
      nursery[{row, column}] =
          row > 19 && row % 2 == 0 && column % 2 == 0 ? Cell::Empty : Cell::Tree;
    }
  }
  const std::uint32_t too_many = maximise(nursery, {}, {}).lizards + 1;
  Counter counter(nursery, too_many, UINT32_MAX);
  for (int round = 0; round < 100; ++round) {
    Budget budget(1'000'000);
    counter.advance(budget);
  }
  EXPECT_EQ(counter.answer(), BigCount(0));
}

TEST(Coefficient, EndsAtItsMemoryLimit) {
  const std::vector<Factor> factors{{{1, 1}, 2'000}, {{1, 2}, 2'000}};
  Budget budget(INT32_MAX);
  EXPECT_EQ(Coefficient(factors, 1'000, 10'000).advance(budget), Status::Unknown);
  EXPECT_EQ(Coefficient(factors, 1'000, 1'000'000).advance(budget), Status::Solved);
}

}  // namespace
}  // namespace sightline::lizards::search_test
