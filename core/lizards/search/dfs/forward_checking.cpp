#include "core/lizards/search/dfs/forward_checking.hpp"

#include <cassert>
#include <utility>

#include "core/lizards/search/ordering.hpp"

namespace sightline::lizards {
namespace {

/// The work charged for a step, in the units of `Budget`.
constexpr std::int64_t kForwardCheckingStepWork = 8;

}  // namespace

ForwardChecking::ForwardChecking(SharedSegments segments, std::uint32_t wanted, std::uint32_t salt)
    : segments_(std::move(segments)),
      wanted_(wanted),
      salt_(salt),
      board_(*segments_),
      root_totals_(board_.totals()),
      status_(wanted == 0 ? Status::Solved : Status::Running) {}

std::optional<Event> ForwardChecking::step(Budget& budget) {
  budget.spend(kForwardCheckingStepWork);
  if (phase_ == Phase::Backtrack) return backtrack(budget);
  return phase_ == Phase::Deepen ? deepen(budget) : try_next(budget);
}

Event ForwardChecking::deepen(Budget& budget) {
  const std::uint32_t needed = wanted_ - depth_;
  if (board_.totals().room() < needed) {
    phase_ = Phase::Backtrack;
    return DeadEnd{depth_, board_.totals().room(), needed, DeadEnd::Limit::OpenSegments,
                   board_.totals().scarcest_direction()};
  }
  if (beliefs_) {
    const Square cell =
        likeliest_.emplace_back(beliefs_->likeliest(board_.cells(), needed, budget));
    stack_.push_back({segments_->through(cell)[board_.totals().scarcest_direction()], 0});
    return try_next(budget);
  }
  Segment first_live_row = stack_.empty() ? 0 : stack_.back().first_live_row;
  const BranchPoint point =
      choose_branch_point(board_.cells(), needed, first_live_row, salt_, budget);
  stack_.push_back({point.segment, first_live_row});
  return try_next(budget);
}

Event ForwardChecking::try_next(Budget& budget) {
  Frame& frame = stack_.back();
  const OpenCells cells = board_.cells();
  const bool at_random = cost_misleads(board_.totals(), wanted_ - depth_);
  const auto rank = [&](Square cell, const Crossing& crossing) {
    if (beliefs_ && cell == likeliest_.back()) return std::uint64_t{1};
    return rank_of(cell, at_random ? 1 : cells.cost(crossing), salt_);
  };
  // Cells are tried in order of rank. Backtracking has restored the ranks, so the cells still to
  // try are those that rank above the last one tried.
  const std::uint64_t tried =
      frame.has_lizard() ? rank(frame.cell(), segments_->through(frame.cell())) : 0;
  std::uint64_t best = UINT64_MAX;
  Square next;
  std::uint32_t choices = 0;
  cells.for_each_in(frame.segment, budget, [&](Square cell, const Crossing& crossing) {
    const std::uint64_t its_rank = rank(cell, crossing);
    if (its_rank <= tried) return;
    ++choices;
    if (its_rank > best) return;
    best = its_rank;
    next = cell;
  });

  phase_ = Phase::Deepen;
  const int direction = segments_->direction_of(frame.segment);
  const bool again = frame.has_lizard();
  if (choices == 0) {
    assert(again);
    const Square last = frame.cell();
    frame.row = kEmpty;
    board_.close(frame.segment, budget);
    return SegmentSkipped{last, depth_, direction, again};
  }
  frame.row = static_cast<std::uint16_t>(next.row);
  frame.column = static_cast<std::uint16_t>(next.column);
  board_.place(next, budget);
  if (++depth_ == wanted_) status_ = Status::Solved;
  auto order = at_random ? Placed::Order::AtRandom : Placed::Order::ClosesFewest;
  if (beliefs_ && !again) order = Placed::Order::Likeliest;
  return Placed{next, depth_, choices, order, direction, again};
}

std::optional<Event> ForwardChecking::backtrack(Budget& budget) {
  if (stack_.empty()) {
    // Undoing was exact, so every branch was tried on the board that it was chosen for.
    assert(depth_ == 0 && board_.totals() == root_totals_);
    status_ = Status::Impossible;
    return std::nullopt;
  }
  const Frame frame = stack_.back();
  if (!frame.has_lizard()) {
    board_.reopen(frame.segment, budget);
    stack_.pop_back();
    if (beliefs_) likeliest_.pop_back();
    return std::nullopt;
  }
  board_.lift(frame.cell(), budget);
  phase_ = Phase::TryNext;
  return Lifted{frame.cell(), --depth_};
}

std::vector<Square> ForwardChecking::lizards() const {
  std::vector<Square> cells;
  cells.reserve(depth_);
  // A lizard that was just lifted is still noted in its frame.
  for (const Frame& frame : stack_) {
    if (frame.has_lizard() && cells.size() < depth_) cells.push_back(frame.cell());
  }
  return cells;
}

std::uint64_t ForwardChecking::bytes() const {
  return board_.bytes() + (stack_.size() * sizeof(Frame)) +
         (beliefs_ ? Beliefs::bytes_for(*segments_) : 0);
}

}  // namespace sightline::lizards
