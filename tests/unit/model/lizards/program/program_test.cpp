// A student's program on the page. A function stands in for Python.

#include "web/model/lizards/program/program.hpp"

#include "core/lizards/run/driver.hpp"
#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

using Ending = PythonResult::Ending;
using testing::AllOf;
using testing::ContainsRegex;

lizards::Task task_of(const PythonRequest& request) {
  const auto input = std::ranges::find(request.source.files, "input.txt", &File::name);
  return lizards::read_task(input->text).value.value();
}

PythonResult writes(std::string text, std::string name = "output.txt") {
  return {.written = {{std::move(name), std::move(text)}}};
}

PythonResult answers_rightly(const PythonRequest& request) {
  const lizards::Outcome outcome = lizards::decide(task_of(request), {}, {});
  return writes(outcome.status == lizards::Status::Solved ? lizards::write_answer(outcome.board)
                                                          : lizards::write_fail());
}

/// Puts the lizards on the first free cells.
PythonResult ignores_the_rules(const PythonRequest& request) {
  lizards::Task task = task_of(request);
  const std::vector<Square> free = task.nursery.find_all(Cell::Empty);
  if (free.size() < task.lizards) return writes(lizards::write_fail());
  for (const Square cell : std::span(free).first(task.lizards)) task.nursery[cell] = Cell::Lizard;
  return writes(lizards::write_answer(task.nursery));
}

class OwnProgram : public NurseryTab {
 protected:
  /// The other levels take seconds to make.
  OwnProgram() {
    workspace->open({{"homework.py", "import search\n"}});
    program().set_next({lizards::Level::Intro, 2});
    program().run();
  }

  Program& program() { return *nursery().in<Program>(); }
};

TEST_F(OwnProgram, ItsReportIsKeptAndANewVersionSaysWhatChanged) {
  EXPECT_EQ(summary(), kSearching);
  host.run_programs(ignores_the_rules);
  const std::string first = summary();
  EXPECT_THAT(first, AllOf(ContainsRegex("^[0-9]+ of [0-9]+ cases right. Score"),
                           HasSubstr("The first mistake, shrunk: BFS, 2 lizards on 2 × 2")));
  EXPECT_EQ(nursery().scene().faults.size(), 2U);
  reload();
  EXPECT_EQ(summary(), first);

  workspace->go_to(Place::Play);
  workspace->open({{"homework.py", "import search  # mended\n"}});
  host.run_programs(answers_rightly);
  EXPECT_THAT(summary(),
              ContainsRegex("Score 100 of 100.*\nSince the last run: [0-9]+ cases mended, and 0"));
  EXPECT_THAT(names(), ElementsAre("homework.py"));
  EXPECT_EQ(saved("homework.py"), "import search  # mended\n");
}

TEST_F(OwnProgram, ACaseOpensInWatch) {
  workspace->open({{"search.py", ""}});
  host.run_programs([](const PythonRequest& request) {
    const int side = task_of(request).nursery.rows();
    return writes(lizards::write_answer(Nursery(side, side)));  // It loses the trees.
  });
  const auto& results = program().tried()->report.results;
  program().choose(std::ranges::find(results, "loose", &lizards::CaseResult::tier) -
                   results.begin());
  const auto input = saved("input.txt");
  program().watch();
  EXPECT_EQ(nursery().mode_index(), WatchMode);
  EXPECT_EQ(saved("input.txt"), input);
  workspace->open({{"search.py", "# edited"}});
  EXPECT_EQ(opened().name(), "homework.py");
}

TEST_F(OwnProgram, AMissingModuleIsNamedAndJoinsTheProgramWhenItIsOpened) {
  host.run_programs([](const PythonRequest&) {
    return PythonResult{.ending = Ending::Failed,
                        .status = 1,
                        .errors = "Traceback\nModuleNotFoundError: No module named 'search'\n"};
  });
  EXPECT_THAT(summary(),
              AllOf(HasSubstr("no module 'search'"), HasSubstr("lizards test homework.py")));
  workspace->open({{"search.py", "SIDE = 1\n"}});
  EXPECT_EQ(program().tried()->source.in_words(), "homework.py, with search.py");
}

TEST_F(OwnProgram, AWrongFailThatDoesNotComeAgainIsNotShrunk) {
  int runs = 0;
  host.run_programs([&](const PythonRequest& request) {
    return ++runs == 1 ? writes(lizards::write_fail()) : answers_rightly(request);
  });
  EXPECT_THAT(summary(), AllOf(HasSubstr("by chance or by the clock"), Not(HasSubstr("shrunk"))));
}

TEST_F(OwnProgram, AModuleThatWasOpenedFirstJoinsItsProgram) {
  workspace->open({{"solver.py", "def solve(): pass"}});
  workspace->open({{"main.py", "from solver import solve"}});
  EXPECT_EQ(program().tried()->source.in_words(), "main.py, with solver.py");
  workspace->go_to(Place::Play);
  workspace->open({{"solver.py", "def solve(): return 1"}});
  EXPECT_EQ(opened().name(), "main.py");
}

TEST_F(OwnProgram, AProgramThatAsksForAKeyOrIsForTheOtherTaskIsToldSo) {
  for (const auto& [errors, told] : {std::pair{"EOFError: EOF", "nobody types"},
                                     {"No such file: 'puzzle.txt'", "the lighthouse task"}}) {
    program().run();
    host.run_programs([text = errors](const PythonRequest&) {
      return PythonResult{.ending = Ending::Failed, .errors = text};
    });
    EXPECT_THAT(summary(), HasSubstr(told));
  }
}

TEST_F(OwnProgram, ANearMissIsNamed) {
  host.run_programs([](const PythonRequest&) { return writes("FAIL\n", "Output.txt"); });
  EXPECT_THAT(summary(), AllOf(StartsWith("0 of"), HasSubstr("gave its answer in Output.txt")));
}

TEST_F(OwnProgram, OneThatNeverEndsIsRunOnlyThreeTimes) {
  std::vector<Algorithm> runs;
  host.run_programs([&](const PythonRequest& request) {
    runs.push_back(task_of(request).algorithm);
    return PythonResult{.ending = Ending::TimedOut, .seconds = request.seconds};
  });
  EXPECT_THAT(runs, ElementsAre(Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing));
  EXPECT_THAT(summary(), AllOf(StartsWith("0 of"), HasSubstr("a loop that never ends")));
}

TEST_F(OwnProgram, CancelKeepsTheResultsSoFarAndAReloadShowsNoOldReport) {
  host.run_programs(answers_rightly, 5);
  program().stop();
  EXPECT_EQ(host.python_listener, nullptr);
  reload();
  EXPECT_EQ(summary(), "Stopped. Right so far: 5 of 5.");
  program().run();
  host.run_programs(answers_rightly);
  workspace->open({{"homework.py", "broken("}});
  reload();
  EXPECT_THAT(summary(), "Stopped. No result of this run was kept. The last whole run scored 100.");
}

TEST_F(OwnProgram, OtherLanguagesArePointedToTheCommandLine) {
  workspace->open({{"homework.cpp", "int main() {}"}});
  EXPECT_THAT(summary(), HasSubstr("lizards test homework.cpp"));
  workspace->open({{std::string(kPastedText), "#include <vector>\nint main() {}"}});
  EXPECT_THAT(host.notice, HasSubstr("runs only Python"));
}

TEST(Source, TheMainFileIsTheOneThatNoOtherImports) {
  EXPECT_EQ(Source::of({{"homework_util.py", ""}, {"run.py", "import os, homework_util"}}).main,
            "run.py");
  EXPECT_EQ(
      Source::of({{"a.py", "from b import homework"}, {"b.py", ""}, {"homework.py", ""}}).main,
      "homework.py");
}

TEST(Source, AModuleStaysOnlyWhileItIsImportedOrOpenedWithTheRest) {
  const Source whole{{{"a.py", "import b"}, {"b.py", "import c"}, {"c.py", ""}}, "a.py"};
  EXPECT_EQ(whole.updated_by(Source::of({{"a.py", "import b # again"}})).files.size(), 3U);
  EXPECT_EQ(whole.updated_by(Source::of({{"b.py", ""}})).in_words(), "a.py, with b.py");
  EXPECT_EQ(whole.updated_by(Source::of({{"a.py", "import b, d"}, {"d.py", ""}})).in_words(),
            "a.py, with d.py");
}

TEST_F(NurseryTab, AnEntryOrAnAnswerIsNeverTakenForAProgram) {
  workspace->open({{"input.txt", kNoRoomForThree}, {"output.txt", "FAIL\n  f = open(name)\n"}});
  EXPECT_EQ(nursery().mode_index(), JudgeMode);
  workspace->open({{std::string(kPastedText), "Blue print(B)\n2 0 11 0 11\n0 0 0 0 0\n"}});
  EXPECT_THAT(summary(), HasSubstr("Exercise 3"));
}

}  // namespace
}  // namespace sightline::web::lizards_page
