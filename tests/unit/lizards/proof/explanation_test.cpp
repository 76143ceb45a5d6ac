#include "core/lizards/proof/explanation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>

#include "core/lizards/proof/proof_writer.hpp"
#include "core/lizards/proof/wording.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::search_test {
namespace {

using Kind = Explanation::Kind;
using testing::HasSubstr;

Explanation explain(const Nursery& nursery, std::uint32_t lizards) {
  return Explainer({.nursery = nursery, .lizards = lizards}).run({});
}

std::uint32_t one_too_many(const Nursery& nursery) {
  return maximise(nursery, {}, {}).upper_bound + 1;
}

Nursery example() {
  Nursery nursery(8, 8);
  nursery[{3, 4}] = nursery[{5, 5}] = Cell::Tree;
  return nursery;
}

std::string provers_proof(const Nursery& nursery, std::uint32_t lizards) {
  std::string text;
  ProofWriter({.nursery = nursery, .lizards = lizards}, [&](std::string_view piece) {
    text += piece;
  }).run({});
  return text;
}

/// What a reader is told of each case, tested with none of the product's rules.
void expect_true_cases(const ProofTree& tree, std::uint32_t lizards) {
  const Nursery& nursery = tree.nursery();
  for (std::size_t index = 0; index < tree.leaves().size(); ++index) {
    const ProofCase one = tree.case_at(index);
    Grid<std::uint32_t> load(nursery.rows(), nursery.columns());
    for (const ProofGroup& group : one.cover.groups) {
      for (const Square cell : group.squares) load[cell] += group.weight;
      EXPECT_LE(brute_force(nursery, group.squares).size() - 1, group.holds());
    }
    for (const Square cell : one.cells.find_all(Standing::Open)) {
      EXPECT_GE(load[cell], one.cover.unit);
      EXPECT_TRUE(one.cover.unit > 1 || load[cell] == 1) << "whole groups overlap";
    }
    std::vector<Square> placed = nursery.find_all(Cell::Lizard);
    placed.insert(placed.end(), one.lizards.begin(), one.lizards.end());
    for (const Square cell : one.cells.find_all(Standing::Seen)) {
      EXPECT_TRUE(std::ranges::any_of(
          placed, [&](Square lizard) { return can_see(nursery, lizard, cell); }));
    }
    EXPECT_LT(one.total(one.cover.groups.size()), std::uint64_t{lizards} * one.cover.unit);
  }
}

/// Tests the reason that a reader is given for a cell that a `fix` step sets aside.
void expect_true_loss(const Nursery& nursery, const ProofCase& passage, const SetAside& told,
                      const std::vector<Square>& remaining, std::uint32_t lizards) {
  // With a lizard on the cell, what is left of the groups still covers the cells that it spares.
  Grid<std::uint32_t> load(nursery.rows(), nursery.columns());
  std::uint64_t loss = 0;
  for (std::size_t index = 0; index < passage.cover.groups.size(); ++index) {
    const ProofGroup& group = passage.cover.groups[index];
    const bool loses = std::ranges::count(told.groups, index) > 0;
    const bool goes_on =
        !loses ||
        (group.cliques > 1 && std::ranges::any_of(group.squares, [&](Square cell) {
           return std::ranges::count(remaining, cell) > 0 && !can_see(nursery, told.cell, cell);
         }));
    const auto times = static_cast<std::uint64_t>(std::ranges::count(group.squares, told.cell));
    loss += goes_on ? times * group.weight : group.cost();
    for (const Square cell : group.squares) load[cell] += goes_on ? group.weight : 0;
  }
  const std::uint32_t unit = passage.cover.unit;
  for (const Square cell : remaining)
    EXPECT_TRUE(can_see(nursery, told.cell, cell) || load[cell] >= unit);
  EXPECT_EQ(told.loss, loss);
  EXPECT_LT(passage.total(passage.cover.groups.size()) + unit - loss,
            std::uint64_t{lizards} * unit);
}

/// Tests the reason for each cell that is set aside, and that no passage relies on one without.
void expect_true_passages(const ProofTree& tree, std::uint32_t lizards) {
  const Nursery& nursery = tree.nursery();
  std::set<std::pair<std::size_t, Square>> explained;  // With the case that explains the cell.
  for (std::size_t index = 0; index < tree.passages(); ++index) {
    const ProofCase passage = tree.passage_at(index);
    for (const Square cell : passage.cells.find_all(Standing::SetAside)) {
      EXPECT_TRUE(std::ranges::any_of(passage.set_aside_in, [&](std::size_t earlier) {
        return explained.contains({earlier, cell});
      }));
    }
    std::vector<Square> remaining = passage.cells.find_all(Standing::Open);
    for (const SetAside& told : passage.set_aside) {
      EXPECT_EQ(std::erase(remaining, told.cell), 1U);
      explained.insert({tree.case_of(index), told.cell});
      if (!told.better) {
        expect_true_loss(nursery, passage, told, remaining, lizards);
        continue;
      }
      EXPECT_EQ(std::ranges::count(remaining, *told.better), 1);
      for (const Square cell : remaining)
        EXPECT_TRUE(!can_see(nursery, *told.better, cell) || can_see(nursery, told.cell, cell));
    }
  }
}

TEST(Explanation, NineQueensAreEightRows) {
  const Explanation found = explain(Nursery(8, 8), 9);
  EXPECT_EQ(found.kind, Kind::Lines);
  EXPECT_EQ(found.reason,
            "8 rows cover every free cell, and each holds only one lizard: room for 8 at most, "
            "not 9");
  const ProofCase one = ProofTree::check(Nursery(8, 8), found.proof).value().case_at(0);
  EXPECT_EQ(group_in_words(one, 2), "Group 3 is row 3. Total: 3.");
}

TEST(Explanation, GroupsServeWhereLinesDoNot) {
  const Explanation found = explain(Nursery(3, 3), 3);
  EXPECT_EQ(found.kind, Kind::Groups);
  EXPECT_THAT(found.reason, HasSubstr("2 groups"));
}

TEST(Explanation, TheExampleTakesAFewCases) {
  const Explanation found = explain(example(), 10);
  EXPECT_EQ(found.kind, Kind::Cases);
  EXPECT_LE(found.cases, 8U);
  EXPECT_THAT(found.reason, HasSubstr("each of " + std::to_string(found.cases) + " cases"));
}

/// Each ring needs six whole groups for its five lizards, so the cases of seven rings multiply.
TEST(Explanation, SmallFractionsComeBeforeManyCases) {
  const std::vector<std::string> ring{"#..###", ".##..#", "#.###.", "#.#..#", "##.###", "######"};
  Nursery nursery(21, 21, Cell::Tree);
  for (int copy = 0; copy < 7; ++copy) {
    for (const Square cell : drawn(ring).find_all(Cell::Empty)) {
      nursery[{cell.row + (copy / 3 * 7), cell.column + (copy % 3 * 7)}] = Cell::Empty;
    }
  }
  const Explanation found = explain(nursery, 39);
  EXPECT_EQ(found.kind, Kind::Fractions);
  EXPECT_THAT(found.reason, HasSubstr("add up to 38 1/2: room for 38 at most, not 39"));
  expect_true_cases(ProofTree::check(nursery, found.proof).value(), 39);
}

TEST(Explanation, GivenLizardsAreCounted) {
  EXPECT_THAT(explain(drawn({"L...", "....", "....", "...."}), 5).reason,
              HasSubstr("3 rows cover every cell that the 1 lizard already placed leaves safe"));
  const Explanation clash = explain(drawn({"L.L", "...", "..."}), 2);
  EXPECT_EQ(clash.kind, Kind::Givens);
  EXPECT_THAT(clash.reason, HasSubstr("see each other"));
  EXPECT_EQ(explain(drawn({"L..", "..L", "..."}), 1).kind, Kind::Givens);
}

TEST(Explanation, IsTrueOfEverySmallCaseAndOfNoneThatHasRoom) {
  for (const Case& one : small_cases()) {
    SCOPED_TRACE(drawing_of(one.nursery));
    const Explanation found = explain(one.nursery, one.maximum() + 1);
    const ProofTree tree = ProofTree::check(one.nursery, found.proof).value();
    EXPECT_EQ(tree.bound(), one.maximum());
    EXPECT_EQ(tree.leaves().size(), found.cases);
    expect_true_cases(tree, one.maximum() + 1);
    if (one.nursery.rows() > 4 || one.maximum() == 0) continue;
    EXPECT_EQ(explain(one.nursery, one.maximum()).reason, "there is a placement");
  }
}

TEST(Explanation, NineInTenOfSideEightTakeTwelveCasesAtMost) {
  int few = 0;
  for (int seed = 1; seed <= 30; ++seed) {
    const Nursery nursery = random_trees(8, 2 * seed, seed);
    const Explanation found = explain(nursery, one_too_many(nursery));
    few += int{found.kind <= Kind::Cases && found.cases <= 12};
  }
  EXPECT_GE(few, 27);
}

TEST(Explanation, DoesNotDependOnWhereItPausesOrOnTheAlgorithm) {
  Explainer slow({Algorithm::Annealing, example(), 10});
  for (bool finished = false; !finished;) {
    Budget budget(1);
    finished = slow.advance(budget) != Status::Running;
  }
  EXPECT_EQ(slow.explanation().proof, explain(example(), 10).proof);
  EXPECT_FALSE(explain_at_once({.nursery = example(), .lizards = 10}));
  EXPECT_EQ(explain_at_once({.nursery = Nursery(3, 3), .lizards = 3}).value().proof,
            explain(Nursery(3, 3), 3).proof);
}

TEST(Explanation, StopsAtTheTimeLimit) {
  Explainer explainer({.nursery = example(), .lizards = 10});
  EXPECT_EQ(explainer.run({.time_limit_seconds = 0}).reason, "the time limit was reached");
}

TEST(Explanation, ALargeNurseryGetsTheProversProof) {
  const Nursery nursery = random_trees(40, 60, 1);
  const std::uint32_t lizards = one_too_many(nursery);
  const Explanation found = explain(nursery, lizards);
  EXPECT_EQ(found.kind, Kind::Long);
  EXPECT_EQ(found.proof, provers_proof(nursery, lizards));
  EXPECT_THAT(found.reason, HasSubstr("a proof of " + std::to_string(found.cases) + " case"));
}

TEST(ProofTree, ReadsEveryStepOfTheProver) {
  std::string all;
  for (int seed = 1; seed <= 16; ++seed) {
    const Nursery nursery = seed % 2 == 0 ? random_trees(13, 15, seed) : random_trees(30, 50, seed);
    const std::uint32_t lizards = one_too_many(nursery);
    const auto tree = ProofTree::check(nursery, provers_proof(nursery, lizards));
    ASSERT_TRUE(tree) << drawing_of(nursery);
    EXPECT_EQ(tree->nodes().front().cases, tree->leaves().size());
    expect_true_cases(*tree, lizards);
    expect_true_passages(*tree, lizards);
    all += tree->text();
  }
  for (const char* step : {"\nfix", "\ndominate", "\npart", "\nwith"}) {
    EXPECT_NE(all.find(step), std::string::npos) << step;
  }
}

TEST(ProofTree, RefusesWhatDoesNotHold) {
  const auto holds = [](const std::string& steps) {
    return ProofTree::check(Nursery(3, 3), "proof 1\nside 3\nbound 2\n" + steps).has_value();
  };
  const std::string cover = "cover 1 1,1+1,3+2,2+3,1+3,3:1 1,2+2,1+2,3+3,2:1\n";
  const std::string rows = "cover 1 r1,1:1 r2,1:1 r3,1:1\n";
  EXPECT_TRUE(holds(cover + "end\n"));
  EXPECT_FALSE(holds(cover));
  EXPECT_FALSE(holds(rows + "end\n"));
  EXPECT_FALSE(holds("cover 1 1,1+1,3+2,2+3,1+3,3+1,2:1 2,1+2,3+3,2:1\nend\n"));
  EXPECT_FALSE(holds("cover 1 1,1+1,3+2,2+3,1+3,3:1 1,2+2,1+2,3:1\nend\n"));
  EXPECT_FALSE(holds("with 2,2\ncover 1\nend\n"));
  EXPECT_FALSE(holds(rows + "fix 1,1\n" + cover + "end\n"));
  EXPECT_FALSE(holds("dominate 2,2 1,1\n" + cover + "end\n"));
  EXPECT_FALSE(holds("part 0 1,1\ncover 1\nend\n" + cover + "end\n"));
  EXPECT_FALSE(holds("clash 1,1 1,2\n"));
}

TEST(ProofTree, ABlossomHoldsHalfOfItsCliques) {
  const Nursery ring = drawn({"#..###", ".##..#", "#.###.", "#.#..#", "##.###", "######"});
  const std::string ten = "r1,2&d1,3&r2,4&d2,5&a3,6&r4,4&a4,4&d4,2&c3,2&d2,1";
  const auto check = [&](const std::string& bound, const std::string& blossom) {
    return ProofTree::check(
        ring, "proof 2\nside 6\nbound " + bound + "\ncover 1 " + blossom + ":1\nend\n");
  };
  EXPECT_FALSE(check("4", ten + "&a1,2"));
  EXPECT_FALSE(check("5", ten));
  const ProofTree tree = check("5", ten + "&a1,2").value();
  expect_true_cases(tree, 6);
  EXPECT_THAT(group_in_words(tree.case_at(0), 0),
              HasSubstr("two of 11 plain groups, so it holds 5"));
  EXPECT_EQ(tree.case_at(0).cover.groups[0].members.size(), 11U);
  EXPECT_THAT(how_to_read(tree, tree.case_at(0)), HasSubstr("each in two of several plain groups"));
}

TEST(Wording, AmountsAreNeverRoundedUp) {
  EXPECT_EQ(as_amount(22, 4), "5 1/2");
  EXPECT_EQ(as_amount(2, 3), "2/3");
  EXPECT_EQ(as_amount((10 * 8192) - 1, 8192), "9.99");
  EXPECT_EQ(as_amount(1, 8192), "0.0001");
}

}  // namespace
}  // namespace sightline::lizards::search_test
