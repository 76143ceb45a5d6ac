#include "core/lizards/optimise/team.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards::team {

Team::Team(std::size_t members, std::uint32_t upper_bound, Send send)
    : send_(std::move(send)), accounts_(members) {
  best_.upper_bound = upper_bound;
}

void Team::receive(std::size_t member, Report report) {
  Account& account = accounts_[member];
  best_.nodes += report.best.nodes - std::exchange(account.nodes, report.best.nodes);
  if (report.best.lizards > best_.lizards) {
    best_.lizards = report.best.lizards;
    best_.board = std::move(report.best.board);
    if (member != kLeader) send_(kLeader, Incumbent{best_.board});
  }
  if (member == kLeader) {
    best_.upper_bound = report.best.upper_bound;
    if (report.question != question_) start_question(report.question);
  }
  if (report.given_up) {
    account.asked = false;
    if (report.given_up->question == question_) {
      spare_.push_back(std::move(*report.given_up));
      if (member == kLeader) ++steals_;
    }
  }
  if (!report.found.cells().empty()) {
    answered_ = answered_ || account.branch;
    send_(kLeader, Incumbent{std::move(report.found)});
  }
  if (report.out_of_memory) retire(account);
  account.wants_work = report.wants_work && report.branches_received == account.branches_sent;
  if (account.wants_work) account.branch.reset();
  share_out();
}

void Team::lose(std::size_t helper) {
  retire(accounts_[helper]);
  share_out();
}

void Team::start_question(std::uint64_t question) {
  question_ = question;
  spare_.clear();
  steals_ = 0;
  answered_ = false;
  for (std::size_t member = 0; member < accounts_.size(); ++member) {
    if (std::exchange(accounts_[member].branch, std::nullopt)) send_(member, Abandon{});
  }
}

/// Gives `helper` no more work, and frees its branch for another member. Any piece that was stolen
/// from that branch is then searched twice, which does no harm.
void Team::retire(Account& helper) {
  helper.retired = true;
  if (auto branch = std::exchange(helper.branch, std::nullopt))
    spare_.push_back(std::move(*branch));
}

void Team::share_out() {
  if (answered_) return;
  bool short_of_work = false;
  for (std::size_t member = 0; member < accounts_.size(); ++member) {
    Account& account = accounts_[member];
    if (!account.wants_work || account.retired) continue;
    short_of_work = spare_.empty();
    if (short_of_work) break;
    account.wants_work = false;
    ++account.branches_sent;
    send_(member, spare_.back());
    if (member != kLeader) account.branch = std::move(spare_.back());
    spare_.pop_back();
  }
  const auto has_branch = [](const Account& account) { return account.branch.has_value(); };
  if (steals_ > 0 && spare_.empty() && std::ranges::none_of(accounts_, has_branch)) {
    send_(kLeader, BranchesRefuted{question_, std::exchange(steals_, 0)});
  }
  for (std::size_t member = 0; short_of_work && member < accounts_.size(); ++member) {
    Account& account = accounts_[member];
    if ((member == kLeader || account.branch) && !std::exchange(account.asked, true))
      send_(member, StealRequest{});
  }
}

}  // namespace sightline::lizards::team
