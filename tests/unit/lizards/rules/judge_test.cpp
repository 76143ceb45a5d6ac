#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "core/lizards/rules/judge.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

TEST(Judge, ATreeStopsATongue) {
  const Nursery nursery = drawn({".#.", "###", ".#."});
  EXPECT_THAT(judge(nursery, 4, drawn({"L#L", "###", "L#L"})), ElementsAre());
}

TEST(Judge, NamesBothLizardsOfAClash) {
  EXPECT_THAT(judge(drawn({".#.", "#.#", ".#."}), 2, drawn({".#L", "#.#", "L#."})),
              ElementsAre(Fault{"the lizards at (1,3) and (3,1) see each other along a diagonal",
                                {{0, 2}, {2, 0}}}));
}

TEST(Judge, NamesChangesToTheNursery) {
  const auto says = [](const char* words) { return Field(&Fault::message, HasSubstr(words)); };
  const Nursery nursery = drawn({"#.", ".."});
  EXPECT_THAT(judge(nursery, 0, drawn({".#", ".."})),
              ElementsAre(says("moved from (1,1) to (1,2)")));
  EXPECT_THAT(judge(nursery, 0, drawn({"..", ".."})), ElementsAre(says("(1,1) was removed")));
  EXPECT_THAT(judge(nursery, 0, drawn({"##", ".."})), ElementsAre(says("added at (1,2)")));
  EXPECT_THAT(judge(nursery, 1, drawn({"L.", ".."})), ElementsAre(says("replaces the tree")));
  EXPECT_THAT(judge(nursery, 2, drawn({"#L", ".."})), ElementsAre(says("is 1, expected 2")));
  EXPECT_THAT(judge(nursery, 1, drawn({"L"})), ElementsAre(says("1x1, expected 2x2")));
  EXPECT_THAT(judge(drawn({"L.", ".."}), 1, drawn({".L", ".."})), ElementsAre(says("is gone")));
}

TEST(Judge, AgreesWithTheRuleOnEveryPair) {
  const Nursery nursery = wooded(7, 25, 1);
  const std::vector<Square> cells = nursery.find_all(Cell::Empty);
  for (const Square first : cells) {
    const std::vector<Square> seen = squares_seen_from(nursery, first);
    for (const Square second : cells) {
      if (first == second) continue;
      Nursery board = nursery;
      board[first] = board[second] = Cell::Lizard;
      EXPECT_EQ(!find_clashes(board).empty(), can_see(nursery, first, second));
      EXPECT_EQ(std::ranges::count(seen, second) == 1, can_see(nursery, first, second));
    }
  }
}

TEST(Judge, FindsTheSafeCells) {
  for (const Case& one : small_cases()) {
    EXPECT_EQ(safe_cells(one.nursery).find_all(1), safe_squares(one.nursery));
  }
}

TEST(Judge, FindsTheClashesThatFollowingEachTongueFinds) {
  Random random(1);
  for (int side = 1; side < 40; ++side) {
    Nursery board(side, side);
    for (Cell& cell : board.cells()) {
      if (random.chance(1, 4)) cell = random.chance(1, 2) ? Cell::Tree : Cell::Lizard;
    }
    std::vector<Clash> expected;
    for (const Square lizard : board.find_all(Cell::Lizard)) {
      for (const Square step : {Square{0, -1}, Square{-1, 0}, Square{-1, -1}, Square{-1, 1}}) {
        Square at = lizard;
        do {
          at = {at.row + step.row, at.column + step.column};
        } while (board.contains(at) && board[at] == Cell::Empty);
        if (board.contains(at) && board[at] == Cell::Lizard) expected.push_back({at, lizard});
      }
    }
    EXPECT_EQ(find_clashes(board), expected) << side;
  }
}

TEST(Judge, PassesAChangeOnlyIfItKeepsAPlacement) {
  const auto changed_to = [](const std::vector<Square>& after) {
    Nursery board = plant("..#./..../..../..../");
    board[{0, 0}] = board[{3, 1}] = Cell::Lizard;
    judge_change(board, std::vector<Square>{{3, 1}}, after);
    return board.find_all(Cell::Lizard);
  };
  EXPECT_EQ(changed_to({{0, 3}}), (std::vector<Square>{{0, 0}, {0, 3}}));
  EXPECT_THROW(changed_to({{3, 3}}), std::logic_error);
  EXPECT_THROW(changed_to({{0, 2}}), std::logic_error);
  EXPECT_THROW(changed_to({{0, 0}}), std::logic_error);
  EXPECT_THROW(changed_to({{0, 3}, {3, 1}}), std::logic_error);
}

}  // namespace
}  // namespace sightline::lizards::search_test
