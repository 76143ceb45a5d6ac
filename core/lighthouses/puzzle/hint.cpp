#include "core/lighthouses/puzzle/hint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/lighthouses/puzzle/hint_wording.hpp"
#include "core/lighthouses/rules/judge.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/lighthouses/solver/solver.hpp"

namespace sightline::lighthouses {
namespace {

/// The hint for marks that no solution agrees with.
Hint find_mistake(const Puzzle& puzzle, const Marks& marks, Budget budget) {
  const Solutions solutions = solve(puzzle, budget);
  if (solutions.status == Status::None) return {"This puzzle has no solution."};
  if (solutions.found.empty()) return {"The marks so far cannot all be right."};
  const Sea solution = with_ships(puzzle.sea, solutions.found.front());
  for (const CellMark mark : {kShip, kWater}) {
    for (const Square cell : marks.find_all(mark)) {
      if (solution[cell].is_ship() == (mark == kShip)) continue;
      return {fmt::format("The puzzle cannot be finished from here. Take back the {} at {}.",
                          mark == kShip ? "ship" : "water mark", to_string(cell)),
              {cell}};
    }
  }
  return {};
}

Hint hint_of(std::vector<HintStep> steps) {
  Hint hint{{}, steps.back().squares, steps.back().mark, steps.back().evidence};
  for (const HintStep& step : steps) hint.reason += (hint.reason.empty() ? "" : " ") + step.reason;
  hint.steps = std::move(steps);
  return hint;
}

/// The undecided squares that must be water only because the puzzle wants every ship to share a row
/// or column with a lighthouse.
std::vector<Square> open_but_unlit(const Puzzle& puzzle, const Marks& marks) {
  if (!puzzle.lit) return {};
  Propagator without_rule({puzzle.sea, puzzle.ships}, Reasoning::Direct);
  without_rule.assume(marks);
  std::vector<Square> squares = unlit_squares(puzzle.sea);
  std::erase_if(squares, [&](Square each) {
    return without_rule.assignment().marks()[each] != CellMark::Open;
  });
  return squares;
}

std::optional<Hint> find_deduction(const Puzzle& puzzle, const Marks& marks, Budget budget) {
  if (std::vector<Square> unlit = open_but_unlit(puzzle, marks); !unlit.empty()) {
    return hint_of(
        {{HintStep::Kind::Conclusion,
          "Every ship must be lit, so a square with no lighthouse in its row or column is water.",
          std::move(unlit), kWater}});
  }
  Propagator board(puzzle, Reasoning::Counting);
  board.assume(marks);
  board.count_room();
  const Argument argument = shortest_argument(board, budget);
  if (argument.empty()) return std::nullopt;
  return hint_of(explain(std::move(board), argument));
}

}  // namespace

Hint next_hint(const Puzzle& puzzle, const Marks& marks, Budget budget) {
  if (verdict_of(puzzle, with_ships(puzzle.sea, marks.find_all(kShip))) == Verdict::Correct) {
    return {"The puzzle is solved."};
  }
  Solver solver(puzzle, marks);
  Budget for_search = budget;
  solver.advance(for_search);
  const Solutions& solutions = solver.solutions();
  if (solutions.status == Status::None) return find_mistake(puzzle, marks, budget);
  if (auto hint = find_deduction(puzzle, marks, budget)) return *hint;

  if (solutions.found.empty()) return {"No next step was found in time."};
  const auto& ships = solutions.found.front();
  const auto next =
      std::ranges::find(ships, CellMark::Open, [&](Square each) { return marks[each]; });
  return {fmt::format("No short argument leads on from here. {} a ship at {}.",
                      solutions.status == Status::Unique ? "Trying every possibility shows"
                                                         : "One way to finish has",
                      to_string(*next)),
          {*next},
          kShip};
}

}  // namespace sightline::lighthouses
