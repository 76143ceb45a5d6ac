#include "core/lizards/search/bfs/breadth_first.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// The first beam holds this many states on a nursery up to `kLargestSideOfWideBeam`.
constexpr std::uint64_t kMostFirstWidth = 1'000;
constexpr std::uint64_t kLargestSideOfWideBeam = 20;
/// The first beam holds at least this many states, however large the nursery. The first that is
/// ranked by beliefs holds no more.
constexpr std::uint64_t kLeastFirstWidth = 4;
/// Beliefs rank the states of a nursery with up to this many free cells. Each state has a copy of
/// them, so a pass takes time as the square of the cells.
constexpr std::uint32_t kMostCellsForBelievingBeam = 50'000;
/// The first `LpBeam` starts once the plain beam has used this many units of `Budget` for each free
/// cell, each lizard and each state of the first width.
constexpr std::int64_t kWorkBeforeLpBeam = 2;

// The shares of the work that the kinds of beam get.
constexpr std::int64_t kShareOfPlainBeam = 1;
constexpr std::int64_t kShareOfBelievingBeam = 8;
constexpr std::int64_t kShareOfLpBeam = 8;

/// The work charged for any step, in the units of `Budget`.
constexpr std::int64_t kBeamStepWork = 8;

}  // namespace

std::uint64_t BreadthFirst::first_width(int side) {
  // A pass takes about n^4 for each state of its width, so this keeps the first pass short.
  const std::uint64_t n = std::max(side, 1);
  const std::uint64_t area = kLargestSideOfWideBeam * kLargestSideOfWideBeam;
  return std::clamp(kMostFirstWidth * area * area / (n * n * n * n), kLeastFirstWidth,
                    kMostFirstWidth);
}

BreadthFirst::BreadthFirst(SharedSegments segments, std::uint32_t wanted,
                           const SearchOptions& options, std::uint64_t width)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      first_width_(width) {
  methods_[Plain] = {kShareOfPlainBeam};
  // A small nursery is promised a wide beam, which beliefs are too slow for.
  if (width < kMostFirstWidth && segments_->cells() <= kMostCellsForBelievingBeam) {
    methods_[Believing] = {kShareOfBelievingBeam};
  }
  if (segments_->cells() <= kMostCellsToLookAhead) {
    const auto head_start =
        static_cast<std::int64_t>(kWorkBeforeLpBeam * width * segments_->cells() * wanted);
    methods_[Bounding] = {kShareOfLpBeam, head_start * kShareOfLpBeam / kShareOfPlainBeam};
  }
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
    } else if (auto* counting = std::get_if<CountingBeam>(&beam_)) {
      event = step(*counting, budget, observer);
    } else {
      event = step(std::get<LpBeam>(beam_), budget, observer);
    }
    methods_[kind_].work += budget.used() - before;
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

/// Each pass of one kind of beam is twice as wide as its last.
std::uint64_t BreadthFirst::next_width_of(Kind kind) const {
  const std::uint64_t first =
      kind == Believing ? std::min(first_width_, kLeastFirstWidth) : first_width_;
  return first << methods_[kind].turns;
}

bool BreadthFirst::fits_in_memory(Kind kind) const {
  const std::uint64_t width = next_width_of(kind);
  const std::uint64_t depth = std::min<std::uint64_t>(wanted_, segments_->first(kRow + 1));
  const std::uint64_t level_bytes =
      kind == Bounding ? LpBeam::bytes_for(*segments_, width)
                       : CountingBeam::bytes_for(*segments_, width, ranking_of(kind));
  return level_bytes + (width * depth * sizeof(TreeNode)) <= memory_limit_bytes_;
}

/// Starts the kind of beam that is furthest behind in its share of the work, of those that still
/// fit in memory. False if none does.
bool BreadthFirst::start_pass(Budget& budget) {
  for (const Kind kind : {Plain, Believing, Bounding}) {
    if (!fits_in_memory(kind)) methods_[kind].share = 0;
  }
  kind_ = static_cast<Kind>(next_in_turn(methods_));
  if (methods_[kind_].share == 0) return false;
  width_ = next_width_of(kind_);
  ++methods_[kind_].turns;
  tree_ = {};
  shown_ = {};
  statistics_.dropped = 0;
  if (kind_ == Bounding) {
    beam_.emplace<LpBeam>(Lookahead::root(*segments_, budget), width_, random_.next32());
  } else {
    beam_.emplace<CountingBeam>(segments_, width_, ranking_of(kind_), random_.next32(), budget);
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
