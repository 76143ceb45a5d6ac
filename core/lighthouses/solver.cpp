#include "core/lighthouses/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/base/luby.hpp"
#include "core/lighthouses/judge.hpp"
#include "core/lighthouses/solving/packing.hpp"

namespace sightline::lighthouses {

std::string_view name_of(Status status) {
  switch (status) {
    case Status::Unknown: return "unknown";
    case Status::None: return "none";
    case Status::Unique: return "unique";
    case Status::Multiple: return "multiple";
  }
  return {};
}

Solver::Solver(const Puzzle& puzzle)
    : puzzle_(puzzle),
      propagator_(puzzle, Reasoning::Counting),
      brancher_(propagator_.assignment().line_count()) {}

Solver::Solver(const Puzzle& puzzle, const Marks& marks) : Solver(puzzle) {
  propagator_.assume(marks);
}

bool Solver::advance(Budget& budget) {
  while (solutions_.status == Status::Unknown && !budget.spent()) {
    step();
    budget.spend(propagator_.take_work() +
                 (std::int64_t{3} * propagator_.assignment().line_count()));
  }
  return solutions_.status != Status::Unknown;
}

void Solver::step() {
  if (!propagator_.propagate() ||
      !has_room_for(propagator_.assignment(), propagator_.fleet().least)) {
    brancher_.blame(propagator_);
    --failures_left_;
    backtrack();
  } else if (propagator_.assignment().open_count() == 0) {
    record_solution();
  } else if (failures_left_ <= 0) {
    restart();
  } else {
    decide();
  }
}

void Solver::decide() {
  ++solutions_.guesses;
  const Branch branch = brancher_.choose(propagator_);
  decisions_.push_back({propagator_.assignment().checkpoint(), branch});
  if (branch.line == Branch::kOnCell) {
    propagator_.assume(branch.cell, Mark::Ship);
  } else {
    propagator_.assume(branch.line, branch.first);
  }
}

/// Takes the other half of the last decision, which now follows from the decisions before it.
void Solver::backtrack() {
  if (decisions_.empty()) {
    solutions_.status = solutions_.found.empty() ? Status::None : Status::Unique;
    return;
  }
  const auto [before, branch] = decisions_.back();
  decisions_.pop_back();
  propagator_.restore(before);
  if (branch.line == Branch::kOnCell) {
    propagator_.assume(branch.cell, Mark::Water);
  } else {
    propagator_.assume(branch.line, branch.second);
  }
}

void Solver::record_solution() {
  std::vector<Square> ships = propagator_.assignment().marks().find_all(Mark::Ship);
  if (verdict_of(puzzle_, with_ships(puzzle_.sea, ships)) != Verdict::Correct) {
    throw std::logic_error("the solver placed ships that the judge rejects");
  }
  // A restart may lead to the first solution again.
  if (solutions_.found.empty() || solutions_.found.front() != ships) {
    solutions_.found.push_back(std::move(ships));
  }
  if (solutions_.found.size() == 2) {
    solutions_.status = Status::Multiple;
  } else {
    backtrack();
  }
}

/// Takes back every decision, to choose them again knowing where the failures are. Most attempts
/// are short, but the longest keep growing, so one of them is sure to finish.
void Solver::restart() {
  if (!decisions_.empty()) propagator_.restore(decisions_.front().before);
  decisions_.clear();
  brancher_.begin_attempt();
  failures_left_ = static_cast<std::int64_t>(luby(++attempt_)) * kFailuresPerRestartUnit;
}

Solutions solve(const Puzzle& puzzle, Budget budget) {
  Solver solver(puzzle);
  solver.advance(budget);
  return solver.solutions();
}

}  // namespace sightline::lighthouses
