#include "core/lizards/optimise/team.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "core/lizards/optimise/team_member.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "tests/unit/lizards/support.hpp"

namespace sightline::lizards::team {
namespace {

/// Members that take turns at random, and whose messages are late by a random while.
class Simulation {
 public:
  Simulation(const Nursery& nursery, std::size_t count, std::uint64_t seed)
      : team(count, UINT32_MAX,
             [this](std::size_t member, const Command& command) {
               seats_[member].commands.push_back(command);
             }),
        random_(seed) {
    for (std::size_t member = 0; member < count; ++member) {
      const auto make = member == Team::kLeader ? make_leader : make_helper;
      seats_.push_back({make(nursery, {.seed = seed + member}, 0)});
    }
  }

  /// Until the bounds meet, or the helpers have been lent so many branches.
  void run(int until_steals = INT32_MAX) {
    for (int turn = 0; turn < 200'000 && steals < until_steals; ++turn) {
      if (team.best().lizards == team.best().upper_bound) return;
      const std::size_t member = random_.below(static_cast<std::uint32_t>(seats_.size()));
      if (seats_[member].member) take_turn(member);
    }
  }

  void kill_helpers() {
    for (std::size_t helper = 1; helper < seats_.size(); ++helper) {
      seats_[helper].member.reset();
      team.lose(helper);
    }
  }

  Team team;
  int steals = 0;
  int adopted = 0;

 private:
  struct Seat {
    std::unique_ptr<Member> member;
    std::deque<Command> commands{};
    std::deque<Report> reports{};
  };

  void take_turn(std::size_t member) {
    Seat& seat = seats_[member];
    for (; !seat.commands.empty() && random_.chance(2, 3); seat.commands.pop_front()) {
      if (std::holds_alternative<StolenBranch>(seat.commands.front()))
        ++(member == 0 ? adopted : steals);
      seat.member->obey(seat.commands.front());
    }
    Budget budget(20'000);
    seat.member->advance(budget);
    if (seat.member->has_news() || random_.chance(1, 4))
      seat.reports.push_back(seat.member->report());
    for (; !seat.reports.empty() && random_.chance(2, 3); seat.reports.pop_front())
      team.receive(member, std::move(seat.reports.front()));
  }

  Random random_;
  std::vector<Seat> seats_;
};

TEST(Team, ProvesTheSameMaximumAsOneSearch) {
  int steals = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Nursery nursery = random_trees(22, 10, seed);
    const std::uint32_t maximum = maximise(nursery, {}, {}).lizards;
    Simulation simulation(nursery, 2 + (seed % 3), seed);
    simulation.run();
    EXPECT_EQ(simulation.team.best().upper_bound, maximum) << "seed " << seed;
    EXPECT_EQ(simulation.team.best().board.find_all(Cell::Lizard).size(), maximum);
    steals += simulation.steals;
  }
  EXPECT_GT(steals, 0);
}

TEST(Team, GoesOnWhenItsHelpersDieWithBranchesInHand) {
  const Nursery nursery = random_trees(22, 10, 1);
  Simulation simulation(nursery, 3, 1);
  simulation.run(1);
  ASSERT_EQ(simulation.steals, 1);
  simulation.kill_helpers();
  simulation.run();
  EXPECT_GT(simulation.adopted, 0);
  EXPECT_EQ(simulation.team.best().upper_bound, maximise(nursery, {}, {}).lizards);
  EXPECT_EQ(simulation.team.best().lizards, simulation.team.best().upper_bound);
}

class TeamAccounts : public testing::Test {
 protected:
  static constexpr std::uint64_t kQuestion = 7;

  /// The leader lends a branch to helper 1, which shares it with helper 2.
  TeamAccounts() {
    const StolenBranch branch{kQuestion, 5, {{0, 0}}};
    for (const std::size_t helper : {1, 2}) team.receive(helper, {.wants_work = true});
    team.receive(0, {.question = kQuestion, .given_up = branch});
    team.receive(1, {.given_up = branch, .branches_received = 1});
  }

  std::vector<Command> to_leader;
  Team team{3, 9, [this](std::size_t member, const Command& command) {
              if (member == Team::kLeader) to_leader.push_back(command);
            }};

  bool is_refuted() const {
    return std::ranges::any_of(to_leader,
                               [](auto& o) { return std::holds_alternative<BranchesRefuted>(o); });
  }
};

TEST_F(TeamAccounts, AStolenBranchIsRefutedOnlyWhenEveryPieceOfItIs) {
  team.receive(1, {.branches_received = 1, .wants_work = true});
  team.receive(2, {.branches_received = 0, .wants_work = true});  // Sent before its branch arrived.
  EXPECT_FALSE(is_refuted());
  team.receive(2, {.branches_received = 1, .wants_work = true});
  EXPECT_TRUE(is_refuted());
}

TEST_F(TeamAccounts, AStolenBranchThatHasAPlacementIsNeverRefuted) {
  team.receive(2, {.branches_received = 1, .wants_work = true, .found = Nursery(1, 1)});
  EXPECT_TRUE(std::holds_alternative<Incumbent>(to_leader.back()));
  team.receive(1, {.branches_received = 1, .wants_work = true});
  EXPECT_FALSE(is_refuted());
}

TEST_F(TeamAccounts, ABranchThatOutgrowsAHelperIsNotRefuted) {
  team.receive(1, {.branches_received = 1, .wants_work = true});
  team.receive(2, {.branches_received = 1, .wants_work = true, .out_of_memory = true});
  EXPECT_FALSE(is_refuted());
  team.receive(1, {.branches_received = 2, .wants_work = true});
  EXPECT_TRUE(is_refuted());
}

TEST(Team, KeepsWithinTheMemoryLimit) {
  const SearchOptions page{.memory_limit_bytes = std::uint64_t{512} << 20};
  EXPECT_EQ(options_of_members(Nursery(30, 30), page, 4).size(), 4U);
  EXPECT_EQ(options_of_members(Nursery(1000, 1000), page, 4).size(), 1U);
  for (const int side : {8, 300, 700, 2000}) {
    std::uint64_t bytes = 0;
    for (const SearchOptions& own : options_of_members(Nursery(side, side), page, 64))
      bytes += own.memory_limit_bytes;
    EXPECT_LE(bytes, page.memory_limit_bytes);
  }
}

}  // namespace
}  // namespace sightline::lizards::team
