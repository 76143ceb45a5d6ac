#include "core/lizards/puzzle/search_hint.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

/// The work allowed for a search that leaves out one of the player's lizards, in the units of
/// `Budget`: about a quarter of a second. Those searches only make for a gentler hint, so a slow
/// one gives way to the next.
constexpr std::int64_t kWorkForEachRemoval = 60'000'000;

}  // namespace

Hinter::Hinter(Task task, std::vector<Square> placed, const SearchOptions& options,
               std::size_t most_tried_for_removal)
    : task_(std::move(task)),
      placed_(std::move(placed)),
      options_(options),
      most_tried_for_removal_(std::min(most_tried_for_removal, placed_.size())),
      solver_(solver_of_attempt()) {}

Solver Hinter::solver_of_attempt() const {
  Task task = task_;
  for (std::size_t index = 0; index < placed_.size() && !keeps_none(); ++index) {
    if (index + attempt_ != placed_.size()) task.nursery[placed_[index]] = Cell::Lizard;
  }
  return {std::move(task), options_};
}

Status Hinter::advance(Budget& budget) {
  const std::int64_t before = budget.used();
  const Status status = solver_.advance(budget);
  work_on_attempt_ += budget.used() - before;
  if (status == Status::Solved || keeps_none()) return status;
  const bool stalled =
      attempt_ > 0 && (status == Status::Unknown || work_on_attempt_ > kWorkForEachRemoval);
  if (status != Status::Impossible && !stalled) return status;
  if (attempt_ == 0) dead_end_ = solver_.outcome();
  ++attempt_;
  work_on_attempt_ = 0;
  solver_ = solver_of_attempt();
  return Status::Running;
}

Hint Hinter::hint() const {
  Hint hint{.outcome = solver_.outcome(), .dead_end = dead_end_, .add = {}, .remove = {}};
  // An attempt that keeps some of the player's lizards may be Impossible as soon as it is set up,
  // which does not make the task impossible.
  if (hint.outcome.status == Status::Impossible && !keeps_none()) hint.outcome = {};
  if (hint.outcome.status != Status::Solved) return hint;
  const auto unwanted = std::ranges::find_if(
      placed_, [&](Square cell) { return hint.outcome.board[cell] != Cell::Lizard; });
  if (unwanted != placed_.end()) {
    hint.remove = *unwanted;
  } else if (const auto added = solver_.lizards(); !added.empty()) {
    hint.add = std::ranges::min(added);
  }
  return hint;
}

}  // namespace sightline::lizards
