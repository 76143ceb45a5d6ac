#include "core/lizards/search/textbook/textbook_dfs.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {

TextbookDfs::TextbookDfs(SharedSegments segments, std::uint32_t wanted)
    : board_(std::move(segments)), wanted_(wanted) {}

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
  const std::uint32_t segments_left = board_.row_count() - row_;
  stuck_ = segments_left < wanted_ - depth();
  if (stuck_) return DeadEnd{depth(), segments_left, wanted_ - depth()};

  Square first_safe;
  std::uint32_t choices = 0;
  budget.spend(board_.segments().extent(row_).length);
  board_.segments().for_each_cell(row_, [&](Square cell) {
    if (cell.column < first_column_ || !board_.is_safe(cell)) return;
    if (choices++ == 0) first_safe = cell;
  });
  const Square start = board_.segments().start_of(row_++);
  const bool again = std::exchange(first_column_, 0) > 0;
  if (choices == 0) return SegmentSkipped{start, depth(), kRow, again};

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
  row_ = board_.row_of(newest);
  first_column_ = newest.column + 1;
  stuck_ = false;
  return Lifted{newest, depth()};
}

Statistics TextbookDfs::statistics() const {
  Statistics statistics = statistics_;
  statistics.peak_bytes = board_.bytes() + (statistics.most_lizards * sizeof(Square));
  return statistics;
}

}  // namespace sightline::lizards
