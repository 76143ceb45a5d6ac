// Published puzzles: no ship count, every ship lit, and dots for water.

#include <gmock/gmock.h>

#include "core/lighthouses/contest/advice.hpp"
#include "core/lighthouses/contest/contest.hpp"
#include "core/lighthouses/puzzle/generator.hpp"
#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

Sea published() {
  return sea_of("..... ..... ....1 ..... .3...");
}

Entry entry_with(std::string name, const Fleet& ships) {
  return {std::move(name), with_ships(published(), ships)};
}

Fleet lit_fleet() {
  return {at(1, 2), at(3, 2), at(5, 4)};
}

Fleet unlit_fleet() {
  return {at(1, 2), at(1, 4), at(3, 2), at(5, 4)};
}

TEST(Lit, IsReadAndWrittenOnTheFirstLine) {
  for (const std::string line : {"ships 12 lit", "Ships: 12, LIT", "lit", "lit\nships 12"}) {
    const auto parsed = read_puzzle(line + "\n0 1\n");
    EXPECT_EQ(write_puzzle(parsed.value.value()), "ships 12 lit\n0 1\n");
    EXPECT_THAT(parsed.warnings, IsEmpty());
    EXPECT_EQ(kind_of_text(line + "\n0 1\n"), TextKind::Puzzle);
  }
  EXPECT_EQ(read_puzzle("ships any lit\n0 1\n").value, (Puzzle{sea_of(".1"), std::nullopt, true}));
  EXPECT_FALSE(read_puzzle("Well lit\n0 1\n").value.value().lit);
  EXPECT_THAT(read_puzzle("ships lit\n0 1\n").error.message, HasSubstr("expected a number"));
}

TEST(Lit, IsTheLastRuleThatAnEntryCanBreak) {
  const Puzzle puzzle{published(), std::nullopt, true};
  const Entry unlit = entry_with("Ada", unlit_fleet());
  EXPECT_EQ(verdict_of(puzzle, entry_with("Ada", lit_fleet())), Verdict::Correct);
  EXPECT_EQ(verdict_of({published(), std::nullopt}, unlit), Verdict::Correct);
  EXPECT_EQ(name_of(verdict_of(puzzle, unlit)), "unlit");
  EXPECT_THAT(
      faults_of(puzzle, unlit),
      ElementsAre(Fault{"the ship at (1,4) has no lighthouse in its row or column", {at(1, 4)}}));
  EXPECT_EQ(verdict_of(puzzle, entry_with("Ada", {at(1, 4)})), Verdict::LighthouseCount);
}

TEST(Lit, GeneratedPuzzlesHaveOneSolutionByBruteForce) {
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    const Request request{6, 7, 5, seed, kDifficulties.at(seed % 3), true, seed % 2 == 0};
    const Puzzle puzzle = generate(request).puzzle.value();
    EXPECT_TRUE(puzzle.lit);
    EXPECT_EQ(puzzle.ships.has_value(), !request.any_ships);
    EXPECT_EQ(difficulty_of(puzzle, plenty()), request.difficulty);
    EXPECT_THAT(brute_force(puzzle), ElementsAre(SizeIs(5))) << write_puzzle(puzzle);
  }
  EXPECT_THAT(generate({.rows = 5, .columns = 5, .ships = 9, .lit = true}).refusal,
              HasSubstr("no room for a lighthouse"));
}

TEST(Dots, AreWaterAndMakeZeroALighthouse) {
  const Puzzle puzzle = read_puzzle("0 0 2\n. - .\n").value.value();
  EXPECT_EQ(puzzle.sea, sea_of("002 ..."));
  EXPECT_EQ(read_puzzle(write_puzzle(puzzle)).value, puzzle);
  EXPECT_EQ(read_puzzle("-;-;-\n-;-;1\n").value.value().sea, sea_of("... ..1"));
  EXPECT_EQ(kind_of_text(". . .\n. . 1\n"), TextKind::Puzzle);
  EXPECT_THAT(read_puzzle(". . . .\n. . x 1\n").error.message,
              HasSubstr("expected . or - for water"));
  EXPECT_EQ(read_puzzle(". . .\n. 1 .\n. .\n").error.line, 3U);
}

TEST(Dots, CountInEachEntryByItself) {
  const Sea answer = sea_of("..... 0...S");
  const auto parsed = read_entries(
      "3\nAda\n. . . . .\n0 . . . 11\nJo - 2\n0 0 0 0 0\nL0 0 0 0 11\n-\n- - - - -\n0 - - - 11\n",
      answer);
  EXPECT_THAT(parsed.warnings, IsEmpty());
  ASSERT_THAT(parsed.value.value(), SizeIs(3));
  for (const Entry& entry : *parsed.value) EXPECT_EQ(entry.sea, answer) << entry.name;
}

TEST(Dots, InATitleOrADividerAreNoRow) {
  const auto puzzle = read_puzzle("Round 3 - 5 - 7\n- - -\n0 0 0 0 1\n0 0 0 0 0\n- - -\n");
  EXPECT_EQ(puzzle.value.value().sea, sea_of("....1 ....."));
  EXPECT_THAT(puzzle.warnings, SizeIs(3));
  const Sea answer = sea_of("S.1");
  const auto entries = read_entries("Ada\n11 0 1\n- - -\nJo\n11 0 1\n- - - -\n", answer);
  ASSERT_THAT(entries.value.value(), SizeIs(2));
  for (const Entry& entry : *entries.value) EXPECT_EQ(entry.sea, answer) << entry.name;
}

TEST(Advice, NamesTheRulesThatGiveASolution) {
  EXPECT_THAT(
      advice_on_no_solution({published()}, plenty()),
      ElementsAre(Advice{std::nullopt, true,
                         "With any number of ships, each in a lighthouse's row or column, it has "
                         "one solution, with 3 ships.",
                         lit_fleet()},
                  Advice{std::nullopt, false, "With any number of ships, it has 2 solutions."}));
  EXPECT_THAT(finding_with_ships(advice_on_no_solution({published()}, plenty()).front()),
              testing::EndsWith("with 3 ships: (1,2), (3,2), (5,4)."));
  const auto unlit = advice_on_no_solution({published(), 4, true}, plenty());
  ASSERT_THAT(unlit, SizeIs(2));
  EXPECT_EQ(unlit[0].solution, unlit_fleet());
  EXPECT_THAT(unlit[0].finding, testing::StartsWith("With 4 ships, lit or not, it has one"));
  EXPECT_THAT(advice_on_no_solution({sea_of("9...."), 3}, plenty()), IsEmpty());
  EXPECT_THAT(advice_on_no_solution({Sea(4, 4)}, plenty()).back().finding,
              HasSubstr("at least 10 solutions"));
}

TEST(Advice, AgreesWithBruteForce) {
  Random random(4);
  int given = 0;
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = random_puzzle(random, 5);
    if (!brute_force(puzzle).empty()) continue;
    const std::vector<Advice> all = advice_on_no_solution(puzzle, plenty());
    ASSERT_EQ(all.empty(), brute_force({puzzle.sea, std::nullopt}).empty()) << write_puzzle(puzzle);
    for (const Advice& advice : all) {
      const std::size_t count = brute_force({puzzle.sea, advice.ships, advice.lit}, 10).size();
      const std::string words = count == 1 ? "one" : std::to_string(count);
      EXPECT_THAT(finding_with_ships(advice),
                  HasSubstr((count == 10 ? "has at least " : "has ") + words + " solution"));
      ++given;
    }
  }
  EXPECT_GT(given, 100);
}

TEST(Advice, NamesTheShipCountThatEveryEntryHas) {
  Contest contest({published()}, {entry_with("Ada", lit_fleet())});
  EXPECT_EQ(advice_on_ship_count(contest), (Advice{3, false,
                                                   "The entry has 3 ships, but the puzzle asks for "
                                                   "12. With 3 ships, it would be correct."}));
  contest.add({entry_with("Jo", {at(1, 1), at(1, 2), at(1, 3)}), {"Stray", Sea(2, 2)}});
  EXPECT_EQ(advice_on_ship_count(contest).value().finding,
            "Every entry for this puzzle has 3 ships, but the puzzle asks for 12. With 3 ships, 1 "
            "of 2 would be correct.");
  contest.add({entry_with("Max", unlit_fleet())});
  EXPECT_EQ(advice_on_ship_count(contest), std::nullopt);
  contest.set_puzzle({published(), 4});
  EXPECT_EQ(advice_on_ship_count(contest), std::nullopt);
}

TEST(Duplicates, TellARepeatFromANamesake) {
  const std::string nobody(kNoName);
  const std::vector entries{entry_with("Ada", lit_fleet()),
                            entry_with("Jo", lit_fleet()),
                            entry_with("Ada", unlit_fleet()),
                            entry_with("Ada", lit_fleet()),
                            entry_with("Ada", unlit_fleet()),
                            entry_with(nobody, {}),
                            entry_with(nobody, {})};
  EXPECT_THAT(find_duplicates(entries),
              ElementsAre(Duplicate{2, 0, false}, Duplicate{3, 0, true}, Duplicate{4, 2, true}));
}

}  // namespace
}  // namespace sightline::lighthouses
