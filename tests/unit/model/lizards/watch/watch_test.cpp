#include "web/model/lizards/watch/watch.hpp"

#include "core/lizards/run/driver.hpp"
#include "tests/unit/model/lizards/nursery_tab.hpp"
#include "web/model/lizards/watch/narration.hpp"
#include "web/model/lizards/watch/recorded_tree.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using NodeState = FoldedTree::NodeState;

class Watching : public NurseryTab {
 protected:
  /// On a bare nursery.
  WatchedSearch& watch(Algorithm algorithm, int side, std::uint32_t lizards,
                       const WatchSettings& settings = {}) {
    WatchedSearch& search = in<Watch>(0, WatchMode).search();
    nursery().edit([&](lizards_page::Setup& setup) {
      setup = Setup::of({algorithm, Nursery(side, side), lizards});
      setup.watch = settings;
    });
    host.run_jobs();
    return search;
  }
  const Moment& wind(WatchedSearch& search, std::uint64_t step) {
    search.go_to(step);
    host.run_jobs();
    return search.moment();
  }
  void run_to(WatchedSearch& search, Milestone milestone) {
    search.run_to(milestone);
    host.run_jobs();
  }
  const Question& ask(WatchedSearch& search) {
    search.ask();
    host.run_jobs();
    return search.question().value();
  }
};

std::vector<std::string> labels(const FoldedTree& tree, NodeState mark) {
  std::vector<std::string> found;
  for (const FoldedTree::Item& item : tree.items) {
    if (item.state == mark) found.push_back(item.label + item.tag);
  }
  return found;
}

TEST_F(Watching, TheTreeHasItsDeadEndsAndSaysWhatWasPruned) {
  WatchedSearch& search = watch(Algorithm::Dfs, 4, 4);
  const FoldedTree& tree = search.moment().tree;
  run_to(search, Milestone::End);
  EXPECT_EQ(tree.items.size(), 9U);
  EXPECT_THAT(labels(tree, NodeState::DeadEnd), ElementsAre("2,3", "3,2"));
  EXPECT_THAT(labels(tree, NodeState::Goal), ElementsAre("4,3"));
  wind(search, 2);
  EXPECT_EQ(tree.items.size(), 3U);
  EXPECT_THAT(labels(tree, NodeState::DeadEnd), IsEmpty());

  watch(Algorithm::Dfs, 4, 4, {.pruning = {.forward_checking = true}});
  run_to(search, Milestone::Pruned);
  EXPECT_EQ(search.position(), 3U);
  EXPECT_THAT(labels(tree, NodeState::Pruned), ElementsAre("2,31<2"));
  EXPECT_EQ(tree.items.back().note, search.sentence());
}

TEST_F(Watching, EachNodeLeadsToTheStepThatHasItOnTheBoard) {
  for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::Bfs}) {
    for (const bool textbook : {false, true}) {
      WatchedSearch& search = watch(algorithm, 6, 6, {.textbook = textbook});
      const FoldedTree tree = wind(search, 16).tree;
      EXPECT_GT(tree.items.size(), 5U);
      for (const FoldedTree::Item& item : tree.items) {
        if (item.label.empty()) continue;
        const Moment& moment = wind(search, item.value);
        EXPECT_EQ(moment.tree.focus, item.node);
        ASSERT_EQ(moment.lizards.size(), tree.first_depth + item.row);
        EXPECT_EQ(to_string(moment.lizards.back()), '(' + item.label + ')');
      }
    }
  }
}

TEST_F(Watching, TheQueueHoldsTheBoardsThatComeNext) {
  WatchedSearch& search = watch(Algorithm::Bfs, 5, 5);
  const Moment moment = wind(search, 4);
  EXPECT_EQ(queue_in_words(moment), "The queue, front first: 8 boards");
  for (const QueuedBoard& board : moment.queue) {
    run_to(search, Milestone::Expanded);
    EXPECT_EQ(search.moment().lizards, board.lizards);
    EXPECT_EQ(search.position(), board.step);
  }
}

TEST_F(Watching, TheQueueKeepsItsLengthPastTheTreesLimitAndAtTheEnd) {
  WatchedSearch& search = watch(Algorithm::Bfs, 40, 40);
  const Moment& moment = wind(search, 40'000);
  const lizards::Statistics& statistics = moment.outcome.statistics;
  ASSERT_GT(statistics.nodes, RecordedTree::kMostNodes);
  // Each step has expanded a board or ended a level, and the empty board is no node.
  const std::uint64_t expanded = moment.trace.step - (statistics.levels.size() - 1);
  EXPECT_EQ(queue_in_words(moment),
            "The queue holds " + tally(1 + statistics.nodes - expanded, "board"));

  run_to(watch(Algorithm::Bfs, 8, 8), Milestone::End);
  EXPECT_EQ(queue_in_words(moment), "The queue holds 92 boards");
  run_to(watch(Algorithm::Bfs, 3, 3), Milestone::End);
  EXPECT_EQ(queue_in_words(moment), "The queue is empty");
}

TEST_F(Watching, ALongStepBackSaysThatItReplaysAndCanBeStopped) {
  WatchedSearch& search = watch(Algorithm::Bfs, 12, 12);
  wind(search, 300'000);
  // Checkpoints are at multiples of a power of two, so this is as far from one as can be.
  const std::uint64_t sought = (1U << 18) - 1;
  search.go_to(sought);
  host.run_slice();
  EXPECT_THAT(search.sentence(), StartsWith("Replaying the search to step " + grouped(sought)));
  ASSERT_TRUE(nursery().mode().busy());
  nursery().mode().stop();
  host.run_slice();
  EXPECT_FALSE(nursery().mode().busy());
  EXPECT_LT(search.position(), sought);
  EXPECT_EQ(search.position(), search.moment().trace.step);
  EXPECT_THAT(summary(), StartsWith("Step "));
}

TEST_F(Watching, AQuestionDoesNotCallAGivenLizardsSegmentEmpty) {
  workspace->open({{"input.txt", "DFS\n4\n4\n0100\n0000\n0000\n0000\n"}});
  WatchedSearch& search = in<Watch>(0, WatchMode).search();
  host.run_jobs();
  const Question& question = ask(search);
  EXPECT_EQ(question.options.at(question.right_option.value()), "It adds no lizard to a segment");
}

TEST_F(Watching, AnnealingClaimsNoExhaustiveSearch) {
  WatchedSearch& search = watch(Algorithm::Annealing, 2, 4);
  run_to(search, Milestone::End);
  EXPECT_EQ(search.sentence(), "Impossible. Too few safe cells to keep 4 lizards apart.");
}

TEST_F(Watching, ToTheEndGoesBeyondWhatHasBeenSeenAndCanBeStopped) {
  WatchedSearch& search = watch(Algorithm::Dfs, 30, 30);
  const std::uint64_t seen = search.moment().furthest;
  search.run_to(Milestone::End);
  for (int slice = 0; slice < 60; ++slice) host.run_slice();
  EXPECT_GT(search.position(), seen);
  ASSERT_TRUE(nursery().mode().busy());
  nursery().mode().stop();
  host.run_slice();
  EXPECT_FALSE(host.run_slice()) << "the worker goes on";
  EXPECT_FALSE(search.playing());
}

TEST_F(Watching, NoLizardIsListedOnceTheProverHasEndedTheSearch) {
  WatchedSearch& search = watch(Algorithm::Annealing, 3, 3, {.textbook = false});
  run_to(search, Milestone::End);
  EXPECT_THAT(settled(), StartsWith("FAIL"));
  EXPECT_GT(search.position(), 2U);
  EXPECT_THAT(search.moment().lizards, IsEmpty());
}

TEST_F(Watching, ASearchThatNeverBeganSaysSo) {
  for (const Algorithm algorithm : {Algorithm::Dfs, Algorithm::Bfs}) {
    WatchedSearch& search = watch(algorithm, 8, 9);
    run_to(search, Milestone::End);
    EXPECT_EQ(search.sentence(), "Impossible. It is stuck before it has put down a lizard.");
  }
}

TEST_F(Watching, AQuestionHidesTheStepUntilItIsAnswered) {
  WatchedSearch& search = watch(Algorithm::Dfs, 4, 4);
  wind(search, 1);
  ask(search);
  EXPECT_EQ(all(Cell::Lizard).size(), 1U);
  search.answer(Square{1, 2});
  EXPECT_EQ(search.question()->reply, "Right.");
  EXPECT_EQ(all(Cell::Lizard).size(), 2U);
  ask(search);
  search.answer(Square{2, 0});
  EXPECT_EQ(search.question()->reply, "Not so: it leaves a segment empty.");
  ask(search);
  wind(search, 0);
  EXPECT_FALSE(search.question());

  watch(Algorithm::Bfs, 4, 4);
  wind(search, 1);
  EXPECT_THAT(ask(search).right_cells, ElementsAre(Square{1, 2}, Square{1, 3}));
  EXPECT_THAT(all(Cell::Lizard), ElementsAre(Square{0, 0}));
  EXPECT_THAT(nursery().scene().search.segment, IsEmpty());
}

TEST_F(Watching, AMoveIsAskedAboutOnTheBoardBeforeIt) {
  WatchedSearch& search = watch(Algorithm::Annealing, 8, 8);
  for (int move = 0; move < 30; ++move) {
    const std::vector<Square> before = all(Cell::Lizard);
    const Question question = ask(search);
    EXPECT_EQ(all(Cell::Lizard), before);
    search.answer(question.right_option.value());
    const std::string& option = question.options.at(*question.right_option);
    if (!option.ends_with("rolls")) {
      EXPECT_EQ(all(Cell::Lizard) != before, option.ends_with("taken")) << option;
    }
  }
}

TEST_F(Watching, SavingsAndComparedRunsAreThoseOfRealSearches) {
  WatchedSearch& search = watch(Algorithm::Dfs, 8, 8);
  EXPECT_EQ(saving_of(kPruningSwitches[0], {}, search.runs()), "Saves 25 of 113 nodes.");
  EXPECT_EQ(saving_of(kPruningSwitches[1], {.forward_checking = true}, search.runs()),
            "Saves 13 of 88 nodes.");

  const AnnealingTrial cold{{100, 0}, 7};
  watch(Algorithm::Annealing, 8, 8, {.kept = {cold, {{10'000, 0}, 1}}});
  ASSERT_EQ(search.runs().size(), 3U);
  const lizards::SearchOptions options{.seed = 7, .textbook = true, .schedule = cold.schedule};
  EXPECT_EQ(search.runs()[1].nodes, solve(search.setup().task(), options, {}).statistics.nodes);
  EXPECT_EQ(search.runs()[2].status, lizards::Status::Unknown);
  run_to(search, Milestone::End);
  EXPECT_EQ(search.runs()[0].curve.back().moves, search.moment().outcome.statistics.nodes);
}

TEST_F(Watching, ItStartsOnTheTextbookAndOldLinksKeepWhatTheyStored) {
  Shared link{Setup::of({Algorithm::Dfs, Nursery(4, 4), 4}), WatchMode};
  EXPECT_TRUE(link.setup.watch_options().textbook);
  EXPECT_FALSE(link.setup.options().textbook);
  EXPECT_FALSE(decode<Shared>(encode(link, 1), 1).value().setup.watch.textbook);

  link.setup.watch = {true, {.bound = true}, {500, 20}, {{{100, 0}, 7}}};
  const Link written = link_to(kPuzzleId, link);
  EXPECT_TRUE(decode<Shared>(written.state, written.version).value().setup == link.setup);
  const Document document{link.setup};
  EXPECT_TRUE(decode<Document>(encode(document)).value().setup == link.setup);

  link = {Setup::of({Algorithm::Dfs, Nursery(4, 4), 4}), PlayMode};
  EXPECT_EQ(link_to(kPuzzleId, link).version, 1);
}

}  // namespace
}  // namespace sightline::web::lizards_page
