#include "core/lizards/search/textbook/textbook_dfs.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sightline::lizards {

TextbookDfs::TextbookDfs(SharedSegments segments, std::uint32_t wanted, Pruning pruning)
    : board_(std::move(segments)), wanted_(wanted), pruning_(pruning) {
  if (!prunes()) return;
  order_.resize(board_.row_count());
  std::iota(order_.begin(), order_.end(), 0);
  safe_in_.resize(board_.segments().size());
}

Status TextbookDfs::advance(Budget& budget, Observer* observer) {
  while (depth() < wanted_) {
    if (stuck_ && lizards_.empty()) return Status::Impossible;
    if (budget.spent()) return Status::Running;
    budget.spend(4);
    const Event event = stuck_ ? turn_back() : go_on(budget);
    if (observer != nullptr) observer->on(event);
  }
  return Status::Solved;
}

Event TextbookDfs::go_on(Budget& budget) {
  // After a backtrack, go on with the other cells of the same segment. This board has already been
  // checked for a dead end.
  if (first_column_ > 0) return decide_next_row(budget);
  if (prunes()) count_safe_cells(budget);
  if (const std::optional<DeadEnd> end = dead_end()) {
    stuck_ = true;
    return *end;
  }
  if (pruning_.fewest_choices_first) put_fewest_choices_next();
  return decide_next_row(budget);
}

void TextbookDfs::count_safe_cells(Budget& budget) {
  const Segments& segments = board_.segments();
  budget.spend(segments.cells() + (segments.size() / 4));
  std::ranges::fill(safe_in_, 0);
  for (const Segment row : std::span(order_).subspan(decided_)) {
    segments.for_each_cell(row, [&](Square cell) {
      if (!board_.is_safe(cell)) return;
      for (const Segment segment : segments.through(cell)) ++safe_in_[segment];
    });
  }
}

std::optional<DeadEnd> TextbookDfs::dead_end() const {
  const std::uint32_t needed = wanted_ - depth();
  const std::uint32_t rows_left = board_.row_count() - decided_;
  if (rows_left < needed) return DeadEnd{depth(), rows_left, needed};
  const Segments& segments = board_.segments();
  for (int direction = 0; direction < kDirections; ++direction) {
    if (!(direction == kRow ? pruning_.forward_checking : pruning_.bound)) continue;
    const auto open =
        static_cast<std::uint32_t>(std::count_if(safe_in_.data() + segments.first(direction),
                                                 safe_in_.data() + segments.first(direction + 1),
                                                 [](std::uint16_t safe) { return safe > 0; }));
    if (open >= needed) continue;
    return DeadEnd{depth(), open, needed, DeadEnd::Limit::OpenSegments, direction};
  }
  return std::nullopt;
}

/// Makes the undecided row segment with the fewest safe cells the next to be decided. A tie goes to
/// the first in reading order.
void TextbookDfs::put_fewest_choices_next() {
  const auto undecided = std::span(order_).subspan(decided_);
  const auto choices = [&](Segment row) { return std::pair(safe_in_[row], row); };
  std::swap(undecided.front(), *std::ranges::min_element(undecided, {}, choices));
}

/// Puts a lizard on the first untried safe cell of the next row segment, or leaves that segment
/// empty if it has none.
Event TextbookDfs::decide_next_row(Budget& budget) {
  const Segment row = row_at(decided_++);
  // With pruning, `count_safe_cells` has already charged the budget for these cells.
  if (!prunes()) budget.spend(board_.segments().extent(row).length);
  Square first_safe;
  std::uint32_t choices = 0;
  board_.segments().for_each_cell(row, [&](Square cell) {
    if (cell.column < first_column_ || !board_.is_safe(cell)) return;
    if (choices++ == 0) first_safe = cell;
  });
  const bool again = std::exchange(first_column_, 0) > 0;
  if (choices == 0) return SegmentSkipped{board_.segments().start_of(row), depth(), kRow, again};

  board_.place(first_safe);
  lizards_.push_back(first_safe);
  ++statistics_.nodes;
  statistics_.most_lizards = std::max(statistics_.most_lizards, depth());
  return Placed{first_safe, depth(), choices, Placed::Order::Leftmost, kRow, again};
}

Event TextbookDfs::turn_back() {
  const Square newest = lizards_.back();
  lizards_.pop_back();
  board_.lift(newest);
  // The lifted lizard's row segment is undecided again, and so are those that were left empty after
  // it.
  const Segment row = board_.row_of(newest);
  while (row_at(--decided_) != row) {
  }
  first_column_ = newest.column + 1;
  stuck_ = false;
  return Lifted{newest, depth()};
}

Statistics TextbookDfs::statistics() const {
  Statistics statistics = statistics_;
  statistics.peak_bytes = board_.bytes() + (statistics.most_lizards * sizeof(Square)) +
                          (order_.size() * sizeof(Segment)) +
                          (safe_in_.size() * sizeof(safe_in_[0]));
  return statistics;
}

}  // namespace sightline::lizards
