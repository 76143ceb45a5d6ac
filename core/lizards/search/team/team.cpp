#include "core/lizards/search/team/team.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards::team {

Team::Team(std::size_t members, std::uint32_t upper_bound, Send send)
    : send_(std::move(send)), accounts_(members) {
  best_.upper_bound = upper_bound;
}

void Team::hear(std::size_t member, Report report) {
  Account& account = accounts_[member];
  best_.nodes += report.best.nodes - std::exchange(account.nodes, report.best.nodes);
  if (report.best.lizards > best_.lizards) {
    best_.lizards = report.best.lizards;
    best_.board = std::move(report.best.board);
    if (member != kLeader) send_(kLeader, Offer{best_.board});
  }
  if (member == kLeader) {
    best_.upper_bound = report.best.upper_bound;
    if (report.question != question_) start_question(report.question);
  }
  if (report.shared) {
    account.asked = false;
    if (report.shared->question == question_) {
      spare_.push_back(std::move(*report.shared));
      if (member == kLeader) ++unpaid_;
    }
  }
  if (!report.found.cells().empty()) {
    answered_ = answered_ || account.loan;
    send_(kLeader, Offer{std::move(report.found)});
  }
  if (report.out_of_memory) retire(account);
  account.wants_work = report.wants_work && report.loans_taken == account.loans_sent;
  if (account.wants_work) account.loan.reset();
  deal();
}

void Team::lose(std::size_t helper) {
  retire(accounts_[helper]);
  deal();
}

void Team::start_question(std::uint64_t question) {
  question_ = question;
  spare_.clear();
  unpaid_ = 0;
  answered_ = false;
  for (std::size_t member = 0; member < accounts_.size(); ++member) {
    if (std::exchange(accounts_[member].loan, std::nullopt)) send_(member, Abandon{});
  }
}

/// What it has shared of its branch will be searched twice, which does no harm.
void Team::retire(Account& helper) {
  helper.retired = true;
  if (auto loan = std::exchange(helper.loan, std::nullopt)) spare_.push_back(std::move(*loan));
}

void Team::deal() {
  if (answered_) return;
  bool short_of_work = false;
  for (std::size_t member = 0; member < accounts_.size(); ++member) {
    Account& account = accounts_[member];
    if (!account.wants_work || account.retired) continue;
    short_of_work = spare_.empty();
    if (short_of_work) break;
    account.wants_work = false;
    ++account.loans_sent;
    send_(member, spare_.back());
    if (member != kLeader) account.loan = std::move(spare_.back());
    spare_.pop_back();
  }
  const auto has_loan = [](const Account& account) { return account.loan.has_value(); };
  if (unpaid_ > 0 && spare_.empty() && std::ranges::none_of(accounts_, has_loan)) {
    send_(kLeader, Repay{question_, std::exchange(unpaid_, 0)});
  }
  for (std::size_t member = 0; short_of_work && member < accounts_.size(); ++member) {
    Account& account = accounts_[member];
    if ((member == kLeader || account.loan) && !std::exchange(account.asked, true))
      send_(member, Share{});
  }
}

}  // namespace sightline::lizards::team
