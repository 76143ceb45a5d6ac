#include "core/lighthouses/rules/judge.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/lighthouses/contest/report.hpp"
#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Puzzle puzzle() {
  return {sea_of("..... "
                 "..... "
                 "2...1 "
                 "..... "
                 "....."),
          3};
}

constexpr std::string_view kRight = "S.... ..... 2.S.1 ..... ..S..";

void expect(std::string_view picture, Verdict verdict, const std::vector<Fault>& faults) {
  const Entry entry{"Tern", sea_of(picture)};
  EXPECT_EQ(verdict_of(puzzle(), entry), verdict);
  EXPECT_EQ(faults_of(puzzle(), entry), faults);
}

TEST(Rules, ForbiddenSquaresStayOnTheBoard) {
  const Sea sea(10, 10);
  EXPECT_THAT(squares_around(sea, at(1, 1)), ElementsAre(at(1, 2), at(2, 1), at(2, 2)));
  EXPECT_THAT(squares_around(sea, at(10, 10)), ElementsAre(at(9, 9), at(9, 10), at(10, 9)));
  EXPECT_EQ(squares_around(sea, at(1, 5)).size(), 5U);
}

TEST(Rules, ExactlyThreeIsNotDifficult) {
  EXPECT_EQ(difficulty_report(3), "");
  EXPECT_EQ(difficulty_report(4), "Difficult lighthouse.\n");
}

TEST(Rules, ALighthouseSeesPastShipsAndLighthouses) {
  EXPECT_THAT(ships_seen_from(sea_of("2.2.S.S"), at(1, 1)), ElementsAre(at(1, 5), at(1, 7)));
  EXPECT_EQ(sightings(sea_of("2.2.S.S")).front().seen, 2);
}

TEST(Judge, AShipNeedNotBeSeen) {
  expect(kRight, Verdict::Correct, {});
}

TEST(Judge, ShipsThatTouchSideBySide) {
  expect(
      "SS... "
      "..... "
      "2.S.1 "
      "..... "
      ".....",
      Verdict::Adjacency, {{"the ship at (1,1) touches the ship at (1,2)", {at(1, 1), at(1, 2)}}});
}

TEST(Judge, ShipsThatTouchOnlyAtACorner) {
  expect(
      "S..S. "
      "..S.. "
      "2...1 "
      "..... "
      ".....",
      Verdict::Adjacency, {{"the ship at (1,4) touches the ship at (2,3)", {at(1, 4), at(2, 3)}}});
}

TEST(Judge, AShipThatTouchesALighthouse) {
  expect(
      "S.S.. "
      "..... "
      "2...1 "
      "...S. "
      ".....",
      Verdict::Adjacency,
      {{"the ship at (4,4) touches the lighthouse at (3,5)", {at(4, 4), at(3, 5)}}});
}

TEST(Judge, ALighthouseThatSeesTheWrongNumber) {
  expect(
      "S...S "
      "..... "
      "2.S.1 "
      "..... "
      ".....",
      Verdict::LighthouseCount, {{"the lighthouse at (3,5) wants 1 ship and sees 2", {at(3, 5)}}});
}

TEST(Judge, AnyChangeToALighthouseIsAnotherPuzzle) {
  const Verdict other = Verdict::OtherPuzzle;
  expect("S.... ..... 2.S.S ..... .....", other,
         {{"a ship on the lighthouse at (3,5)", {at(3, 5)}}});
  expect("S.... ..... 2.S.2 ..... ....S", other,
         {{"the lighthouse at (3,5) says 2, not 1", {at(3, 5)}}});
  expect("S.... ..... 2.S.. ..... ..S..", other,
         {{"the lighthouse at (3,5) is missing", {at(3, 5)}}});
  expect("S.... ..... 2.S.1 ..... ..S.1", other, {{"an extra lighthouse at (5,5)", {at(5, 5)}}});
  expect("S.S.S", other, {{"the sea has 1 row and 5 columns, not 5 and 5", {}}});
}

TEST(Judge, AnEntryCountsInOnePartOnly) {
  const Contest contest(puzzle(), {{"Everything wrong", sea_of("SS... ..... 3...1 ..... .....")},
                                   {"Too few, touching", sea_of("SS... ..... 2...1 ..... .....")},
                                   {"Touching, unseen", sea_of(".SSS. ..... 2...1 ..... .....")}});
  EXPECT_EQ(contest_report(contest),
            "Exercise 3\nEverything wrong\n"
            "Exercise 4\nSolutions with a wrong number of ships: 1\n"
            "Exercise 5\nSolutions that break the adjacency rules: 1\n"
            "Exercise 6\nCorrect solutions: 0\n");
}

TEST(Judge, AnyNumberOfShipsDropsThatRule) {
  const Sea two = sea_of("S.... ..... 2.S.1 ..... .....");
  EXPECT_EQ(verdict_of(puzzle(), two), Verdict::ShipCount);
  EXPECT_EQ(verdict_of({puzzle().sea, std::nullopt}, two), Verdict::Correct);
}

TEST(Judge, ManyFaultsAreCutShortButKeepTheirSquares) {
  const Entry crowd{"Crowd", Sea(30, 30, Cell::ship())};
  const auto faults = faults_of({Sea(30, 30), std::nullopt}, crowd, 10);
  ASSERT_EQ(faults.size(), 11U);
  EXPECT_EQ(faults.back().squares.back(), at(30, 30));
}

Sea turned(const Sea& sea, bool mirror) {
  Sea result(sea.columns(), sea.rows());
  for (std::size_t index = 0; index < sea.cells().size(); ++index) {
    const auto [row, column] = sea.square_at(index);
    result[{column, mirror ? row : sea.rows() - 1 - row}] = sea.cells()[index];
  }
  return result;
}

TEST(Judge, TurningOrMirroringKeepsTheVerdict) {
  Random random(1);
  std::set<Verdict> met;
  for (int round = 0; round < 2000; ++round) {
    Sea answer = random_answer(random, 5, 7);
    const Puzzle set{without_ships(answer), count_ships(answer)};
    for (auto slips = random.below(3); slips > 0; --slips) {
      Cell& cell = answer.cells()[random.below(35)];
      cell = cell.is_ship() ? Cell::water() : Cell::ship();
    }
    const Verdict verdict = verdict_of(set, answer);
    met.insert(verdict);
    for (const bool mirror : {false, true}) {
      ASSERT_EQ(verdict_of({turned(set.sea, mirror), set.ships}, turned(answer, mirror)), verdict);
    }
  }
  EXPECT_EQ(met.size(), 5U);
}

TEST(Contest, TwoEntrantsWithOneNameAreBothJudged) {
  const Contest contest(
      puzzle(),
      {{"Sea Eagle", sea_of(kRight)}, {"Sea Eagle", puzzle().sea}, {"Sea Eagle", sea_of(kRight)}});
  EXPECT_EQ(winners_report(contest), "Sea Eagle\nSea Eagle\n");
  EXPECT_THAT(contest_report(contest),
              HasSubstr("Exercise 3\nEach solution was submitted for this week's puzzle.\n"));
}

TEST(Contest, FindsThePuzzleThatMostEntriesAnswer) {
  const Entry stray{"Stray", sea_of("1.S")};
  Contest contest(puzzle(), {stray, {"Tern", sea_of(kRight)}});
  EXPECT_FALSE(contest.puzzle_of_the_majority());
  contest.add({{"Other stray", sea_of("S.1")}});
  EXPECT_FALSE(contest.puzzle_of_the_majority());
  contest.add({stray, stray});
  EXPECT_EQ(contest.puzzle_of_the_majority(), (Puzzle{sea_of("1.."), 1}));
}

}  // namespace
}  // namespace sightline::lighthouses
