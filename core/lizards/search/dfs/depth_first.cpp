#include "core/lizards/search/dfs/depth_first.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace sightline::lizards {
namespace {

constexpr std::uint64_t kCountingDeadEnds = 100;
constexpr std::uint64_t kWeighingDeadEnds = 80;
/// Small nurseries are done before weighing would have paid for itself.
constexpr std::int64_t kWorkBeforeWeighing = 100'000;

/// Luby's sequence 1 1 2 1 1 2 4 ..., which is within a log factor of the best fixed limit.
std::uint64_t luby(std::uint64_t attempt) {
  while (!std::has_single_bit(attempt + 1)) attempt -= std::bit_floor(attempt) - 1;
  return (attempt + 1) / 2;
}

}  // namespace

DepthFirst::DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      dive_(CountingDive(segments_, wanted, random_.next32())),
      dead_ends_left_(kCountingDeadEnds + wanted) {}

Status DepthFirst::status() const {
  const Status status = std::visit([](const auto& dive) { return dive.status(); }, dive_);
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
  std::optional<Event> event = std::visit([&](auto& dive) { return dive.step(budget); }, dive_);
  Record& record = std::holds_alternative<CountingDive>(dive_) ? counting_ : weighing_;
  record.work += budget.used() - before;
  if (!event) return event;
  if (std::holds_alternative<DeadEnd>(*event)) --dead_ends_left_;
  if (const auto* placed = std::get_if<Placed>(&*event)) {
    ++statistics_.nodes;
    statistics_.most_lizards = std::max(statistics_.most_lizards, placed->depth);
    statistics_.peak_bytes = std::max(
        statistics_.peak_bytes, std::visit([](const auto& dive) { return dive.bytes(); }, dive_));
  }
  return event;
}

Event DepthFirst::restart(Budget& budget) {
  const bool weigh = segments_->cells() <= kMostCellsToLookAhead &&
                     counting_.work > kWorkBeforeWeighing + (weighing_.work / 4);
  if (weigh) {
    if (!root_) root_ = Lookahead::root(*segments_, budget);
    dive_.emplace<WeighingDive>(*root_, wanted_, random_.next32());
    dead_ends_left_ = kWeighingDeadEnds * luby(++weighing_.attempts);
  } else {
    budget.spend(segments_->size());
    dive_.emplace<CountingDive>(segments_, wanted_, random_.next32());
    dead_ends_left_ = (kCountingDeadEnds + wanted_) * luby(++counting_.attempts);
  }
  return Restarted{static_cast<std::uint32_t>(counting_.attempts + weighing_.attempts)};
}

std::vector<Square> DepthFirst::lizards() const {
  return std::visit([](const auto& dive) { return dive.lizards(); }, dive_);
}

}  // namespace sightline::lizards
