// Scatters the ships, and puts a lighthouse on every square that can have one. If even that is not
// enough for the deductions allowed, it moves ships about until it is. Then it takes lighthouses
// away for as long as those deductions still solve the puzzle, which also proves it unique.

#include "core/lighthouses/puzzle/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/random.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/lighthouses/solver/backtracking.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lighthouses {
namespace {

/// The work after which the generator gives up, in the units of `Budget`: a few seconds.
constexpr std::int64_t kMostWork = 400'000'000;
/// The generator gives up after this many random placements of the ships. This limit matters on a
/// sea so small that an attempt uses almost none of the budget of work.
constexpr int kMostAttempts = 2'000;

/// The most ships that fit on a sea. Ships may not touch, so each 2×2 block holds at most one.
int room_for_ships(int rows, int columns) {
  return ((rows + 1) / 2) * ((columns + 1) / 2);
}

bool is_clear(const Sea& fleet, Square square) {
  bool clear = !fleet[square].is_ship();
  for_each_around(fleet, square, [&](Square other) { clear &= !fleet[other].is_ship(); });
  return clear;
}

Puzzle puzzle_on(Sea sea, const Request& request) {
  return {std::move(sea), request.any_ships ? std::nullopt : std::optional(request.ships),
          request.lit};
}

Sea with_every_lighthouse(const Sea& fleet) {
  Sea sea(fleet.rows(), fleet.columns(), Cell::lighthouse(0));
  for (const Square ship : fleet.find_all(Cell::ship())) {
    sea[ship] = Cell::ship();
    for_each_around(sea, ship, [&](Square beside) { sea[beside] = Cell::water(); });
  }
  for (const auto& [square, wanted, seen] : sightings(sea)) {
    sea[square] = seen >= 1 && seen <= kLargestUsualNumber ? Cell::lighthouse(seen) : Cell::water();
  }
  return sea;
}

bool has_one_solution(const Puzzle& puzzle, Budget& budget) {
  Backtracking search(puzzle);
  std::optional<std::vector<Square>> first;
  while (!search.exhausted() && !budget.spent()) {
    auto ships = search.step(budget);
    if (!ships) continue;
    if (first && first != ships) return false;
    first = std::move(ships);
    search.go_on(budget);
  }
  return first && search.exhausted();
}

bool is_still_solved(Difficulty difficulty, const Puzzle& puzzle, Budget& budget) {
  if (difficulty == Difficulty::Hard) {
    // Removing a lighthouse usually lets in a second solution, and a search finds that much sooner
    // than the deductions of a hard puzzle would give up.
    if (!has_one_solution(puzzle, budget)) return false;
  }
  return is_solved_at(difficulty, puzzle, budget);
}

class Generator {
 public:
  Generator(const Request& request, Difficulty difficulty, std::int64_t work)
      : request_(request), difficulty_(difficulty), random_(request.seed), budget_(work) {}

  std::optional<Puzzle> run() {
    for (int attempt = 0; attempt < kMostAttempts && !budget_.spent(); ++attempt) {
      // The deductions of a hard puzzle are slow, so the first 8 attempts at one start from a
      // puzzle that medium deductions solve, and then remove lighthouses from it.
      const Difficulty start =
          attempt < 8 ? std::min(difficulty_, Difficulty::Medium) : difficulty_;
      Draft draft = best_draft(start);
      if (draft.open == 0 && thin_out(draft.puzzle, draft.fleet)) return std::move(draft.puzzle);
    }
    return std::nullopt;
  }

 private:
  Square random_square() {
    return {static_cast<int>(random_.below(request_.rows)),
            static_cast<int>(random_.below(request_.columns))};
  }

  Sea scattered_fleet() {
    Sea fleet(request_.rows, request_.columns);
    std::vector<Square> squares = fleet.find_all(Cell::water());
    random_.shuffle(squares);
    budget_.spend(10 * std::ssize(squares));
    if (!fill(fleet, squares)) {
      // Random placing left gaps, and not all the ships fitted. Using only every other row and
      // column packs them as tightly as possible.
      fleet = without_ships(std::move(fleet));
      std::erase_if(squares, [](Square each) { return each.row % 2 + each.column % 2 != 0; });
      fill(fleet, squares);
    }
    return fleet;
  }

  bool fill(Sea& fleet, std::span<const Square> squares) const {
    int left = request_.ships;
    for (const Square square : squares) {
      if (left == 0) break;
      if (!is_clear(fleet, square)) continue;
      fleet[square] = Cell::ship();
      --left;
    }
    return left == 0;
  }

  /// A placement of the ships, the puzzle with every lighthouse that it allows, and what the
  /// deductions leave undecided in that puzzle.
  struct Draft {
    Sea fleet;
    Puzzle puzzle;
    std::vector<Square> unfound_ships;
    std::ptrdiff_t open = 0;
  };

  Draft draft_of(Sea fleet, Difficulty difficulty) {
    Draft draft{std::move(fleet), {}, {}};
    const Sea answer = with_every_lighthouse(draft.fleet);
    draft.puzzle = puzzle_on(without_ships(answer), request_);
    budget_.spend(3 * std::ssize(draft.fleet.cells()));
    if (request_.lit) draft.unfound_ships = unlit_ships(answer);
    if (!draft.unfound_ships.empty()) {
      // A ship is unlit, so this draft must score worse than any in which all the ships are lit.
      draft.open = std::ssize(answer.cells()) + std::ssize(draft.unfound_ships);
      return draft;
    }
    const Marks marks = deduce_at(difficulty, draft.puzzle, budget_).value_or(Marks());
    draft.unfound_ships = marks.find_all(CellMark::Open);
    draft.open = std::ssize(draft.unfound_ships);
    std::erase_if(draft.unfound_ships, [&](Square each) { return !draft.fleet[each].is_ship(); });
    return draft;
  }

  Sea with_one_ship_moved(const Draft& draft) {
    Sea fleet = draft.fleet;
    const auto& ships = draft.unfound_ships;
    Square place = ships[random_.below(static_cast<std::uint32_t>(ships.size()))];
    fleet[place] = Cell::water();
    for (int tries = 0; tries < 50; ++tries) {
      if (const Square square = random_square(); is_clear(fleet, square)) {
        place = square;
        break;
      }
    }
    fleet[place] = Cell::ship();
    return fleet;
  }

  /// Hill climbing: moves one ship at a time, and keeps the move unless it leaves more cells open.
  /// It gives up after many moves without a gain.
  Draft best_draft(Difficulty difficulty) {
    Draft best = draft_of(scattered_fleet(), difficulty);
    const int patience = 10 * request_.ships;
    for (int idle = 0; !best.unfound_ships.empty() && idle < patience && !budget_.spent(); ++idle) {
      Draft next = draft_of(with_one_ship_moved(best), difficulty);
      if (next.open < best.open) idle = 0;
      if (next.open <= best.open) best = std::move(next);
    }
    return best;
  }

  /// Removes spare lighthouses. Returns whether the puzzle then needs the deductions of its
  /// difficulty.
  bool thin_out(Puzzle& puzzle, const Sea& fleet) {
    // The work on removing lighthouses is limited, so that nobody waits long. A large sea may
    // therefore keep some that it does not need.
    const auto remove_at = [&](Difficulty difficulty, std::int64_t work) {
      Budget allowance(work);
      remove_spare_lighthouses(puzzle, fleet, difficulty, allowance);
      budget_.spend(work - allowance.left());
    };
    remove_at(std::min(difficulty_, Difficulty::Medium), kMostWork / 2);
    if (difficulty_ == Difficulty::Hard) remove_at(Difficulty::Hard, kMostWork / 8);
    if (difficulty_ == Difficulty::Easy) return true;
    const auto easier = difficulty_ == Difficulty::Hard ? Difficulty::Medium : Difficulty::Easy;
    return !is_solved_at(easier, puzzle, budget_);
  }

  /// Removes the lighthouses that the deductions can do without. It tries them in batches that grow
  /// while they succeed, since at first nearly all can go.
  void remove_spare_lighthouses(Puzzle& puzzle, const Sea& fleet, Difficulty difficulty,
                                Budget& allowance) {
    std::vector<Sighting> lighthouses = sightings(puzzle.sea);
    random_.shuffle(lighthouses);
    const std::vector<Square> ships = fleet.find_all(Cell::ship());
    std::size_t size = 1;
    for (std::span rest(lighthouses); !rest.empty() && !allowance.spent();) {
      const auto batch = rest.first(std::min(size, rest.size()));
      for (const Sighting& each : batch) puzzle.sea[each.lighthouse] = Cell::water();
      const bool spare = (!puzzle.lit || unlit_ships(with_ships(puzzle.sea, ships)).empty()) &&
                         is_still_solved(difficulty, puzzle, allowance);
      if (!spare) {
        for (const auto& each : batch) puzzle.sea[each.lighthouse] = Cell::lighthouse(each.wanted);
      }
      if (spare || size == 1) rest = rest.subspan(batch.size());
      size = spare && difficulty != Difficulty::Hard ? size + 1 : (size + 1) / 2;
    }
  }

  Request request_;
  Difficulty difficulty_;
  Random random_;
  Budget budget_;
};

Generated refusal(std::string why) {
  return {std::nullopt, Difficulty::Medium, std::move(why)};
}

Generated nothing_found(const Request& request) {
  const auto& difficulty = request.difficulty;
  return refusal(
      fmt::format("found no {}{}puzzle with {} on a {}×{} sea; try another seed, difficulty or "
                  "number of ships",
                  difficulty ? name_of(*difficulty) : "", difficulty ? " " : "",
                  counted(request.ships, "ship"), request.rows, request.columns));
}

/// The puzzle with a ship in every 2×2 block. Every cell then touches a ship, so there is no room
/// for a lighthouse. The bare sea has one solution exactly when both its sides are odd.
Generated full_sea(const Request& request) {
  if (request.lit || request.any_ships) {
    return refusal(fmt::format("with {}, a {}×{} sea has no room for a lighthouse; try fewer ships",
                               counted(request.ships, "ship"), request.rows, request.columns));
  }
  if (request.rows % 2 == 0 || request.columns % 2 == 0) {
    return refusal(
        fmt::format("with {}, a {}×{} sea has several solutions and no room for a "
                    "lighthouse; try fewer ships",
                    counted(request.ships, "ship"), request.rows, request.columns));
  }
  Puzzle puzzle{Sea(request.rows, request.columns), request.ships};
  const auto difficulty = difficulty_of(puzzle, Budget(kMostWork / 8)).value_or(Difficulty::Hard);
  if (request.difficulty.value_or(difficulty) != difficulty) return nothing_found(request);
  return {std::move(puzzle), difficulty, {}};
}

}  // namespace

Generated generate(const Request& request) {
  const auto [rows, columns, ships, seed, difficulty, lit, any_ships] = request;
  constexpr int kSide = kProgramLimits.sea_side;
  if (rows < 1 || rows > kSide || columns < 2 || columns > kSide || ships < 0) {
    return refusal(fmt::format("a sea has 1 to {0} rows and 2 to {0} columns", kSide));
  }
  const int room = room_for_ships(rows, columns);
  if (ships == room) return full_sea(request);
  if (ships > room) {
    return refusal(
        fmt::format("{} ships cannot lie on a {}×{} sea without touching; it holds at most {}",
                    ships, rows, columns, room));
  }
  for (const Difficulty each : {Difficulty::Medium, Difficulty::Easy, Difficulty::Hard}) {
    if (difficulty && each != difficulty) continue;
    const std::int64_t work = difficulty || each == Difficulty::Medium ? kMostWork : kMostWork / 8;
    if (auto puzzle = Generator(request, each, work).run()) return {std::move(puzzle), each, {}};
  }
  return nothing_found(request);
}

}  // namespace sightline::lighthouses
