#include "core/lizards/search/dfs/weighing_dive.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

/// Enough doubt about the bounds that each attempt takes its own path.
constexpr std::uint32_t kNoise = kUnit / 10;

}  // namespace

WeighingDive::WeighingDive(Subproblem root, std::uint32_t wanted, std::uint32_t salt)
    : wanted_(wanted), random_(salt), rest_(std::move(root)) {}

std::optional<Event> WeighingDive::step(Budget& budget) {
  budget.spend(20);
  if (stack_.size() == depth()) {
    const std::uint32_t room = look_ahead(budget);
    if (stack_.back().empty()) return DeadEnd{depth(), room, wanted_ - depth()};
  }
  std::vector<Prospect>& untried = stack_.back();
  if (untried.empty()) {
    stack_.pop_back();
    if (stack_.empty()) {
      status_ = Status::Impossible;
      return std::nullopt;
    }
    const Square lifted = lizards_.back();
    lizards_.pop_back();
    return Lifted{lifted, depth()};
  }
  const auto choices = static_cast<std::uint32_t>(untried.size());
  lizards_.push_back(untried.back().square);
  rest_ = std::move(untried.back().rest);
  untried.pop_back();
  bytes_ -= rest_.bytes();
  if (depth() == wanted_) status_ = Status::Solved;
  return Placed{lizards_.back(), depth(), choices};
}

std::uint32_t WeighingDive::look_ahead(Budget& budget) {
  auto [prospects, room] =
      lookahead_.prospects(rest_, static_cast<int>(wanted_ - depth()), 0, random_.next32(), budget);
  for (Prospect& prospect : prospects) {
    prospect.bound += random_.below(kNoise);
    bytes_ += prospect.rest.bytes();
  }
  std::ranges::sort(prospects, {}, [](const Prospect& prospect) {
    return std::pair(prospect.bound, prospect.square);
  });
  stack_.push_back(std::move(prospects));
  return room;
}

}  // namespace sightline::lizards
