#include "core/lizards/search/textbook/textbook_bfs.hpp"

namespace sightline::lizards {

TextbookBfs::TextbookBfs(SharedSegments segments, std::uint32_t wanted,
                         std::uint64_t memory_limit_bytes)
    : board_(std::move(segments)), wanted_(wanted), memory_limit_bytes_(memory_limit_bytes) {}

bool TextbookBfs::is_full() const {
  return tree_.bytes() >= memory_limit_bytes_ || nodes_ >= UINT32_MAX;
}

Status TextbookBfs::status() const {
  if (tree_.size_of(tree_.depth()) == 0) return Status::Impossible;
  if (tree_.depth() == wanted_) return Status::Solved;
  return is_full() ? Status::Unknown : Status::Running;
}

Status TextbookBfs::advance(Budget& budget, Observer* observer) {
  while (status() == Status::Running && !budget.spent()) {
    budget.spend(10);
    const Event event =
        expanded_ < tree_.size_of(tree_.depth()) ? expand(budget, observer) : end_level();
    if (observer != nullptr) observer->on(event);
  }
  return status();
}

Event TextbookBfs::expand(Budget& budget, Observer* observer) {
  const std::uint32_t level = tree_.depth();
  const std::uint64_t nodes_before = nodes_;
  state_ = tree_.lizards_of(level, expanded_);
  budget.spend(std::int64_t{6} * level);
  for (const Square lizard : state_) board_.place(lizard);
  Segment row = state_.empty() ? 0 : board_.row_of(state_.back()) + 1;
  for (; board_.row_count() - row >= wanted_ - level && !is_full(); ++row) {
    budget.spend(board_.segments().extent(row).length);
    board_.segments().for_each_cell(row, [&](Square cell) {
      if (!board_.is_safe(cell)) return;
      tree_.add(TreeNode::of(expanded_, cell));
      ++nodes_;
      if (observer != nullptr) observer->on_queued({expanded_, cell});
    });
  }
  for (const Square lizard : state_) board_.lift(lizard);
  return Expanded{level, expanded_++, nodes_ - nodes_before, is_full()};
}

Event TextbookBfs::end_level() {
  tree_.end_level();
  expanded_ = 0;
  if (status() == Status::Solved) state_ = tree_.lizards_of(wanted_, 0);
  return LevelBuilt{tree_.depth(), tree_.size_of(tree_.depth()), 0, 0};
}

Statistics TextbookBfs::statistics() const {
  const std::uint32_t most = tree_.depth() - (status() == Status::Impossible ? 1 : 0);
  return {.nodes = nodes_,
          .peak_bytes = board_.bytes() + tree_.bytes(),
          .most_lizards = most,
          .levels = tree_.sizes(),
          .unfinished_level = tree_.unfinished(),
          .queued = tree_.waiting(expanded_)};
}

}  // namespace sightline::lizards
