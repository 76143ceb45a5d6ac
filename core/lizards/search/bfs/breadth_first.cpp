#include "core/lizards/search/bfs/breadth_first.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

constexpr std::uint64_t kWidening = 2;
/// A weighing pass costs about as much as this much work of counting passes, for each cell and
/// lizard; it is not begun before they have had a fraction of that.
constexpr std::int64_t kWorkBeforeWeighing = 2'000;

}  // namespace

std::uint64_t BreadthFirst::first_width(int side) {
  const std::uint64_t n = std::max(side, 1);
  return std::clamp<std::uint64_t>(1'000'000'000 / (n * n * n), 4, 1'000);
}

BreadthFirst::BreadthFirst(SharedSegments segments, std::uint32_t wanted,
                           const SearchOptions& options)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      counting_{first_width(segments_->side())},
      weighing_{counting_.width} {
  Budget unmetered(0);
  if (wanted == 0) {
    status_ = Status::Solved;
  } else if (!start_pass(unmetered)) {
    status_ = Status::Unknown;
  }
}

Status BreadthFirst::advance(Budget& budget, Observer* observer) {
  while (status_ == Status::Running && !budget.spent()) {
    const std::int64_t before = budget.used();
    std::optional<Event> event;
    if (tree_.size_of(tree_.depth()) == 0) {
      event = widen(budget);
    } else if (auto* pocket = std::get_if<PocketLevels>(&levels_)) {
      event = step(*pocket, budget);
    } else if (auto* counting = std::get_if<CountingLevels>(&levels_)) {
      event = step(*counting, budget);
      counting_.work += budget.used() - before;
    } else {
      event = step(std::get<WeighingLevels>(levels_), budget);
      weighing_.work += budget.used() - before;
    }
    if (event && observer != nullptr) observer->on(*event);
  }
  return status_;
}

template <typename Levels>
std::optional<Event> BreadthFirst::step(Levels& levels, Budget& budget) {
  budget.spend(8);
  const std::uint32_t level = tree_.depth();
  const std::uint32_t needed = wanted_ - level;
  // Any state of the last level is an answer, so there is no call for a second.
  const bool has_answer = needed == 1 && (levels.has_children() || built_ > 0);
  if (expanded_ < tree_.size_of(level) && !has_answer) {
    shown_ = {level, expanded_};
    const std::uint64_t children = levels.expand(expanded_, needed, budget);
    statistics_.nodes += children;
    return Expanded{level, expanded_++, children};
  }
  if (levels.has_children() && built_ < (has_answer ? 1 : width_)) {
    if (const std::optional<Birth> birth = levels.build_next(needed - 1, budget)) {
      tree_.add(*birth);
      ++built_;
    }
    return std::nullopt;
  }
  statistics_.peak_bytes = std::max(statistics_.peak_bytes, levels.bytes() + tree_.bytes());
  const std::uint64_t dropped = levels.end_level();
  return end_level(has_answer ? 0 : dropped);
}

Event BreadthFirst::end_level(std::uint64_t dropped) {
  tree_.end_level();
  statistics_.dropped += dropped;
  const std::uint64_t size = std::exchange(built_, 0);
  expanded_ = 0;
  if (size > 0) statistics_.most_lizards = std::max(statistics_.most_lizards, tree_.depth());
  if (size == 0 && statistics_.dropped == 0) status_ = Status::Impossible;
  if (size > 0 && tree_.depth() == wanted_) {
    shown_ = {wanted_, 0};
    status_ = Status::Solved;
  }
  return LevelBuilt{tree_.depth(), size, dropped, width_};
}

std::optional<Event> BreadthFirst::widen(Budget& budget) {
  if (start_pass(budget)) return Widened{width_};
  status_ = Status::Unknown;
  return std::nullopt;
}

/// Starts the kind of pass that has had less of the work, if it fits in memory; or else the other.
bool BreadthFirst::start_pass(Budget& budget) {
  const auto fits = [&](std::uint64_t level_bytes, std::uint64_t width) {
    const std::uint64_t depth = std::min<std::uint64_t>(wanted_, segments_->first(kRow + 1));
    return level_bytes + (width * depth * sizeof(Birth)) <= memory_limit_bytes_;
  };
  const bool can_count =
      fits(CountingLevels::bytes_for(*segments_, counting_.width), counting_.width);
  const bool can_weigh =
      segments_->cells() <= kMostCellsToLookAhead &&
      fits(WeighingLevels::bytes_for(*segments_, weighing_.width), weighing_.width);
  if (!can_count && !can_weigh) return false;

  const std::int64_t head_start = kWorkBeforeWeighing * segments_->cells() * wanted_;
  const bool weigh =
      can_weigh && (!can_count || counting_.work > head_start + (weighing_.work / 8));
  Plan& plan = weigh ? weighing_ : counting_;
  width_ = std::exchange(plan.width, plan.width * kWidening);
  tree_ = {};
  shown_ = {};
  statistics_.dropped = 0;
  if (weigh) {
    levels_.emplace<WeighingLevels>(Lookahead::root(*segments_, budget), width_, random_.next32());
  } else if (segments_->cells() <= PocketLevels::kMostCells && width_ == PocketLevels::kWidth) {
    levels_.emplace<PocketLevels>(*segments_);
  } else {
    levels_.emplace<CountingLevels>(segments_, width_, random_.next32());
  }
  return true;
}

std::vector<Square> BreadthFirst::lizards() const {
  return tree_.lizards_of(shown_.level, shown_.index);
}

Statistics BreadthFirst::statistics() const {
  Statistics statistics = statistics_;
  statistics.levels = tree_.sizes();
  return statistics;
}

}  // namespace sightline::lizards
