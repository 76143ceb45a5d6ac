#include "web/model/lizards/proof/proof_walk.hpp"

#include <set>
#include <string>
#include <vector>

#include "core/lizards/proof/proof_tree.hpp"
#include "core/lizards/run/driver.hpp"
#include "tests/unit/model/lizards/nursery_tab.hpp"

namespace sightline::web::lizards_page {
namespace {

constexpr const char* kTwoTrees =
    "00000000\n00000000\n00000000\n00002000\n00000000\n00000200\n00000000\n00000000\n";

class Explaining : public NurseryTab {
 protected:
  void solve(const std::string& input) {
    workspace->open({{"input.txt", input}});
    settle();
  }
  /// The worker is asked once the verdict is on screen.
  void settle() {
    host.run_jobs();
    nursery().scene();
    host.run_jobs();
  }
  ProofWalk& walk() { return nursery().walk(); }
  std::string detail() { return nursery().view().card.detail; }
  const ProofPicture& picture() { return nursery().scene().proof; }
};

TEST_F(Explaining, TooManyQueensHaveOneReasonWhoeverSearches) {
  solve("DFS\n4\n5\n0000\n0000\n0000\n0000\n");
  const std::string tuned = detail();
  EXPECT_THAT(tuned, StartsWith("4 rows cover every free cell"));
  nursery().edit([](lizards_page::Setup& setup) { setup.textbook = true; });
  draw().solver().ask(Aim::Solve);
  settle();
  EXPECT_EQ(detail(), tuned);
  EXPECT_EQ((picture().counted[{2, 3}]), 3U);

  walk().next();
  walk().next();
  EXPECT_EQ(walk().sentence(), "Group 2 is row 2. Total: 2.");
  EXPECT_EQ((picture().counted[{2, 3}]), 0U);
}

TEST_F(Explaining, BackRetracesEveryStepOfEveryCase) {
  solve(std::string("DFS\n8\n10\n") + kTwoTrees);
  ASSERT_GT(walk().cases(), 1U);
  EXPECT_FALSE(picture().forks.empty());
  std::vector<std::string> steps;
  std::size_t closed = 0;
  for (; !walk().at_end(); walk().next()) {
    steps.push_back(walk().opening() + walk().sentence());
    closed += std::size_t{steps.back().ends_with("9 is less than 10.")};
  }
  EXPECT_EQ(closed, walk().cases());
  EXPECT_EQ(walk().sentence(), "Every case falls short, so there is no room for 10 lizards.");
  for (; !steps.empty(); steps.pop_back()) {
    walk().back();
    ASSERT_EQ(walk().opening() + walk().sentence(), steps.back());
  }
  EXPECT_TRUE(walk().at_start());
  EXPECT_EQ(saved("proof.txt"), walk().explanation().proof);
}

TEST_F(Explaining, ALongProofShowsWhyEachCellIsSetAsideBeforeItIsReliedOn) {
  const Nursery trees = lizards::random_trees(29, 36, 3);
  const std::uint32_t too_many = lizards::maximise(trees, {}, {}).upper_bound + 1;
  ProofWalk long_walk(host, [] {});
  long_walk.follow(lizards::Task{Algorithm::Dfs, trees, too_many});
  host.run_jobs();
  ASSERT_EQ(long_walk.explanation().kind, lizards::Explanation::Kind::Long);

  std::set<Square> explained;
  std::vector<std::string> steps;
  std::size_t excesses = 0;
  for (long_walk.next(); !long_walk.at_end(); long_walk.next()) {
    Scene scene(Setup::of({Algorithm::Dfs, trees, too_many}));
    long_walk.add_to(scene);
    const lizards::ProofCase& shown = *scene.proof.shown;
    for (const Square cell : shown.cells.find_all(lizards::Standing::SetAside))
      ASSERT_TRUE(explained.contains(cell)) << to_string(cell);
    if (shown.cover.unit > 1 && std::ranges::max(scene.proof.counted.cells()) > shown.cover.unit) {
      ASSERT_THAT(long_walk.key(), HasSubstr("1+ means"));
      ++excesses;
    }
    steps.push_back(long_walk.opening() + long_walk.sentence());
    if (!scene.focus) continue;
    const Square cell = scene.search.origins.empty() ? *scene.focus : scene.search.origins[0];
    ASSERT_THAT(steps.back(), testing::EndsWith("So " + to_string(cell) + " is set aside."));
    explained.insert(cell);
  }
  for (const char* reason : {"could move to", "would count 1"})
    EXPECT_THAT(steps, testing::Contains(HasSubstr(reason)));
  EXPECT_GT(excesses, 0U);
  for (; !steps.empty(); steps.pop_back()) {
    long_walk.back();
    ASSERT_EQ(long_walk.opening() + long_walk.sentence(), steps.back());
  }
}

TEST_F(Explaining, EachLeafOfTheTreeShowsItsCase) {
  solve(std::string("DFS\n8\n10\n") + kTwoTrees);
  const FoldedTree tree = walk().folded({.columns = 16, .rows = 12});
  std::size_t leaves = 0;
  for (const FoldedTree::Item& item : tree.items) {
    if (item.tag.empty()) continue;
    ++leaves;
    walk().choose(item.node);
    EXPECT_THAT(walk().opening(), StartsWith("Case " + item.tag.substr(1) + " of"));
    EXPECT_EQ(walk().groups_shown(), walk().groups());
  }
  EXPECT_EQ(leaves, walk().cases());
  walk().choose(0);
  EXPECT_TRUE(walk().at_start());
}

TEST_F(Explaining, ACaseHidesTheBestPlacementButSaveKeepsIt) {
  solve(std::string("DFS\n8\n8\n") + kTwoTrees);
  draw().solver().maximise();
  settle();
  ASSERT_EQ(walk().wanted(), 10U);
  walk().next_case();
  std::size_t seen = 0;
  const Nursery& board = nursery().scene().setup.board;
  for (std::size_t index = 0; index < board.cells().size(); ++index) {
    const Square cell = board.square_at(index);
    seen += std::size_t{picture().in_place_of(board[cell], cell) == Cell::Lizard};
  }
  EXPECT_EQ(seen, picture().shown->lizards.size());
  EXPECT_EQ(all(Cell::Lizard).size(), 9U);
  EXPECT_TRUE(saves_a_right_placement());
}

TEST_F(Explaining, ADeadEndCountsThePlayersLizards) {
  play_on(kFourQueens, {{0, 0}});
  play().solver().ask(Aim::Check);
  settle();
  EXPECT_THAT(walk().reason(), HasSubstr("the 1 lizard already placed"));
  EXPECT_EQ(walk().total(), "1");
  walk().next();
  play().press({0, 0}, false);
  EXPECT_TRUE(walk().ready() && walk().at_start()) << "the first press only puts the case away";
  play().press({0, 0}, false);
  EXPECT_FALSE(walk().ready());
}

TEST_F(Explaining, ARightFailHasItsReason) {
  workspace->open({{"input.txt", kNoRoomForThree}, {"output.txt", "FAIL\n"}});
  settle();
  EXPECT_THAT(detail(), HasSubstr("no placement exists. 2 groups"));
  EXPECT_EQ(picture().groups, 2U);
}

TEST_F(Explaining, TheVerdictStandsIfTheWorkerIsStopped) {
  workspace->open({{"input.txt", std::string("DFS\n8\n10\n") + kTwoTrees}});
  host.run_jobs();
  ASSERT_TRUE(walk().busy());
  walk().stop();
  EXPECT_EQ(host.job_count(), 0U);
  EXPECT_THAT(nursery().view().summary, StartsWith("FAIL — Impossible"));
  EXPECT_THAT(detail(), Not(HasSubstr("Looking")));
  EXPECT_EQ(saved("output.txt"), "FAIL\n");
}

}  // namespace
}  // namespace sightline::web::lizards_page
