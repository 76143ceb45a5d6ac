#pragma once

// Work stealing among the page's workers, which share no memory and so must pass branches in
// messages. The leader runs the `Maximiser`, and alone lowers the bound. A member that has run out
// of work gets a branch from one that has some, and a question is refuted once every branch stolen
// from it is. `Team` keeps those accounts and the best placement. Carrying the messages is the
// caller's job, and those to or from one member must keep their order.

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards::team {

/// A branch of the leader's branch and bound, which asks whether `lizards` lizards fit on `cells`.
/// It holds no dual weights or cuts, so the member that receives it finds its own.
struct StolenBranch {
  /// Which of the leader's searches it came from: see `UpperBoundSearch::question`.
  std::uint64_t question = 0;
  std::uint32_t lizards = 0;
  std::vector<Square> cells{};
};

/// Asks a member to give up a branch, as soon as it has one that is worth sending.
struct StealRequest {};

/// Tells a helper to drop its branch, since the leader has left the search that the branch came
/// from.
struct Abandon {};

/// Tells the leader that `count` of the branches stolen from it have no placement.
struct BranchesRefuted {
  std::uint64_t question = 0;
  std::uint32_t count = 0;
};

/// Gives the leader a placement that another member found.
struct Incumbent {
  Nursery board;
};

/// A message from the team to a member. A `StolenBranch` is for it to search.
using Command = std::variant<StealRequest, Abandon, BranchesRefuted, Incumbent, StolenBranch>;

/// A message from a member to the team.
struct Report {
  /// The member's best placement. The board is left out unless it has improved since the last
  /// report, and only the leader gives an upper bound.
  Maximum best{};
  std::uint64_t question = 0;  ///< From the leader only: its current `UpperBoundSearch::question`.
  /// The branch that the member gives up in answer to a `StealRequest`.
  std::optional<StolenBranch> given_up{};
  /// How many branches the member has received in all. If the team has sent more, one is still on
  /// its way, and `wants_work` is out of date.
  std::uint32_t branches_received = 0;
  bool wants_work = false;
  /// The placement that the member found in its latest branch. Empty if it found none.
  Nursery found{};
  /// True if the member's latest branch needed too much memory, and so is not settled. The member
  /// should be sent no more branches.
  bool out_of_memory = false;
};

class Team {
 public:
  static constexpr std::size_t kLeader = 0;
  using Send = std::function<void(std::size_t member, const Command&)>;

  /// A member is sent no command before its first report.
  Team(std::size_t members, std::uint32_t upper_bound, Send send);

  void receive(std::size_t member, Report report);
  /// Call if a helper has died. Its branch goes to another member.
  void lose(std::size_t helper);

  const Maximum& best() const { return best_; }

 private:
  /// What the team knows of one member.
  struct Account {
    /// The branch that this member is searching, if it is a helper and has one.
    std::optional<StolenBranch> branch;
    std::uint32_t branches_sent = 0;
    std::uint64_t nodes = 0;
    bool wants_work = false;
    bool asked = false;    ///< The member has been sent a `StealRequest`, and has not yet answered.
    bool retired = false;  ///< The member has died or run out of memory, and gets no more branches.
  };

  void start_question(std::uint64_t question);
  void retire(Account& helper);
  void share_out();

  Send send_;
  std::vector<Account> accounts_;
  std::vector<StolenBranch> spare_;  ///< Branches that no member has yet.
  std::uint64_t question_ = 0;
  std::uint32_t steals_ = 0;  ///< Branches taken from the leader, and not yet reported as refuted.
  /// A stolen branch had a placement, so the leader must not be told that its branches are refuted.
  bool answered_ = false;
  Maximum best_;
};

}  // namespace sightline::lizards::team
