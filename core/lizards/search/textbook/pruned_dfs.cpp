#include "core/lizards/search/textbook/pruned_dfs.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {

PrunedDfs::PrunedDfs(SharedSegments segments, std::uint32_t wanted, Pruning pruning)
    : board_(std::move(segments)),
      wanted_(wanted),
      pruning_(pruning),
      is_decided_(board_.row_count()),
      safe_in_(board_.segments().size()) {}

Status PrunedDfs::advance(Budget& budget, Observer* observer) {
  while (depth() < wanted_) {
    if (stuck_ && lizards_.empty()) return Status::Impossible;
    if (budget.spent()) return Status::Running;
    budget.spend(4);
    const Event event = stuck_ ? turn_back() : go_on(budget);
    if (observer != nullptr) observer->on(event);
  }
  return Status::Solved;
}

Event PrunedDfs::go_on(Budget& budget) {
  if (const std::optional<Square> lifted = std::exchange(lifted_, {})) {
    return decide(board_.row_of(*lifted), lifted->column + 1);
  }
  count_safe_cells(budget);
  const std::optional<DeadEnd> end = dead_end();
  stuck_ = end.has_value();
  return end ? *end : decide(next_row(), 0);
}

void PrunedDfs::count_safe_cells(Budget& budget) {
  const Segments& segments = board_.segments();
  budget.spend(segments.cells() + (segments.size() / 4));
  std::ranges::fill(safe_in_, 0);
  for (Segment row = 0; row < board_.row_count(); ++row) {
    if (is_decided_[row]) continue;
    segments.for_each_cell(row, [&](Square cell) {
      if (!board_.is_safe(cell)) return;
      for (const Segment segment : segments.through(cell)) ++safe_in_[segment];
    });
  }
}

std::optional<DeadEnd> PrunedDfs::dead_end() const {
  const std::uint32_t needed = wanted_ - depth();
  const auto rows_left = static_cast<std::uint32_t>(board_.row_count() - decided_.size());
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

Segment PrunedDfs::next_row() const {
  std::optional<Segment> best;
  for (Segment row = 0; row < board_.row_count(); ++row) {
    if (is_decided_[row]) continue;
    if (!pruning_.fewest_choices_first) return row;
    if (!best || safe_in_[row] < safe_in_[*best]) best = row;
  }
  return best.value_or(0);
}

/// Puts a lizard on the row segment's first safe cell from `first_column` on, or leaves it empty.
Event PrunedDfs::decide(Segment row, int first_column) {
  decided_.push_back(row);
  is_decided_[row] = true;
  Square first_safe;
  std::uint32_t choices = 0;
  board_.segments().for_each_cell(row, [&](Square cell) {
    if (cell.column < first_column || !board_.is_safe(cell)) return;
    if (choices++ == 0) first_safe = cell;
  });
  const bool again = first_column > 0;
  if (choices == 0) return SegmentSkipped{board_.segments().start_of(row), depth(), kRow, again};

  board_.place(first_safe);
  lizards_.push_back(first_safe);
  ++statistics_.nodes;
  statistics_.most_lizards = std::max(statistics_.most_lizards, depth());
  return Placed{first_safe, depth(), choices, Placed::Order::Leftmost, kRow, again};
}

Event PrunedDfs::turn_back() {
  const Square newest = lizards_.back();
  lizards_.pop_back();
  board_.lift(newest);
  while (is_decided_[board_.row_of(newest)]) {
    is_decided_[decided_.back()] = false;
    decided_.pop_back();
  }
  lifted_ = newest;
  stuck_ = false;
  return Lifted{newest, depth()};
}

Statistics PrunedDfs::statistics() const {
  Statistics statistics = statistics_;
  statistics.peak_bytes = board_.bytes() + (statistics.most_lizards * sizeof(Square)) +
                          (is_decided_.size() * sizeof(Segment)) + (2 * safe_in_.size());
  return statistics;
}

}  // namespace sightline::lizards
