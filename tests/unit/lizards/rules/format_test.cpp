#include "core/lizards/rules/format.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "core/base/random.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr std::string_view kClean = "DFS\n3\n2\n020\n000\n200\n";
constexpr std::string_view kCleanAnswer = "OK\n120\n001\n200\n";

std::string located(const Diagnostic& diagnostic) {
  return std::to_string(diagnostic.line) + ": " + diagnostic.message;
}

template <typename Value>
std::string error_of(const Parsed<Value>& parsed) {
  return parsed.value ? "no error" : located(parsed.error);
}

/// The warnings about a file that must mean the same as the clean one.
std::vector<std::string> warnings_on(std::string_view text) {
  const Parsed<Task> parsed = read_task(text);
  EXPECT_EQ(parsed.value ? write_task_with_givens(*parsed.value) : error_of(parsed), kClean)
      << text;
  std::vector<std::string> warnings;
  for (const Diagnostic& warning : parsed.warnings) warnings.push_back(located(warning));
  return warnings;
}

TEST(ReadTask, GivesTheHeaderAndTheTrees) {
  const Task task = read_task("SA\n2\n4294967295\n02\n00\n").value.value();
  EXPECT_EQ(task.algorithm, Algorithm::Annealing);
  EXPECT_EQ(task.lizards, 4294967295U);
  EXPECT_EQ(task.nursery.rows(), 2);
  EXPECT_THAT(task.nursery.find_all(Cell::Tree), ElementsAre(Square{0, 1}));
}

TEST(ReadTask, DoesNotMindHowTheFileWasSaved) {
  for (const char* text : {
           "DFS\r\n3\r\n2\r\n020\r\n000\r\n200\r\n",
           "DFS\r3\r2\r020\r000\r200",
           "\n\ndfs\n\n3\n2\n\n020\n\n000\n200\n\n\n",
           "  Dfs \n\t3\n2\u00A0\n  020\n  000 \n  200\t\n",
           "DFS\n3\n2\n0 2 0\n0\t0\t0\n2, 0, 0\n",
           "DFS;;;\n3;;;\n2;;;\n0;2;0;\n0;0;0;\n2;0;0;\n;;;\n",
           "\"DFS\",\"\"\n\"3\"\n\"2\"\n\"0\",\"2\",\"0\"\n\"000\"\n,2,0,0\n",
           "DFS\n3.0\n2.0\n0.0,2.0,0.0\n0E+00,0,0\n2.00e+00,0.0,0.0\n",
       }) {
    EXPECT_THAT(warnings_on(text), IsEmpty()) << text;
  }
}

TEST(ReadTask, RefusesACellThatOnlyLooksLikeAFormattedNumber) {
  for (const std::string cell : {"2.0-0", "2..0", "2.0E+01", "0.2"}) {
    EXPECT_THAT(error_of(read_task("DFS\n2\n1\n0 0\n" + cell + " 0\n")),
                StartsWith("5: unknown cell \".\""))
        << cell;
  }
}

TEST(ReadTask, WarnsOfATitleEvenIfItLooksLikeData) {
  for (const std::string title : {"Homework 1", "2017", "BFS", "000"}) {
    EXPECT_THAT(
        warnings_on(title + "\n" + std::string(kClean)),
        ElementsAre("1: \"" + title + "\" is taken as a title above the header, and ignored"));
  }
  for (const std::string title : {"The nursery", "A,B,C", "1,2,3"}) {
    EXPECT_THAT(
        warnings_on("DFS\n3\n2\n" + title + "\n020\n000\n200\n"),
        ElementsAre("4: \"" + title + "\" is taken as a title above the grid, and ignored"));
  }
}

TEST(ReadTask, TakesTheTopLeftOfALargerGrid) {
  EXPECT_THAT(warnings_on("DFS\n3\n2\n0202\n0002\n2002\n2222\n"),
              ElementsAre("4: the grid is larger than n = 3, so only its top-left 3x3 counts"));
  EXPECT_THAT(warnings_on("DFS\n3\n2\n020\n000\n200\n222\nthe end\n"),
              ElementsAre(StartsWith("7: the grid is larger"), StartsWith("8: text after")));
}

TEST(ReadTask, WarnsOnceOfTextAfterTheGrid) {
  EXPECT_THAT(warnings_on(std::string(kClean) + "\n" + std::string(kCleanAnswer)),
              ElementsAre("8: text after the grid is ignored: \"OK\""));
}

TEST(ReadTask, RefusesWithTheLineAndTheCause) {
  const std::pair<const char*, const char*> refusals[] = {
      {"", "1: the file is empty"},
      {"A*\n1\n1\n0\n", "1: unknown algorithm \"A*\", expected BFS, DFS or SA"},
      {"Title\nUCS\n1\n1\n0\n", "2: unknown algorithm \"UCS\""},
      {"2\n1\n00\n00\n", "1: unknown algorithm \"2\""},
      {"DFS\n", "2: n, the side of the nursery, is missing"},
      {"DFS\n0\n1\n", "2: n, the side of the nursery, is \"0\", expected a whole number from 1"},
      {"DFS\n-2\n1\n00\n00\n", "2: n, the side of the nursery, is \"-2\""},
      {"DFS\n2 2\n1\n00\n00\n", "2: n, the side of the nursery, is \"2 2\""},
      {"DFS\n4294967296\n1\n", "2: n, the side of the nursery, is \"4294967296\""},
      {"DFS\n10001\n1\n", "2: n is 10001, over the limit of 10000"},
      {"DFS\n1\n0\n0\n", "3: p, the number of lizards, is \"0\""},
      {"DFS\n1\n1.5\n0\n", "3: p, the number of lizards, is \"1.5\""},
      {"DFS\n1\n18446744073709551617\n0\n", "3: p, the number of lizards, is"},
      {"DFS\n2\n1\n00\n", "5: the file ends after 1 row, expected 2 rows of 2 cells"},
      {"DFS\n10000\n1\n", "4: the file ends after 0 rows"},
      {"DFS\n2\n1\n00\n\n0\n", "6: row 2 has 1 cell, expected 2"},
      {"DFS\n2\n1\n00\n03\n", "5: unknown cell \"3\" at (2,2), expected 0 (empty), 1 (lizard) or"},
      {"DFS\n2\n1\n0ő\n00\n", "4: unknown cell \"ő\" at (1,2)"},
      {"DFS\n2\n1\n00\nnote\n00\n", "5: unknown cell \"n\" at (2,1)"},
  };
  for (const auto& [text, error] : refusals) {
    EXPECT_THAT(error_of(read_task(text)), StartsWith(error)) << text;
  }
}

TEST(ReadTask, DoesNotTakeADamagedRowOfALargerGridForATitle) {
  EXPECT_THAT(error_of(read_task("DFS\n3\n1\n0x00\n0200\n0000\n0002\n")),
              StartsWith("4: unknown cell \"x\""));
}

TEST(ReadTask, KeepsToThePagesLowerLimit) {
  EXPECT_THAT(error_of(read_task("DFS\n2001\n1\n", kPageLimits)), HasSubstr("limit of 2000"));
}

TEST(ReadAnswer, IsAsLenient) {
  for (const char* text : {"ok\r120\r001\r200", "OK,,\n1,2,0\n\n0,0,1\n2,0,0\n",
                           "My answer\nOK\n120\n001\n200\n", "OK\n120\n001\n200\nTook 3 s\n"}) {
    EXPECT_EQ(write_answer(read_answer(text, 3).value.value()), kCleanAnswer) << text;
  }
}

TEST(ReadAnswer, IgnoresAllAfterFail) {
  const Parsed<Answer> answer = read_answer("fail\nOK\n1\nanything", 1);
  EXPECT_EQ(answer.value, Answer{});
  EXPECT_THAT(answer.warnings, IsEmpty());
}

TEST(ReadAnswer, WantsExactlyTheBoard) {
  const std::pair<const char*, const char*> refusals[] = {
      {"", "1: the file is empty, expected OK or FAIL"},
      {"10\n00\n", "1: the answer starts with \"10\", expected OK or FAIL"},
      {"OK\n", "2: the file ends after 0 rows"},
      {"OK\n100\n000\n", "2: row 1 has 3 cells, expected 2"},
      {"OK\n10\n0\n", "3: row 2 has 1 cell, expected 2"},
      {"OK\n10\n00\n00\n", "4: the answer goes on with \"00\", expected exactly 2 rows"},
      {"OK\n0\n10\n00\n", "2: row 1 has 1 cell"},
      {"OK\n10\n00\nor\nFAIL\n", "5: the answer goes on with \"FAIL\""},
      {"OK\n13\n00\n", "2: unknown cell \"3\" at (1,2)"},
  };
  for (const auto& [text, error] : refusals) {
    EXPECT_THAT(error_of(read_answer(text, 2)), StartsWith(error)) << text;
  }
}

TEST(Format, WritingThenReadingGivesTheSameValue) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int side = 1 + static_cast<int>(random.below(40));
    const Task task{static_cast<Algorithm>(random.below(3)),
                    random_trees(side, static_cast<int>(random.below(101)), random.next()),
                    random.next32() | 1};
    EXPECT_EQ(read_task(write_task_with_givens(task)).value, task);
    EXPECT_EQ(kind_of(write_task_with_givens(task)), FileKind::Task);

    Nursery board = task.nursery;
    for (Cell& cell : board.cells()) cell = random.chance(1, 4) ? Cell::Lizard : cell;
    EXPECT_EQ(read_answer(write_answer(board), side).value, Answer{board});
    EXPECT_EQ(kind_of(write_answer(board)), FileKind::Answer);
  }
}

TEST(ReadTask, TakesAOneForAGivenLizard) {
  constexpr std::string_view kGiven = "BFS\n3\n11\n012\n000\n100\n";
  const Task task = read_task(kGiven).value.value();
  EXPECT_THAT(task.nursery.find_all(Cell::Lizard), ElementsAre(Square{0, 1}, Square{2, 0}));
  EXPECT_EQ(write_task_with_givens(task), kGiven);
  EXPECT_EQ(read_task("bfs\r3\r11\r0.0;1.0;2.0\r0 0 0\r\"1\",0,0").value, task);
}

TEST(KindOf, KnowsADamagedFileForWhatItWasMeantToBe) {
  EXPECT_EQ(kind_of("Week 1\nbfs\n3\n"), FileKind::Task);
  EXPECT_EQ(kind_of("UCS\n2\n1\n00\n00\n"), FileKind::Task);
  EXPECT_EQ(kind_of("DFS\neight\n"), FileKind::Task);
  EXPECT_EQ(kind_of("FAIL"), FileKind::Answer);
  EXPECT_EQ(kind_of("OK\n1 0\n0 7\n"), FileKind::Answer);
}

TEST(KindOf, LeavesLighthouseFilesAlone) {
  EXPECT_EQ(kind_of(""), FileKind::Other);
  EXPECT_EQ(kind_of("0 0 2\n0 0 0\n"), FileKind::Other);
  EXPECT_EQ(kind_of("1\nSa\n0 11 2\n0 0 0\n"), FileKind::Other);
  EXPECT_EQ(kind_of("Ok\n0 0 2\n11 0 0\n"), FileKind::Other);
  EXPECT_EQ(kind_of("Week 3\n1\n2024\n0 11 2\n0 0 0\n"), FileKind::Other);
}

}  // namespace
}  // namespace sightline::lizards
