// Each number of lizards here is its nursery's maximum. `lizards max --proof` places that many, and
// lizards-check, which shares no code with it, accepts the proof that no more fit.

#include <gtest/gtest.h>

#include <cstdint>
#include <memory>

#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/dfs/depth_first.hpp"

namespace sightline::lizards {
namespace {

Nursery drawing(int side, auto is_tree) {
  Nursery nursery(side, side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (is_tree(row, column)) nursery[{row, column}] = Cell::Tree;
    }
  }
  return nursery;
}

SharedSegments knights(int period) {
  return std::make_shared<const Segments>(
      drawing(24, [&](int row, int column) { return (column - (2 * row)) % period == 0; }));
}

Status status_of(auto search, std::int64_t work = 300'000'000) {
  Budget budget(work);
  return search.advance(budget, nullptr);
}

TEST(DrawnNursery, AnnealingFindsTheCrystalOfAKnightsPattern) {
  EXPECT_EQ(status_of(Annealing(knights(5), 116, 1)), Status::Solved);
}

TEST(DrawnNursery, AnnealingFillsALattice) {
  const Nursery lattice = drawing(33, [](int row, int column) { return row * column % 2 == 1; });
  EXPECT_EQ(status_of(Annealing(std::make_shared<const Segments>(lattice), 32, 1)), Status::Solved);
}

TEST(DrawnNursery, AnnealingHeedsPricesOnAWideLattice) {
  const auto lattice = std::make_shared<const Segments>(
      drawing(48, [](int row, int column) { return row % 4 == 2 && column % 4 == 2; }));
  EXPECT_EQ(status_of(Annealing(lattice, 67, 1), 50'000'000), Status::Solved);
}

TEST(DrawnNursery, AnnealingFillsACheckerboard) {
  const auto squares = std::make_shared<const Segments>(
      drawing(120, [](int row, int column) { return (row + column) % 2 == 1; }));
  EXPECT_EQ(status_of(Annealing(squares, 119, 1), 50'000'000), Status::Solved);
}

TEST(DrawnNursery, DfsFillsAKnightsPattern) {
  EXPECT_EQ(status_of(DepthFirst(knights(7), 89, {})), Status::Solved);
}

std::uint32_t closed_at(const Nursery& nursery, std::int64_t work = 50'000'000) {
  Maximiser maximiser(nursery, {});
  Budget budget(work);
  return maximiser.advance(budget) == Status::Solved ? maximiser.lizards() : 0;
}

TEST(DrawnNursery, TheMaximiserFindsTheLastLizardAmongStripes) {
  const Nursery stripes = drawing(48, [](int row, int column) { return (row + column) % 6 == 0; });
  EXPECT_EQ(closed_at(stripes, 10'000'000), 76);
}

TEST(DrawnNursery, TheMaximiserClosesAWallAndACross) {
  EXPECT_EQ(closed_at(drawing(24, [](int row, int column) { return row == column; })), 30);
  EXPECT_EQ(closed_at(drawing(21,
                              [](int row, int column) {
                                return (row == 10 && column % 20 != 0) ||
                                       (column == 10 && row % 20 != 0);
                              })),
            38);
}

}  // namespace
}  // namespace sightline::lizards
