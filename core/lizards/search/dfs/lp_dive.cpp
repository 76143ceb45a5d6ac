#include "core/lizards/search/dfs/lp_dive.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// A random amount up to this, in parts of `kUnit`, is added to each child's bound, so that
/// restarts take different paths.
constexpr std::uint32_t kLpNoise = kUnit / 10;
/// The work charged for a step, in the units of `Budget`.
constexpr std::int64_t kLpStepWork = 20;

}  // namespace

LpDive::LpDive(Subproblem root, std::uint32_t wanted, std::uint32_t salt, Focus focus)
    : wanted_(wanted), random_(salt), rest_(std::move(root)), lookahead_(focus) {}

std::optional<Event> LpDive::step(Budget& budget) {
  budget.spend(kLpStepWork);
  const bool again = stack_.size() > depth();
  if (!again) {
    const std::uint32_t room = look_ahead(budget);
    assert(!stack_.back().empty() || room < wanted_ - depth());
    if (stack_.back().empty())
      return DeadEnd{depth(), room, wanted_ - depth(), DeadEnd::Limit::Relaxation};
  }
  std::vector<Prospect>& untried = stack_.back();
  if (untried.empty()) {
    stack_.pop_back();
    if (stack_.empty()) {
      assert(lizards_.empty() && bytes_ == 0);  // Every child has been tried.
      status_ = Status::Impossible;
      return std::nullopt;
    }
    const Square lifted = lizards_.back();
    lizards_.pop_back();
    return Lifted{lifted, depth()};
  }
  const auto choices = static_cast<std::uint32_t>(untried.size());
  lizards_.push_back(untried.back().cell);
  rest_ = std::move(untried.back().rest);
  untried.pop_back();
  bytes_ -= rest_.bytes();
  if (depth() == wanted_) status_ = Status::Solved;
  return Placed{lizards_.back(), depth(), choices, Placed::Order::HighestBound, kRow, again};
}

std::uint32_t LpDive::look_ahead(Budget& budget) {
  auto [prospects, room] =
      lookahead_.prospects(rest_, static_cast<int>(wanted_ - depth()), 0, random_.next32(), budget);
  for (Prospect& prospect : prospects) {
    prospect.bound += random_.below(kLpNoise);
    bytes_ += prospect.rest.bytes();
  }
  std::ranges::sort(prospects, {}, [](const Prospect& prospect) {
    return std::pair(prospect.bound, prospect.cell);
  });
  stack_.push_back(std::move(prospects));
  return room;
}

}  // namespace sightline::lizards
