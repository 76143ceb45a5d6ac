#include "core/lizards/search/dfs/counting_dive.hpp"

#include <utility>

#include "core/lizards/search/board/ordering.hpp"

namespace sightline::lizards {

CountingDive::CountingDive(SharedSegments segments, std::uint32_t wanted, std::uint32_t salt)
    : segments_(std::move(segments)),
      wanted_(wanted),
      salt_(salt),
      counts_(segments_->size()),
      closed_(segments_->size()),
      status_(wanted == 0 ? Status::Solved : Status::Running) {
  open().reset();
  for (const Segment segment : segments_->taken()) closed_[segment] = 1;
}

std::optional<Event> CountingDive::step(Budget& budget) {
  budget.spend(8);
  if (phase_ == Phase::Retreat) return retreat(budget);
  return phase_ == Phase::Deepen ? deepen(budget) : try_next(budget);
}

Event CountingDive::deepen(Budget& budget) {
  const std::uint32_t needed = wanted_ - depth_;
  if (totals_.room() < needed) {
    phase_ = Phase::Retreat;
    return DeadEnd{depth_, totals_.room(), needed};
  }
  Segment first_live_row = stack_.empty() ? 0 : stack_.back().first_live_row;
  const BranchPoint focus = choose_branch_point(open(), needed, first_live_row, salt_, budget);
  stack_.push_back({focus.segment, first_live_row});
  return try_next(budget);
}

Event CountingDive::try_next(Budget& budget) {
  Frame& frame = stack_.back();
  const OpenCells cells = open();
  const bool at_random = cost_misleads(totals_, wanted_ - depth_);
  const auto rank = [&](Square square, const Crossing& crossing) {
    return rank_of(square, at_random ? 1 : cells.cost(crossing), salt_);
  };
  // The board is as it was when the last cell was chosen, so its rank says which are still to try.
  const std::uint64_t tried =
      frame.has_lizard() ? rank(frame.square(), segments_->through(frame.square())) : 0;
  std::uint64_t best = UINT64_MAX;
  Square next;
  std::uint32_t choices = 0;
  cells.for_each_in(frame.segment, budget, [&](Square square, const Crossing& crossing) {
    const std::uint64_t its_rank = rank(square, crossing);
    if (its_rank <= tried) return;
    ++choices;
    if (its_rank > best) return;
    best = its_rank;
    next = square;
  });

  phase_ = Phase::Deepen;
  if (choices == 0) {
    const Square last = frame.square();
    frame.row = kEmpty;
    close(frame.segment, budget);
    return SegmentSkipped{last, depth_};
  }
  frame.row = static_cast<std::uint16_t>(next.row);
  frame.column = static_cast<std::uint16_t>(next.column);
  for (const Segment segment : segments_->through(next)) close(segment, budget);
  if (++depth_ == wanted_) status_ = Status::Solved;
  return Placed{next, depth_, choices};
}

std::optional<Event> CountingDive::retreat(Budget& budget) {
  if (stack_.empty()) {
    status_ = Status::Impossible;
    return std::nullopt;
  }
  const Frame frame = stack_.back();
  if (!frame.has_lizard()) {
    reopen(frame.segment, budget);
    stack_.pop_back();
    return std::nullopt;
  }
  for (const Segment segment : segments_->through(frame.square())) reopen(segment, budget);
  phase_ = Phase::TryNext;
  return Lifted{frame.square(), --depth_};
}

void CountingDive::close(Segment segment, Budget& budget) {
  closed_[segment] = 1;
  open().close(segment, budget);
}

void CountingDive::reopen(Segment segment, Budget& budget) {
  closed_[segment] = 0;
  open().reopen(segment, closed_, budget);
}

std::vector<Square> CountingDive::lizards() const {
  std::vector<Square> squares;
  squares.reserve(depth_);
  // A lizard that was just lifted is still noted in its frame.
  for (const Frame& frame : stack_) {
    if (frame.has_lizard() && squares.size() < depth_) squares.push_back(frame.square());
  }
  return squares;
}

std::uint64_t CountingDive::bytes() const {
  return (counts_.size() * sizeof(counts_[0])) + closed_.size() + (stack_.size() * sizeof(Frame));
}

}  // namespace sightline::lizards
