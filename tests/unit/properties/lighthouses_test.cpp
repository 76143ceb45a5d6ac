// The lighthouse solver against brute force.

#include <algorithm>
#include <array>

#include "core/lighthouses/solver/solver.hpp"
#include "tests/unit/lighthouses/seas.hpp"
#include "tests/unit/properties/property.hpp"

namespace sightline::lighthouses {

void showValue(const Puzzle& puzzle, std::ostream& out) {  // NOLINT(readability-identifier-naming)
  out << '\n' << write_puzzle(puzzle);
}

namespace {

/// A smaller sea, one lighthouse, ship or rule fewer, or a lower number.
std::vector<Puzzle> simpler_puzzles(const Puzzle& puzzle) {
  std::vector<Puzzle> simpler;
  const int rows = puzzle.sea.rows();
  const int columns = puzzle.sea.columns();
  for (const int skip : {0, 1}) {
    if (rows > 1)
      simpler.emplace_back(puzzle).sea = cropped(puzzle.sea, {skip, 0}, rows - 1, columns);
    if (columns > 2)
      simpler.emplace_back(puzzle).sea = cropped(puzzle.sea, {0, skip}, rows, columns - 1);
  }
  for (std::size_t index = 0; index < puzzle.sea.cells().size(); ++index) {
    const Cell cell = puzzle.sea.cells()[index];
    if (!cell.is_lighthouse()) continue;
    simpler.emplace_back(puzzle).sea.cells()[index] = Cell::water();
    if (cell.number() == 0) continue;
    simpler.emplace_back(puzzle).sea.cells()[index] = Cell::lighthouse(cell.number() - 1);
  }
  if (puzzle.ships.value_or(0) > 0) simpler.emplace_back(puzzle).ships = *puzzle.ships - 1;
  if (puzzle.lit) simpler.emplace_back(puzzle).lit = false;
  return simpler;
}

TEST(LighthouseSolver, AgreesWithBruteForce) {
  const auto make = [](Random& random) { return random_puzzle(random, 6); };
  check_property<Puzzle>(make, simpler_puzzles, [](const Puzzle& puzzle) {
    const std::vector<Fleet> some = brute_force(puzzle, 2);
    const Solutions solutions = solve(puzzle, Budget(INT64_MAX / 2));
    constexpr std::array kByNumber{Status::None, Status::Unique, Status::Multiple};
    RC_ASSERT(name_of(solutions.status) == name_of(kByNumber.at(some.size())));
    RC_ASSERT(solutions.found.size() == some.size());
    if (some.size() == 1) RC_ASSERT(std::ranges::equal(solutions.found, some));
    if (some.size() == 2) RC_ASSERT(!std::ranges::equal(solutions.found[0], solutions.found[1]));
  });
}

}  // namespace
}  // namespace sightline::lighthouses
