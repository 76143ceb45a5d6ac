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
      deducer_(puzzle, Reasoning::Counting),
      brancher_(deducer_.chart().line_count()) {}

Solver::Solver(const Puzzle& puzzle, const Marks& marks) : Solver(puzzle) {
  deducer_.assume(marks);
}

bool Solver::advance(Budget& budget) {
  while (solutions_.status == Status::Unknown && !budget.spent()) {
    step();
    budget.spend(deducer_.take_work() + (std::int64_t{3} * deducer_.chart().line_count()));
  }
  return solutions_.status != Status::Unknown;
}

void Solver::step() {
  if (!deducer_.deduce() || !has_room_for(deducer_.chart(), deducer_.fleet().least)) {
    brancher_.blame(deducer_);
    --failures_left_;
    backtrack();
  } else if (deducer_.chart().open_count() == 0) {
    record_solution();
  } else if (failures_left_ <= 0) {
    restart();
  } else {
    guess();
  }
}

void Solver::guess() {
  ++solutions_.guesses;
  const Branch branch = brancher_.choose(deducer_);
  guesses_.push_back({deducer_.chart().checkpoint(), branch});
  if (branch.line == Branch::kOnSquare) {
    deducer_.assume(branch.square, Mark::Ship);
  } else {
    deducer_.assume(branch.line, branch.first);
  }
}

/// The other half of the last guess is no longer a guess: it follows from those before it.
void Solver::backtrack() {
  if (guesses_.empty()) {
    solutions_.status = solutions_.found.empty() ? Status::None : Status::Unique;
    return;
  }
  const auto [before, branch] = guesses_.back();
  guesses_.pop_back();
  deducer_.restore(before);
  if (branch.line == Branch::kOnSquare) {
    deducer_.assume(branch.square, Mark::Water);
  } else {
    deducer_.assume(branch.line, branch.second);
  }
}

void Solver::record_solution() {
  std::vector<Square> ships = deducer_.chart().marks().find_all(Mark::Ship);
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

/// Takes back every guess, to choose them again knowing where the failures are. Most attempts are
/// short, but the longest keep growing, so one of them is sure to finish.
void Solver::restart() {
  if (!guesses_.empty()) deducer_.restore(guesses_.front().before);
  guesses_.clear();
  brancher_.begin_attempt();
  failures_left_ = static_cast<std::int64_t>(luby(++attempt_)) * kFailuresInAStretch;
}

Solutions solve(const Puzzle& puzzle, Budget budget) {
  Solver solver(puzzle);
  solver.advance(budget);
  return solver.solutions();
}

}  // namespace sightline::lighthouses
