#include "core/lighthouses/solver/backtracking.hpp"

#include <algorithm>
#include <utility>

#include "core/base/arithmetic.hpp"
#include "core/lighthouses/solver/assignment.hpp"

namespace sightline::lighthouses {
namespace {

bool lines_have_room(const Assignment& assignment, LineId first, LineId end, int fleet) {
  int before_previous = 0;
  int up_to_previous = assignment.line(first).total.most;
  for (LineId id = first + 1; id < end; ++id) {
    const LineState& previous = assignment.line(id - 1);
    const LineState& line = assignment.line(id);
    int most = up_to_previous + line.total.most;
    if (previous.open_count > 0 && line.open_count > 0) {
      const int pair = previous.ships + line.ships + room_on(previous.open | line.open);
      if (pair < previous.total.least + line.total.least) return false;
      most = std::min(most, before_previous + pair);
    }
    before_previous = std::exchange(up_to_previous, most);
  }
  return up_to_previous >= fleet;
}

/// Whether `fleet` ships could still fit, judging by pairs of neighbouring rows, and of columns.
/// Such a pair has no more room than one line made of the open cells of both, since ships level
/// with each other would touch. Each pair must have room for the ships that its lines need, and
/// every split of the sea into pairs and single lines must have room for the fleet. This refutes an
/// overfull sea, where trying cells would take for ever.
bool has_room_for(const Assignment& assignment, int fleet) {
  const LineId first_column = assignment.column_line(0);
  return lines_have_room(assignment, 0, first_column, fleet) &&
         lines_have_room(assignment, first_column, assignment.line_count(), fleet);
}

}  // namespace

Backtracking::Backtracking(const Puzzle& puzzle)
    : propagator_(puzzle, Reasoning::Counting), brancher_(propagator_.assignment().line_count()) {}

std::optional<std::vector<Square>> Backtracking::step(Budget& budget) {
  const Assignment& assignment = propagator_.assignment();
  std::optional<std::vector<Square>> ships;
  if (!is_consistent(budget)) {
    brancher_.blame(propagator_);
    --failures_left_;
    backtrack();
  } else if (assignment.open_count() == 0) {
    ships = assignment.marks().find_all(kShip);
  } else if (failures_left_ <= 0) {
    restart();
  } else {
    decide();
  }
  budget.spend(propagator_.take_work() + (std::int64_t{3} * assignment.line_count()));
  return ships;
}

bool Backtracking::is_consistent(Budget& budget) {
  const Assignment& assignment = propagator_.assignment();
  if (!propagator_.propagate() || !has_room_for(assignment, propagator_.fleet().least))
    return false;
  if (!relaxation_ || assignment.open_count() == 0) return true;
  // One decision changes the relaxation little, but after backtracking its Lagrange multipliers are
  // far from their best values, and need more rounds.
  const int rounds = after_decision_ ? 1 : kRoundsAfterFailure;
  return relaxation_->tighten(propagator_, rounds, budget) && propagator_.propagate();
}

void Backtracking::restart_with_relaxation() {
  attempt_ = 0;
  decisions_taken_ = 0;
  relaxation_.emplace(propagator_);
  restart();
}

void Backtracking::decide() {
  after_decision_ = true;
  ++decisions_taken_;
  const Branch branch =
      relaxation_ ? brancher_.choose(propagator_, *relaxation_) : brancher_.choose(propagator_);
  decisions_.push_back({propagator_.assignment().checkpoint(), branch});
  if (branch.line == Branch::kOnCell) {
    propagator_.assume(branch.cell, kShip);
  } else {
    propagator_.assume(branch.line, branch.first);
  }
}

void Backtracking::go_on(Budget& budget) {
  backtrack();
  budget.spend(propagator_.take_work());
}

/// Undoes the latest decision and assumes its opposite, which now follows from the earlier ones.
void Backtracking::backtrack() {
  if (decisions_.empty()) {
    exhausted_ = true;
    return;
  }
  const auto [before, branch] = decisions_.back();
  decisions_.pop_back();
  after_decision_ = false;
  propagator_.restore(before);
  if (branch.line == Branch::kOnCell) {
    propagator_.assume(branch.cell, kWater);
  } else {
    propagator_.assume(branch.line, branch.second);
  }
}

/// Takes back every decision, to choose them again knowing where the failures are. Most attempts
/// are short, but the longest keep growing, so one of them is sure to finish.
void Backtracking::restart() {
  if (!decisions_.empty()) propagator_.restore(decisions_.front().before);
  decisions_.clear();
  after_decision_ = false;
  brancher_.begin_attempt();
  failures_left_ = static_cast<std::int64_t>(luby(++attempt_)) * kFailuresPerRestartUnit;
}

}  // namespace sightline::lighthouses
