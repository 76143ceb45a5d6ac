#include "core/lizards/search/bfs/breadth_first.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// The first beam width is this divided by n cubed, so that a pass costs about the same at any
/// size.
constexpr std::uint64_t kFirstWidthTimesCube = 1'000'000'000;
/// The first beam holds at least this many states, however large the nursery.
constexpr std::uint64_t kLeastFirstWidth = 4;
/// The first beam holds at most this many states, however small the nursery.
constexpr std::uint64_t kMostFirstWidth = 1'000;
/// Each pass of one kind of beam is this many times as wide as its last.
constexpr std::uint64_t kWidening = 2;
/// The first `LpBeam` starts once `CellCountBeam` has used this many units of `Budget` for each
/// free cell and each lizard.
constexpr std::int64_t kWorkBeforeLpBeam = 2'000;
/// Once `LpBeam` has started, it gets this many times the work of `CellCountBeam`.
constexpr std::int64_t kLpBeamWorkRatio = 8;
/// The work charged for any step, in the units of `Budget`.
constexpr std::int64_t kBeamStepWork = 8;

}  // namespace

std::uint64_t BreadthFirst::first_width(int side) {
  const std::uint64_t n = std::max(side, 1);
  return std::clamp<std::uint64_t>(kFirstWidthTimesCube / (n * n * n), kLeastFirstWidth,
                                   kMostFirstWidth);
}

BreadthFirst::BreadthFirst(SharedSegments segments, std::uint32_t wanted,
                           const SearchOptions& options, std::uint64_t width)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      cell_count_plan_{width},
      lp_plan_{width} {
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
    } else if (auto* by_cells = std::get_if<CellCountBeam>(&beam_)) {
      event = step(*by_cells, budget, observer);
      cell_count_plan_.work += budget.used() - before;
    } else {
      event = step(std::get<LpBeam>(beam_), budget, observer);
      lp_plan_.work += budget.used() - before;
    }
    if (event && observer != nullptr) observer->on(*event);
  }
  return status_;
}

template <typename Beam>
std::optional<Event> BreadthFirst::step(Beam& beam, Budget& budget, Observer* observer) {
  budget.spend(kBeamStepWork);
  const std::uint32_t level = tree_.depth();
  const std::uint32_t needed = wanted_ - level;
  // If only one more lizard is needed, any child is an answer, so one child is enough.
  const bool has_answer = needed == 1 && (beam.has_children() || built_ > 0);
  if (expanded_ < tree_.size_of(level) && !has_answer) {
    shown_ = {level, expanded_};
    const std::uint64_t children = beam.expand(expanded_, needed, budget);
    statistics_.nodes += children;
    return Expanded{level, expanded_++, children};
  }
  if (beam.has_children() && built_ < (has_answer ? 1 : width_)) {
    if (const std::optional<TreeNode> node = beam.build_next(needed - 1, budget)) {
      tree_.add(*node);
      ++built_;
      if (observer != nullptr) observer->on_queued({node->parent, node->cell()});
    } else {
      ++ruled_out_;
    }
    return std::nullopt;
  }
  statistics_.peak_bytes = std::max(statistics_.peak_bytes, beam.bytes() + tree_.bytes());
  // Every state of the level was expanded, and any child left out is counted in `dropped`. The
  // verdict Impossible rests on this.
  assert(has_answer || expanded_ == tree_.size_of(level));
  [[maybe_unused]] const bool cut_short = beam.has_children();
  const std::uint64_t dropped = beam.end_level();
  assert(has_answer || !cut_short || dropped > 0);
  assert(has_answer || dropped == 0 || built_ == width_);
  return end_level(has_answer ? 0 : dropped, has_answer);
}

Event BreadthFirst::end_level(std::uint64_t dropped, bool has_answer) {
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
  return LevelBuilt{tree_.depth(), size, dropped, width_, std::exchange(ruled_out_, 0), has_answer};
}

std::optional<Event> BreadthFirst::widen(Budget& budget) {
  if (start_pass(budget)) return Widened{width_};
  status_ = Status::Unknown;
  return std::nullopt;
}

/// Starts the kind of beam that is behind in its share of the work, or else the one that fits in
/// memory. False if neither does.
bool BreadthFirst::start_pass(Budget& budget) {
  const auto fits = [&](std::uint64_t level_bytes, std::uint64_t width) {
    const std::uint64_t depth = std::min<std::uint64_t>(wanted_, segments_->first(kRow + 1));
    return level_bytes + (width * depth * sizeof(TreeNode)) <= memory_limit_bytes_;
  };
  const bool cell_count_fits =
      fits(CellCountBeam::bytes_for(*segments_, cell_count_plan_.width), cell_count_plan_.width);
  const bool lp_fits = segments_->cells() <= kMostCellsToLookAhead &&
                       fits(LpBeam::bytes_for(*segments_, lp_plan_.width), lp_plan_.width);
  if (!cell_count_fits && !lp_fits) return false;

  const std::int64_t head_start = kWorkBeforeLpBeam * segments_->cells() * wanted_;
  const bool use_lp =
      lp_fits &&
      (!cell_count_fits || cell_count_plan_.work > head_start + (lp_plan_.work / kLpBeamWorkRatio));
  Plan& plan = use_lp ? lp_plan_ : cell_count_plan_;
  width_ = std::exchange(plan.width, plan.width * kWidening);
  tree_ = {};
  shown_ = {};
  statistics_.dropped = 0;
  if (use_lp) {
    beam_.emplace<LpBeam>(Lookahead::root(*segments_, budget), width_, random_.next32());
  } else {
    beam_.emplace<CellCountBeam>(segments_, width_, random_.next32());
  }
  return true;
}

std::vector<Square> BreadthFirst::lizards() const {
  return tree_.lizards_of(shown_.level, shown_.index);
}

Statistics BreadthFirst::statistics() const {
  Statistics statistics = statistics_;
  statistics.levels = tree_.sizes();
  statistics.unfinished_level = tree_.unfinished();
  statistics.queued = tree_.waiting(expanded_);
  return statistics;
}

}  // namespace sightline::lizards
