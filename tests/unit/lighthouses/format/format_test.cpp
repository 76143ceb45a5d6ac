#include "core/lighthouses/format/format.hpp"

#include <gmock/gmock.h>

#include "tests/unit/lighthouses/seas.hpp"

namespace sightline::lighthouses {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string said(const Diagnostic& diagnostic) {
  return std::to_string(diagnostic.line) + ": " + diagnostic.message;
}

std::vector<std::string> warnings_of(const auto& parsed) {
  std::vector<std::string> lines;
  for (const Diagnostic& warning : parsed.warnings) lines.push_back(said(warning));
  return lines;
}

/// In `text`, `#` stands for a whole grid of 3×4.
Parsed<std::vector<Entry>> read(std::string_view text, const Limits& limits = {}) {
  std::string whole;
  for (const char letter : text) {
    whole += letter == '#' ? "11 0 0 0\n0 0 0 0\n1 0 0 0" : std::string(1, letter);
  }
  return read_entries(whole, Sea(3, 4), limits);
}

/// The names, with the line of its damage after each unreadable one.
std::vector<std::string> names_in(std::string_view text) {
  std::vector<std::string> names;
  for (const Entry& entry : read(text).value.value_or(std::vector<Entry>())) {
    names.push_back(entry.name +
                    (entry.damage ? "!" + std::to_string(entry.damage->cause.line) : ""));
  }
  return names;
}

TEST(ReadPuzzle, TakesBothExtensions) {
  const auto parsed = read_puzzle("Ships,7\nL0 0 l12\n");
  ASSERT_TRUE(parsed.value);
  EXPECT_THAT(parsed.warnings, IsEmpty());
  EXPECT_EQ(write_puzzle(*parsed.value), "ships 7\nL0 0 L12\n");
  EXPECT_EQ(read_puzzle("ships any\n0 1").value, (Puzzle{sea_of(".1"), std::nullopt}));
  EXPECT_EQ(write_puzzle({sea_of(".9"), 12}), "0 9\n");
}

TEST(ReadPuzzle, WarnsOfTitlesAndTextAfterTheGrid) {
  const auto parsed = read_puzzle("Week 3\n2011\n0 1\n0 0\nGood luck");
  EXPECT_EQ(parsed.value, Puzzle{sea_of(".1 ..")});
  EXPECT_THAT(warnings_of(parsed), ElementsAre(StartsWith("1: ignored a title"), StartsWith("2: "),
                                               StartsWith("5: ignored text after")));
}

TEST(ReadPuzzle, RefusesDamageAndNeverTakesItForATitle) {
  const auto refusal = [](std::string_view text) { return said(read_puzzle(text).error); };
  EXPECT_THAT(refusal("0 x 0\n0 1 0"), StartsWith("1: unknown cell \"x\" at (1,2)"));
  EXPECT_THAT(refusal("0 1 0\n0 10 0"), StartsWith("2: unknown cell \"10\""));
  EXPECT_THAT(refusal("0 1 0\n\n0 0"), StartsWith("3: row 2 has 2 cells; expected 3"));
  EXPECT_THAT(refusal("0 1 0\n0"), StartsWith("2: row 2 has 1 cell"));
  EXPECT_THAT(refusal("0 1\nwater\n0 0"), StartsWith("2: \"water\" stands between rows"));
  EXPECT_THAT(refusal("1 0 11"), StartsWith("1: a ship"));
  EXPECT_THAT(refusal("ships seven\n0 1"), StartsWith("1: \"seven\" ships"));
  EXPECT_THAT(refusal(""), StartsWith("1: no grid"));
}

TEST(ReadPuzzle, RefusesASeaOverTheLimit) {
  EXPECT_TRUE(read_puzzle(write_sea(Sea(200, 200))).value);
  EXPECT_THAT(said(read_puzzle(write_sea(Sea(201, 2))).error), StartsWith("201: the sea is over"));
  EXPECT_THAT(said(read_puzzle(write_sea(Sea(2, 201))).error), HasSubstr("200 columns"));
}

TEST(ReadEntries, TakesAnyName) {
  for (const std::string name : {"Kiss Anna", "Ősz, Éva", "山田 太郎", "42", "11", "Agent 7",
                                 "12 34", "A B C D", "Team 1 2 3", "L1", "R2 D2"}) {
    const std::string entry = name + "\n#\n";
    EXPECT_THAT(names_in("2\n" + entry + entry), ElementsAre(name, name));
    EXPECT_THAT(names_in(entry), ElementsAre(name));
    EXPECT_THAT(read(entry).warnings, IsEmpty());
    EXPECT_TRUE(is_usable_name(name));
  }
  EXPECT_FALSE(is_usable_name("1 2"));
}

TEST(ReadEntries, OneDamagedRowSpoilsOneEntry) {
  for (const std::string row :
       {"0 x 0 0", "0 0 0", "0 0 0 0 0", "0 12 0 0", "? ? ? ?", "0 0 ship 0"}) {
    EXPECT_THAT(names_in("A\n0 0 0 0\n" + row + "\n1 0 0 0\nB\n#"), ElementsAre("A!3", "B")) << row;
    EXPECT_THAT(names_in("A\n0 0 0 0\n1 0 0 0\n" + row + "\nB\n#"), ElementsAre("A!4", "B")) << row;
    EXPECT_THAT(names_in("A\n" + row + "\n0 0 0 0\n1 0 0 0\nB\n#"),
                ElementsAre(StartsWith("A!"), "B"))
        << row;
  }
  for (const std::string row : {"0", "0000"}) {
    EXPECT_THAT(names_in("A\n0 0 0 0\n" + row + "\n1 0 0 0\nB\n#"), ElementsAre("A!3", "B")) << row;
  }
}

TEST(ReadEntries, AShortEntryDoesNotSwallowTheNextName) {
  EXPECT_THAT(names_in("A\n0 0 0 0\n1 0 0 0\n7\n#"), ElementsAre("A", "7"));
  EXPECT_THAT(names_in("A\n0 0 0 0\n1 0 0 0\nAgent 7\n#"), ElementsAre("A", "Agent 7"));
}

TEST(ReadEntries, TheCountTellsAnEntrantWithNoGridFromStrayText) {
  EXPECT_THAT(names_in("3\nA\n#\nB\nC\n#"), ElementsAre("A", "B!6", "C"));
  EXPECT_THAT(names_in("2\nA\n#\nThanks\nC\n#"), ElementsAre("A", "C"));
  EXPECT_THAT(warnings_of(read("Week 3\n1\nA\n#\nThanks")),
              ElementsAre(StartsWith("1: ignored a title"), StartsWith("7: ignored text after")));
}

TEST(ReadEntries, WarnsOfACountThatIsWrongOrOverTwenty) {
  EXPECT_THAT(warnings_of(read("99999999999999999999\nA\n#")),
              ElementsAre(HasSubstr("has 1 entry")));
  std::string many;
  for (int entry = 0; entry < 20; ++entry) many += "A\n#\n";
  EXPECT_THAT(read("20\n" + many).warnings, IsEmpty());
  EXPECT_THAT(warnings_of(read("21\nA\n#\n" + many)), ElementsAre(HasSubstr("over the usual 20")));
}

TEST(ReadEntries, RefusesNoEntriesAndTooMany) {
  EXPECT_THAT(read("0\n").value, testing::Optional(IsEmpty()));
  EXPECT_THAT(said(read("Hello").error), StartsWith("1: no entries"));
  EXPECT_TRUE(read("A\n#\nB\n#", {.entries = 2}).value);
  EXPECT_THAT(said(read("A\n#\nB\n#\nC\n#", {.entries = 2}).error),
              StartsWith("9: the contest is over"));
}

TEST(KindOfText, TellsFilesApartByContent) {
  EXPECT_EQ(kind_of_text("0 1\n0 0"), TextKind::Puzzle);
  EXPECT_EQ(kind_of_text("Week 3\nships 2\n0 1\n0 0"), TextKind::Puzzle);
  EXPECT_EQ(kind_of_text("0 1\nwater\n0 0"), TextKind::Puzzle);
  EXPECT_EQ(kind_of_text("Week 3\n0 1 0 0\n0 two 0 0\n0 0 0 0"), TextKind::Puzzle);
  EXPECT_EQ(kind_of_text("Ships Ahoy\n11 0 1"), TextKind::Entries);
  EXPECT_EQ(kind_of_text("Tern\n11 0 1"), TextKind::Entries);
  EXPECT_EQ(kind_of_text("1\nTern\n0 0 1"), TextKind::Entries);
  EXPECT_EQ(kind_of_text("DFS\n2\n1\n00\n02"), TextKind::Other);
  EXPECT_EQ(kind_of_text("XYZ\n2\n1\n0 0\n0 2"), TextKind::Other);
}

TEST(Formats, GivesUpOnAFloodOfText) {
  for (const std::string line : {"junk\n", "7\n"}) {
    std::string text;
    for (int count = 0; count < 200'002; ++count) text += line;
    EXPECT_THAT(read_puzzle(text + "0 1\n").error.message, StartsWith("over 100000 lines"));
    EXPECT_THAT(read(text + "Ann\n#").error.message, StartsWith("over 100000 lines"));
  }
}

TEST(Formats, JoiningKeepsADamagedEntry) {
  const std::string text = "1\nA\n0 0 0 0\n0 x 0 0\n1 0 0 0\n";
  EXPECT_EQ(write_entries(*read(text).value), text);
}

TEST(Formats, WritingThenReadingGivesTheSameValue) {
  const std::vector<std::string> parts = {"Ann", " x", "7", "\"", ",", ";", "é", "=", " 1", "L2"};
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Puzzle puzzle = random_puzzle(random, 14);
    ASSERT_EQ(read_puzzle(write_puzzle(puzzle)).value, puzzle);

    std::vector<Entry> entries;
    while (entries.size() < 3) {
      std::string name;
      for (auto left = random.below(4) + 1; left > 0; --left) name += parts[random.below(10)];
      if (!is_usable_name(name) || name.front() == ' ') continue;
      entries.push_back({name, random_answer(random, puzzle.sea.rows(), puzzle.sea.columns())});
    }
    const auto parsed = read_entries(write_entries(entries), puzzle.sea);
    ASSERT_THAT(parsed.value, testing::Optional(testing::SizeIs(3))) << write_entries(entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
      ASSERT_EQ((*parsed.value)[index].name, entries[index].name);
      ASSERT_EQ((*parsed.value)[index].sea, entries[index].sea);
    }
  }
}

}  // namespace
}  // namespace sightline::lighthouses
