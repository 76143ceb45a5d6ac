#include "core/lighthouses/solver/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/lighthouses/rules/judge.hpp"

namespace sightline::lighthouses {
namespace {

/// Once both searches run, the one that uses the linear relaxation gets this many times the work of
/// the one that does not.
constexpr int kRelaxedShare = 4;

/// The work, in units of `Budget`, that plain backtracking does before the search with the linear
/// relaxation joins in. It is about what that search would need to reach a first solution, and an
/// ordinary puzzle is done by then.
std::int64_t head_start(const Sea& sea) {
  const std::int64_t cells = std::ssize(sea.cells());
  return std::max<std::int64_t>(300'000, cells * cells);
}

}  // namespace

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
    : puzzle_(puzzle), plain_(puzzle), plain_lead_(head_start(puzzle.sea)) {}

Solver::Solver(const Puzzle& puzzle, const Marks& marks) : Solver(puzzle) {
  plain_.assume(marks);
}

work::Status Solver::advance(Budget& budget) {
  while (!finished() && !budget.spent()) {
    const std::int64_t before = budget.used();
    if (plain_lead_ > 0) {
      step(plain_, budget);
      plain_lead_ -= (budget.used() - before) * (relaxed_ ? kRelaxedShare : 1);
    } else {
      if (!relaxed_) relaxed_.emplace(plain_).restart_with_relaxation();
      step(*relaxed_, budget);
      plain_lead_ += budget.used() - before;
    }
  }
  solutions_.guesses = plain_.decisions() + (relaxed_ ? relaxed_->decisions() : 0);
  if (solutions_.found.size() > 1) {
    solutions_.status = Status::Multiple;
  } else if (solutions_.complete) {
    solutions_.status = solutions_.found.empty() ? Status::None : Status::Unique;
  }
  return finished() ? work::Status::Solved : work::Status::Running;
}

void Solver::step(Backtracking& search, Budget& budget) {
  if (auto ships = search.step(budget)) {
    record(std::move(*ships));
    if (!finished()) search.go_on(budget);
  }
  solutions_.complete = search.exhausted();
}

void Solver::record(std::vector<Square> ships) {
  if (verdict_of(puzzle_, with_ships(puzzle_.sea, ships)) != Verdict::Correct) {
    throw std::logic_error("the solver placed ships that the judge rejects");
  }
  if (std::ranges::count(solutions_.found, ships) == 0) {
    solutions_.found.push_back(std::move(ships));
  }
}

Solutions solve(const Puzzle& puzzle, Budget budget) {
  return list_solutions(puzzle, 2, budget);
}

Solutions list_solutions(const Puzzle& puzzle, std::size_t most, Budget budget) {
  Solver solver(puzzle);
  solver.look_for(most);
  solver.advance(budget);
  return solver.solutions();
}

}  // namespace sightline::lighthouses
