#include "web/model/lizards/race/race.hpp"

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
      setup.textbook = textbook;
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
  EXPECT_THAT(saved("sweep.csv").value(), HasSubstr("4,4,0,SA,tuned,1,solved"));
  EXPECT_THAT(saved("sweep.csv").value(), Not(HasSubstr("5,5,")));
}

}  // namespace
}  // namespace sightline::web::lizards_page
