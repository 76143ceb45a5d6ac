#include "core/lighthouses/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/lighthouses/judge.hpp"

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

Solver::Solver(const Puzzle& puzzle) : puzzle_(puzzle), backtracking_(puzzle) {}

Solver::Solver(const Puzzle& puzzle, const Marks& marks) : Solver(puzzle) {
  backtracking_.assume(marks);
}

bool Solver::advance(Budget& budget) {
  while (!finished() && !budget.spent()) {
    if (auto ships = backtracking_.step(budget)) {
      record(std::move(*ships));
      if (!finished()) backtracking_.go_on(budget);
    }
    solutions_.guesses = backtracking_.decisions();
    solutions_.complete = backtracking_.exhausted();
  }
  if (solutions_.found.size() > 1) {
    solutions_.status = Status::Multiple;
  } else if (solutions_.complete) {
    solutions_.status = solutions_.found.empty() ? Status::None : Status::Unique;
  }
  return finished();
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
