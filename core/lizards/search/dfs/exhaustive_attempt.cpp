#include "core/lizards/search/dfs/exhaustive_attempt.hpp"

#include <algorithm>

namespace sightline::lizards {

std::optional<Event> ExhaustiveAttempt::step(Budget& budget) {
  if (!untold_) {
    untold_ = cover_.try_next();
    is_lifting_ = true;
  }
  if (is_lifting_ && !shown_.empty() && shown_.size() >= cover_.depth()) {
    const Square lifted = shown_.back();
    shown_.pop_back();
    return Lifted{lifted, static_cast<std::uint32_t>(shown_.size())};
  }
  is_lifting_ = false;
  std::optional<Event> event;
  if (shown_.size() < cover_.depth()) {
    const Placed placed = cover_.choice_at(static_cast<std::uint32_t>(shown_.size()));
    shown_.push_back(placed.square);
    if (shown_.size() < cover_.depth() || untold_ == ExactCover::Node::DeadEnd) return placed;
    event = placed;
  } else if (untold_ == ExactCover::Node::DeadEnd) {
    event = cover_.dead_end();
  }
  // A node is paid for with its last event, so the search pauses where `hurry` would.
  end_node(*untold_, budget);
  untold_.reset();
  return event;
}

bool ExhaustiveAttempt::hurry(Budget& budget, std::uint64_t& dead_ends_left,
                              Statistics& statistics) {
  if (untold_ || shown_.size() != cover_.depth()) return false;
  while (status_ == Status::Running && dead_ends_left > 0 && !budget.spent()) {
    const ExactCover::Node node = cover_.try_next();
    dead_ends_left -= std::uint64_t{node == ExactCover::Node::DeadEnd};
    statistics.nodes += std::uint64_t{node != ExactCover::Node::None};
    statistics.most_lizards = std::max(statistics.most_lizards, cover_.depth());
    end_node(node, budget);
  }
  shown_ = cover_.lizards();
  return true;
}

void ExhaustiveAttempt::end_node(ExactCover::Node node, Budget& budget) {
  budget.spend(cover_.work_of_node());
  if (node == ExactCover::Node::Placement) status_ = Status::Solved;
  if (node == ExactCover::Node::None) status_ = Status::Impossible;
}

}  // namespace sightline::lizards
