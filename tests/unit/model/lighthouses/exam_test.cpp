// A pupil's program on a practice exam. A function stands in for Python.

#include "web/model/lighthouses/exam/exam.hpp"

#include "tests/unit/model/lighthouses/sea_tab.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// Reads its three numbers only from one line, and prints the file of entries.
PythonResult prints_the_entries(const PythonRequest& request) {
  if (request.typed != "1 3 4\n") {
    return {.ending = PythonResult::Ending::Failed, .status = 1, .errors = "ValueError"};
  }
  return {.printed = std::ranges::find(request.source.files, "solution.txt", &File::name)->text};
}

TEST_F(SeaTab, AProgramRunsOnACopyOfTheContestOnScreen) {
  open({kPuzzle, right("A") + touching("B")}, "week 1");
  const Bytes contest = sea().content();
  for (int times = 0; times < 2; ++times) open({"print(input())"}, "puzzle.py");
  host.run_programs(prints_the_entries);
  reload();
  EXPECT_THAT(summary(), StartsWith("Your program has run"));
  EXPECT_THAT(summary(), HasSubstr("Your output:\n2\nA\n2 0 11 0 11"));
  EXPECT_THAT(summary(), HasSubstr("Correct solutions: 1\nA\n"));
  EXPECT_THAT(names(), ElementsAre("Exam for puzzle.py", "week 1"));
  open({right("C")});
  EXPECT_EQ(opened().name(), "week 1");
  sea().undo();
  EXPECT_EQ(sea().content(), contest);
}

TEST_F(SeaTab, APracticeExamSavesItsThreeFilesAndShowsAFailure) {
  sea().context().open(new_exam(sea().context()));
  EXPECT_THAT(saved("solution.txt").value(), StartsWith("20\n"));
  EXPECT_EQ(lighthouses::read_puzzle(saved("puzzle.txt").value()).value, sea().puzzle());
  EXPECT_EQ(saved("key.txt"), sea().in<Exam>()->key());
  open({"import numpy"}, "puzzle.py");
  host.run_programs([](const PythonRequest&) {
    return PythonResult{.ending = PythonResult::Ending::Failed,
                        .errors = "No module named 'numpy'"};
  });
  EXPECT_THAT(summary(), HasSubstr("The page has no module 'numpy'"));
  EXPECT_EQ(names().size(), 1U);
}

}  // namespace
}  // namespace sightline::web::lighthouses_page
