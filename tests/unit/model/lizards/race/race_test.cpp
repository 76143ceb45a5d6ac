#include "web/model/lizards/race/race.hpp"

#include <fmt/format.h>

#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

using testing::AnyOf;

class RaceTab : public NurseryTab {
 protected:
  Race& race() { return in<Race>(0, RaceMode); }

  void bare(int side, std::uint32_t lizards, bool textbook) {
    race();
    nursery().edit([=](lizards_page::Setup& setup) {
      setup.replace_trees(Nursery(side, side));
      setup.lizards = lizards;
      setup.watch.textbook = textbook;
    });
  }

  std::string sweep(int largest, std::size_t cores) {
    host.core_count = cores;
    bare(8, 8, true);
    race().set_course(Race::Course::Sizes);
    race().plan = {.largest = largest, .work = 400'000};
    race().start();
    EXPECT_EQ(host.job_count(), cores);
    return settled();
  }
};

TEST_F(RaceTab, ARaceRunsAllThree) {
  race().start();
  EXPECT_THAT(settled(), StartsWith("OK — Solved by"));
  for (const Race::Lane& lane : race().lanes()) {
    race().show(lane);
    EXPECT_THAT(lane.outcome.reason, StartsWith(std::string(name_of(lane.algorithm))));
    EXPECT_THAT(saved("input.txt").value(), StartsWith(std::string(name_of(lane.algorithm))));
    EXPECT_TRUE(saves_a_right_placement());
  }
}

TEST_F(RaceTab, NoSearchGetsTheCreditForACountOfRows) {
  for (const bool textbook : {false, true}) {
    bare(8, 9, textbook);
    race().start();
    host.run_jobs(4);
    EXPECT_THAT(summary(), StartsWith("FAIL — Impossible."));
  }
  bare(3, 3, true);
  race().start();
  host.run_jobs(4);
  EXPECT_THAT(summary(),
              AnyOf(StartsWith("FAIL — Refuted by BFS"), StartsWith("FAIL — Refuted by DFS")));
}

TEST_F(RaceTab, ARowThatGaveUpBesideAProofSaysThatThereIsNoPlacement) {
  bare(3, 3, true);
  race().start();
  host.run_jobs(4);
  race().show(race().lanes()[2]);
  EXPECT_THAT(summary(), StartsWith("FAIL — SA gave up."));
  EXPECT_THAT(summary(), Not(HasSubstr("may still exist")));
  EXPECT_EQ(saved("output.txt"), "FAIL\n");
}

TEST_F(RaceTab, ARowThatGaveUpBesideAPlacementSavesThatPlacement) {
  bare(14, 14, true);
  race().start();
  host.run_jobs(4);
  race().show(race().lanes()[0]);
  EXPECT_THAT(summary(), StartsWith("OK — BFS gave up."));
  EXPECT_TRUE(saves_a_right_placement());
  EXPECT_THAT(saved("input.txt").value(), Not(StartsWith("BFS")));
  EXPECT_THAT(saved("race.csv").value(), HasSubstr("14,14,0,BFS,textbook,1,gave up,"));
}

TEST_F(RaceTab, ASweepMarksTheRunsThatGaveUpAndStopsTryingThem) {
  EXPECT_THAT(sweep(14, 2), StartsWith("Swept to n = 14. BFS first gave up at n = 9."));
  const std::string csv = saved("sweep.csv").value();
  EXPECT_THAT(csv, HasSubstr("8,8,0,DFS,textbook,1,solved,113,"));  // As in any textbook.
  EXPECT_THAT(csv, HasSubstr("11,11,0,BFS,textbook,1,gave up,"));
  EXPECT_THAT(csv, Not(HasSubstr("12,12,0,BFS")));
  race().show_size(2);
  EXPECT_THAT(saved("input.txt").value(), StartsWith("BFS\n6\n6\n"));
  EXPECT_TRUE(saves_a_right_placement());
  EXPECT_EQ(nursery().setup().side(), 8);
}

TEST_F(RaceTab, ASweepCountsTheSameOnAnyNumberOfCores) {
  const auto counts = [this](std::size_t cores) {
    sweep(14, cores);
    std::vector<std::uint64_t> nodes;
    for (const SizeResults& size : race().sweep().sizes()) {
      for (const auto& run : size.runs) nodes.push_back(run ? run->statistics.nodes : 0);
    }
    return nodes;
  };
  EXPECT_EQ(counts(1), counts(7));
}

TEST_F(RaceTab, ACancelledSweepKeepsWhatHadEnded) {
  race().set_course(Race::Course::Sizes);
  race().start();
  while (!race().sweep().sizes()[1].runs[0]) host.run_slice();
  race().stop();
  EXPECT_THAT(summary(), StartsWith("Cancelled."));
  EXPECT_THAT(saved("sweep.csv").value(), HasSubstr("4,4,0,SA,textbook,1,solved"));
  EXPECT_THAT(saved("sweep.csv").value(), Not(HasSubstr("5,5,")));
}

TEST_F(RaceTab, ItStartsOnTheTextbookSearchesAndTakesNoOtherSettingFromWatch) {
  workspace->open({{"input.txt", kFourQueens}});
  nursery().edit([](lizards_page::Setup& setup) { setup.watch.schedule = {50, 500}; });
  race().start();
  host.run_jobs();
  EXPECT_THAT(saved("race.csv").value(), HasSubstr("4,4,0,BFS,textbook,1,solved,16,"));
  EXPECT_EQ(race_options(nursery().setup()).schedule, lizards::Schedule{});
}

TEST_F(RaceTab, TheAdviceNamesTheTimeLimit) {
  EXPECT_THAT(race().advice(), HasSubstr(fmt::format(" {} s.", static_cast<int>(Race::kSeconds))));
}

TEST_F(RaceTab, NoSearchGetsTheCreditForTheProversFailsInASweep) {
  bare(8, 8, false);
  race().set_course(Race::Course::Sizes);
  race().plan = {.largest = 7, .tree_percent = 80};
  race().start();
  host.run_jobs();
  // Annealing has no way to refute a task.
  const auto fails = std::ranges::count_if(race().sweep().sizes(), [](const SizeResults& size) {
    return size.runs[2]->status == lizards::Status::Impossible;
  });
  ASSERT_GT(fails, 0);
  EXPECT_THAT(summary(),
              testing::ContainsRegex(fmt::format(
                  "SA answered {} sizes?, and the prover settled {} FAIL", 4 - fails, fails)));
}

TEST_F(RaceTab, ASweepIsNotSaidToReachSizesThatNoSearchTried) {
  race().set_course(Race::Course::Sizes);
  race().plan = {.largest = 200, .work = 1};
  race().start();
  host.run_jobs();
  const std::vector<SizeResults>& sizes = race().sweep().sizes();
  const auto untried = std::ranges::find_if(sizes, [](const SizeResults& size) {
    return !size.runs[0] && !size.runs[1] && !size.runs[2];
  });
  ASSERT_NE(untried, sizes.end());
  EXPECT_THAT(summary(), StartsWith(fmt::format("Swept to n = {}.", (untried - 1)->setup.side())));
}

TEST_F(RaceTab, ASweepIsLabelledByThePlanThatMadeIt) {
  sweep(6, 1);
  const std::string label = "Textbook searches, n = 4 to 6, 0 % trees, seed 1.";
  EXPECT_EQ(race().sweep_label(), label);
  race().plan = {.largest = 9, .tree_percent = 30};
  EXPECT_THAT(race().sweep_label(), StartsWith(label + " Start the sweep again"));
}

TEST_F(RaceTab, ResultsLastUntilSomethingThatTheyDependOnChanges) {
  using Settings = lizards_page::Setup;
  const auto kept_after = [this](const std::function<void(Settings&)>& change) {
    bare(4, 4, true);
    race().plan.largest = 5;
    constexpr std::array kCourses{Race::Course::ThisNursery, Race::Course::Sizes};
    for (const Race::Course course : kCourses) {
      race().set_course(course);
      race().start();
      host.run_jobs();
    }
    nursery().edit(change);
    std::string kept;
    for (const Race::Course course : kCourses) {
      race().set_course(course);
      if (race().started()) kept += course == Race::Course::Sizes ? "sweep" : "race, ";
    }
    return kept;
  };
  EXPECT_EQ(kept_after([](Settings& setup) {
              setup.set({0, 0}, Cell::Lizard);
              setup.tree_percent = 40;
              setup.algorithm = Algorithm::Bfs;
              setup.textbook = true;
              setup.watch.pruning.bound = true;
            }),
            "race, sweep");
  EXPECT_EQ(kept_after([](Settings& setup) { setup.set({0, 0}, Cell::Tree); }), "sweep");
  EXPECT_EQ(kept_after([](Settings& setup) { setup.lizards = 3; }), "sweep");
  EXPECT_EQ(kept_after([](Settings& setup) {
              setup.set({0, 1}, Cell::Lizard);
              setup.make_lizards_given();
            }),
            "sweep");
  EXPECT_EQ(kept_after([](Settings& setup) { ++setup.seed; }), "");
  EXPECT_EQ(kept_after([](Settings& setup) { setup.watch.textbook = false; }), "");
}

}  // namespace
}  // namespace sightline::web::lizards_page
