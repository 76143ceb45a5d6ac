#include "core/lighthouses/contest/advice.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/lighthouses/rules/rules.hpp"
#include "core/lighthouses/solver/solver.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lighthouses {
namespace {

/// Solutions under other rules are counted up to this many.
constexpr std::size_t kMostCounted = 10;
/// The advice lists the squares of a solution's ships only if there are at most this many.
constexpr std::size_t kMostListed = 12;

std::string rules_in_words(const Puzzle& from, const Puzzle& to) {
  std::string ships = to.ships ? counted(*to.ships, "ship") : "any number of ships";
  if (to.lit == from.lit) return "With " + ships;
  if (to.lit) return fmt::format("With {}, each in a lighthouse's row or column", ships);
  return fmt::format("With {}, lit or not", ships);
}

std::string solutions_in_words(const Solutions& solutions) {
  if (!solutions.complete) return "at least " + counted(solutions.found.size(), "solution");
  if (solutions.found.size() > 1) return counted(solutions.found.size(), "solution");
  return "one solution, with " + counted(solutions.found.front().size(), "ship");
}

}  // namespace

std::string finding_with_ships(const Advice& advice) {
  const std::vector<Square>& ships = advice.solution;
  if (ships.empty() || ships.size() > kMostListed) return advice.finding;
  std::string text = advice.finding;
  text.pop_back();  // The full stop.
  for (const Square ship : ships) text += (ship == ships.front() ? ": " : ", ") + to_string(ship);
  return text + '.';
}

std::vector<Advice> advice_on_no_solution(const Puzzle& puzzle, Budget budget) {
  std::vector<Advice> all;
  const auto helps = [&](std::optional<int> ships, bool lit) {
    const Puzzle changed{puzzle.sea, ships, lit};
    if (changed == puzzle) return false;
    const Solutions solutions = list_solutions(changed, kMostCounted, Budget(budget.left() / 3));
    if (solutions.found.empty()) return false;
    Advice advice{ships, lit,
                  fmt::format("{}, it has {}.", rules_in_words(puzzle, changed),
                              solutions_in_words(solutions))};
    const bool unique = solutions.status == Status::Unique;
    if (unique) advice.solution = solutions.found.front();
    all.insert(unique ? all.begin() : all.end(), std::move(advice));
    return true;
  };
  if (puzzle.lit) {
    helps(std::nullopt, true);
    helps(puzzle.ships, false);
    if (all.empty() && puzzle.ships) helps(std::nullopt, false);
  } else if (helps(std::nullopt, false) && all.front().solution.empty()) {
    helps(std::nullopt, true);
  }
  return all;
}

std::optional<Advice> advice_on_ship_count(const Contest& contest) {
  const std::size_t wrong = contest.count(Verdict::ShipCount);
  const std::size_t others =
      contest.count(Verdict::Unreadable) + contest.count(Verdict::OtherPuzzle);
  if (wrong == 0 || wrong + others < contest.entries().size()) return std::nullopt;

  std::optional<Puzzle> changed;
  std::size_t correct = 0;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    if (contest.verdict(index) != Verdict::ShipCount) continue;
    const Sea& sea = contest.entries()[index].sea;
    if (!changed) changed = Puzzle{contest.puzzle().sea, count_ships(sea), contest.puzzle().lit};
    const Verdict verdict = verdict_of(*changed, sea);
    if (verdict == Verdict::ShipCount) return std::nullopt;
    if (verdict == Verdict::Correct) ++correct;
  }
  if (!changed) return std::nullopt;
  const std::string fleet = counted(changed->ships.value_or(0), "ship");
  const std::string outcome = wrong == 1 ? (correct == 1 ? "it would be" : "it would still not be")
                                         : fmt::format("{} of {} would be", correct, wrong);
  return Advice{changed->ships, changed->lit,
                fmt::format("{} entry{} has {}, but the puzzle asks for {}. With {}, {} correct.",
                            wrong == 1 ? "The" : "Every", others > 0 ? " for this puzzle" : "",
                            fleet, contest.puzzle().ships.value_or(0), fleet, outcome)};
}

}  // namespace sightline::lighthouses
