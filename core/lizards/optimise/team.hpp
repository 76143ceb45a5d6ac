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

/// A branch of one of the leader's questions: do `lizards` lizards fit on `cells`? It holds no
/// weights or cuts, so the member that receives it finds its own.
struct StolenBranch {
  std::uint64_t question = 0;  ///< See `UpperBoundSearch::question`.
  std::uint32_t lizards = 0;
  std::vector<Square> cells{};
};

/// Asks a member to give up a branch, as soon as it has one that is worth sending.
struct StealRequest {};

/// Tells a helper that the leader has gone on to another question, so its branch no longer matters.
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
  /// Its best placement. The board is left out unless it has improved since the last report, and
  /// only the leader gives an upper bound.
  Maximum best{};
  std::uint64_t question = 0;              ///< From the leader: the question that it is on.
  std::optional<StolenBranch> given_up{};  ///< Its answer to a `StealRequest`.
  /// How many branches it has been sent in all. If the team has sent more, one is still on its way,
  /// and `wants_work` is out of date.
  std::uint32_t branches_received = 0;
  bool wants_work = false;
  Nursery found{};  ///< The placement that its last branch asked for, if that had one.
  /// Its last branch needed too much memory, and is not settled. It should be sent no other.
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
    std::optional<StolenBranch> branch;  ///< What a helper is searching, of the current question.
    std::uint32_t branches_sent = 0;
    std::uint64_t nodes = 0;
    bool wants_work = false;
    bool asked = false;    ///< It has been sent a `StealRequest`, and has not yet answered.
    bool retired = false;  ///< It has died or run out of memory, and gets no more branches.
  };

  void start_question(std::uint64_t question);
  void retire(Account& helper);
  void share_out();

  Send send_;
  std::vector<Account> accounts_;
  std::vector<StolenBranch> spare_;  ///< Branches that no member has yet.
  std::uint64_t question_ = 0;
  std::uint32_t steals_ = 0;  ///< Branches taken from the leader, and not yet reported as refuted.
  bool answered_ = false;     ///< A branch has a placement, so the question is not to be refuted.
  Maximum best_;
};

}  // namespace sightline::lizards::team
