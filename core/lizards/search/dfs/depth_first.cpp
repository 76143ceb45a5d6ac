#include "core/lizards/search/dfs/depth_first.hpp"

#include <algorithm>
#include <utility>

#include "core/base/arithmetic.hpp"

namespace sightline::lizards {
namespace {

/// `ForwardChecking` restarts after this many dead ends, plus one for each lizard, times the next
/// number of Luby's sequence.
constexpr std::uint64_t kForwardCheckingDeadEnds = 100;
/// `LpDive` restarts after this many dead ends, times the next number of Luby's sequence.
constexpr std::uint64_t kLpDeadEnds = 80;
/// The first `LpDive` starts once `ForwardChecking` has used this many units of `Budget`, which is
/// enough to finish a small nursery.
constexpr std::int64_t kWorkBeforeLpDive = 100'000;
/// Once `LpDive` has started, it gets this many times the work of `ForwardChecking`.
constexpr std::int64_t kLpDiveWorkRatio = 4;

}  // namespace

DepthFirst::DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      attempt_(ForwardChecking(segments_, wanted, random_.next32())),
      dead_ends_left_(kForwardCheckingDeadEnds + wanted) {}

Status DepthFirst::status() const {
  const Status status = std::visit([](const auto& attempt) { return attempt.status(); }, attempt_);
  const bool too_large = statistics_.peak_bytes > memory_limit_bytes_;
  return status == Status::Running && too_large ? Status::Unknown : status;
}

Status DepthFirst::advance(Budget& budget, Observer* observer) {
  while (status() == Status::Running && !budget.spent()) {
    const std::optional<Event> event = dead_ends_left_ == 0 ? restart(budget) : step(budget);
    if (event && observer != nullptr) observer->on(*event);
  }
  return status();
}

std::optional<Event> DepthFirst::step(Budget& budget) {
  const std::int64_t before = budget.used();
  std::optional<Event> event =
      std::visit([&](auto& attempt) { return attempt.step(budget); }, attempt_);
  Effort& effort = std::holds_alternative<ForwardChecking>(attempt_) ? forward_checking_ : lp_;
  effort.work += budget.used() - before;
  if (!event) return event;
  if (std::holds_alternative<DeadEnd>(*event)) --dead_ends_left_;
  if (const auto* placed = std::get_if<Placed>(&*event)) {
    ++statistics_.nodes;
    statistics_.most_lizards = std::max(statistics_.most_lizards, placed->depth);
    statistics_.peak_bytes =
        std::max(statistics_.peak_bytes,
                 std::visit([](const auto& attempt) { return attempt.bytes(); }, attempt_));
  }
  return event;
}

Event DepthFirst::restart(Budget& budget) {
  const bool use_lp = segments_->cells() <= kMostCellsToLookAhead &&
                      forward_checking_.work > kWorkBeforeLpDive + (lp_.work / kLpDiveWorkRatio);
  if (use_lp) {
    if (!root_) root_ = Lookahead::root(*segments_, budget);
    const Focus focus = lp_.attempts % 2 == 0 ? Focus::LargestShare : Focus::FewestChoices;
    attempt_.emplace<LpDive>(*root_, wanted_, random_.next32(), focus);
    dead_ends_left_ = kLpDeadEnds * luby(1 + (lp_.attempts++ / 2));
  } else {
    budget.spend(segments_->size());
    attempt_.emplace<ForwardChecking>(segments_, wanted_, random_.next32());
    dead_ends_left_ = (kForwardCheckingDeadEnds + wanted_) * luby(++forward_checking_.attempts);
  }
  return Restarted{static_cast<std::uint32_t>(forward_checking_.attempts + lp_.attempts)};
}

std::vector<Square> DepthFirst::lizards() const {
  return std::visit([](const auto& attempt) { return attempt.lizards(); }, attempt_);
}

}  // namespace sightline::lizards
