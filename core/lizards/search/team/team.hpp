#pragma once

// "How many fit?" on several cores that share no memory, by work stealing through messages. The
// leader asks the questions and alone lowers the bound. Whoever runs out of work gets a branch from
// a member that has some, and a question is refuted once every branch lent from it is. This class
// keeps those accounts and the best placement. Carrying the messages is the caller's job.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/lizards/search/team/messages.hpp"

namespace sightline::lizards::team {

class Team {
 public:
  static constexpr std::size_t kLeader = 0;
  using Send = std::function<void(std::size_t member, const Order&)>;

  /// A member gets no order before it has reported.
  Team(std::size_t members, std::uint32_t upper_bound, Send send);

  void hear(std::size_t member, Report report);
  /// A helper has died. Its branch goes to another.
  void lose(std::size_t helper);

  const Maximum& best() const { return best_; }

 private:
  struct Account {
    std::optional<Loan> loan;  ///< What a helper is searching, of the current question.
    std::uint32_t loans_sent = 0;
    std::uint64_t nodes = 0;
    bool wants_work = false;
    bool asked = false;
    bool retired = false;
  };

  void start_question(std::uint64_t question);
  void retire(Account& helper);
  void deal();

  Send send_;
  std::vector<Account> accounts_;
  std::vector<Loan> spare_;  ///< Branches that nobody has yet.
  std::uint64_t question_ = 0;
  std::uint32_t unpaid_ = 0;  ///< The leader's loans.
  bool answered_ = false;     ///< A branch has a placement, so the question is not to be refuted.
  Maximum best_;
};

}  // namespace sightline::lizards::team
