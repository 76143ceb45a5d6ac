#include "core/lighthouses/exam/checker.hpp"

#include <algorithm>
#include <utility>

#include "core/lighthouses/rules/rules.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

/// One entry's grid, as a checker sees it.
class Inspection {
 public:
  Inspection(const Checker& checker, const Sea& sea) : checker_(checker), sea_(sea) {}

  /// Part 3: at how many squares the lighthouses differ from the puzzle's.
  std::size_t differences_from(const Sea& puzzle) const {
    if (puzzle.rows() != sea_.rows() || puzzle.columns() != sea_.columns()) return 1;
    std::size_t differences = 0;
    for (const Square square : squares_of(Scan::Comparing)) {
      if (differs(puzzle[square], sea_[square])) ++differences;
    }
    return differences;
  }

  /// Part 4: whether the number of ships is other than `wanted`.
  bool has_wrong_count(int wanted) const {
    int ships = 0;
    for (const Square square : squares_of(Scan::Counting)) {
      const bool is_one = sea_[square] == Cell::lighthouse(1);
      if (sea_[square].is_ship() || (is_one && has(Flaw::TakesOneForAShip))) ++ships;
    }
    return (ships > wanted && !has(Flaw::AllowsMoreShips)) ||
           (ships < wanted && !has(Flaw::AllowsFewerShips));
  }

  /// Part 5: how much the entry adds to the count. A right checker adds 0 or 1.
  std::size_t adjacency_faults() const {
    std::size_t ships = 0;
    std::size_t all_contacts = 0;
    for (const Square square : squares_of(Scan::Ships)) {
      const std::size_t touched = sea_[square].is_ship() ? things_touching(square) : 0;
      all_contacts += touched;
      if (touched > 0) ++ships;
    }
    if (has(Flaw::CountsContacts)) return all_contacts;
    return has(Flaw::CountsTouchingShips) ? ships : std::min<std::size_t>(ships, 1);
  }

  /// Part 6: whether each lighthouse sees as many ships as its number.
  bool satisfies_lighthouses() const {
    std::vector<Square> lighthouses = squares_of(Scan::Lighthouses);
    std::erase_if(lighthouses, [&](Square square) { return !is_lighthouse(sea_[square]); });
    if (lighthouses.empty()) return true;
    if (has(Flaw::ChecksOnlyFirstLighthouse)) return is_satisfied(lighthouses.front());
    if (has(Flaw::ChecksOnlyLastLighthouse)) return is_satisfied(lighthouses.back());
    return std::ranges::all_of(lighthouses, [&](Square square) { return is_satisfied(square); });
  }

 private:
  bool has(Flaw flaw) const { return checker_.has(flaw); }

  bool is_lighthouse(Cell cell) const {
    return cell.is_lighthouse() && (cell.number() != 9 || !has(Flaw::TakesNineForWater));
  }

  /// Whether `scan` comes to `square`. Only the edges among `ends` can cut it short.
  bool reaches(Scan scan, Square square, unsigned ends = kAllEdges) const {
    const unsigned edges = (square.row == 0 ? kFirstRow : 0) |
                           (square.row == sea_.rows() - 1 ? kLastRow : 0) |
                           (square.column == 0 ? kFirstColumn : 0) |
                           (square.column == sea_.columns() - 1 ? kLastColumn : 0);
    return sea_.contains(square) && (edges & ends & checker_.skips(scan)) == 0;
  }

  std::vector<Square> squares_of(Scan scan) const {
    std::vector<Square> squares;
    squares.reserve(sea_.cells().size());
    for (int row = 0; row < sea_.rows(); ++row) {
      for (int column = 0; column < sea_.columns(); ++column) {
        if (reaches(scan, {row, column})) squares.push_back({row, column});
      }
    }
    return squares;
  }

  bool differs(Cell set, Cell given) const {
    if (!is_lighthouse(set)) return is_lighthouse(given) && !has(Flaw::AllowsExtraLighthouse);
    if (is_lighthouse(given)) return given != set && !has(Flaw::AllowsChangedNumber);
    if (given.is_ship() && has(Flaw::AllowsShipOnLighthouse)) return false;
    return !has(Flaw::AllowsMissingLighthouse);
  }

  int wrapped(int index, int size) const {
    const bool wraps = has(Flaw::WrapsAtEveryEdge) || (index < 0 && has(Flaw::WrapsBelowZero));
    return wraps ? (index + size) % size : index;
  }

  std::size_t things_touching(Square ship) const {
    std::size_t touched = has(Flaw::ShipTouchesItself) ? 1 : 0;
    for (std::size_t direction = 0; direction < kDirections.size(); ++direction) {
      const Square step = kDirections[direction];
      const Square other{wrapped(ship.row + step.row, sea_.rows()),
                         wrapped(ship.column + step.column, sea_.columns())};
      if (!reaches(Scan::Neighbours, other) || sea_[other].is_water()) continue;
      const unsigned blind =
          sea_[other].is_ship() ? checker_.blind_to_ships : checker_.blind_to_lighthouses;
      if ((blind & (1U << direction)) == 0) ++touched;
    }
    return touched;
  }

  int ships_along(Square from, Square step) const {
    const unsigned ends = step.row == 0 ? kOuterColumns : kOuterRows;
    int ships = 0;
    for (Square square = from; sea_.contains(square);
         square = {square.row + step.row, square.column + step.column}) {
      if (square == from || !reaches(Scan::Sight, square, ends)) continue;
      if (sea_[square].is_ship()) ++ships;
      if (ships > 0 && has(Flaw::SightStopsAtAShip)) break;
      if (sea_[square].is_lighthouse() && has(Flaw::SightStopsAtALighthouse)) break;
    }
    return ships;
  }

  bool is_satisfied(Square lighthouse) const {
    int seen = 0;
    for (const int step : {-1, 1}) {
      if (!has(Flaw::SeesOnlyColumns)) seen += ships_along(lighthouse, {0, step});
      if (!has(Flaw::SeesOnlyRows)) seen += ships_along(lighthouse, {step, 0});
    }
    const int wanted = sea_[lighthouse].number();
    return (seen <= wanted || has(Flaw::AllowsSeeingMore)) &&
           (seen >= wanted || has(Flaw::AllowsSeeingFewer));
  }

  const Checker& checker_;
  const Sea& sea_;
};

/// An entry that the checker has read, and the parts that have found fault with it.
struct ReadEntry {
  std::string name;
  const Sea* sea = nullptr;
  std::bitset<6> failed{};  ///< Indexed by the part's number: 3, 4 or 5.
};

std::vector<ReadEntry> read_as(const Checker& checker, std::span<const Entry> entries) {
  if (!entries.empty() && checker.has(Flaw::SkipsFirstEntry)) entries = entries.subspan(1);
  if (!entries.empty() && checker.has(Flaw::SkipsLastEntry)) {
    entries = entries.first(entries.size() - 1);
  }
  std::vector<ReadEntry> read;
  for (const Entry& entry : entries) {
    if (entry.damage) continue;
    std::string name = printable(entry.name);
    if (checker.has(Flaw::CutsNamesAtASpace)) name.resize(std::min(name.find(' '), name.size()));
    const auto namesake = std::ranges::find(read, name, &ReadEntry::name);
    if (namesake != read.end() && checker.has(Flaw::KeepsLastOfAName)) {
      namesake->sea = &entry.sea;
    } else if (namesake == read.end() || !checker.has(Flaw::KeepsFirstOfAName)) {
      read.push_back({std::move(name), &entry.sea});
    }
  }
  return read;
}

}  // namespace

ExamAnswers answers_of(const Checker& checker, const Puzzle& puzzle,
                       std::span<const Entry> entries) {
  using enum Flaw;
  std::vector<ReadEntry> read = read_as(checker, entries);
  const auto passed = [&](const ReadEntry& entry, std::size_t part, Flaw ignoring) {
    if (checker.has(ignoring)) return true;
    if (!checker.has(ExcludesByName)) return !entry.failed[part];
    return std::ranges::none_of(read, [&](const ReadEntry& other) {
      return other.failed[part] && other.name == entry.name;
    });
  };
  const auto list = [&](std::vector<std::string>& names, const ReadEntry& entry, Flaw only_one) {
    if (checker.has(only_one) && !names.empty()) return;
    if (checker.has(ListsANameOnce) && std::ranges::count(names, entry.name) > 0) return;
    names.push_back(entry.name);
  };

  ExamAnswers answers;
  for (ReadEntry& entry : read) {
    std::size_t times = Inspection(checker, *entry.sea).differences_from(puzzle.sea);
    entry.failed[3] = times > 0;
    if (!checker.has(ListsANameForEachDifference)) times = std::min<std::size_t>(times, 1);
    for (; times > 0; --times) list(answers.other_puzzle, entry, ListsOneOtherPuzzle);
  }
  for (ReadEntry& entry : read) {
    entry.failed[4] =
        puzzle.ships && Inspection(checker, *entry.sea).has_wrong_count(*puzzle.ships);
    if (entry.failed[4] && passed(entry, 3, Part4IgnoresPart3)) ++answers.ship_count;
  }
  for (ReadEntry& entry : read) {
    const std::size_t faults = Inspection(checker, *entry.sea).adjacency_faults();
    entry.failed[5] = faults > 0;
    if (passed(entry, 3, Part5IgnoresPart3) && passed(entry, 4, Part5IgnoresPart4)) {
      answers.adjacency += faults;
    }
  }
  for (const ReadEntry& entry : read) {
    if (passed(entry, 3, Part6IgnoresPart3) && passed(entry, 4, Part6IgnoresPart4) &&
        passed(entry, 5, Part6IgnoresPart5) &&
        Inspection(checker, *entry.sea).satisfies_lighthouses() &&
        (!puzzle.lit || unlit_ships(*entry.sea).empty())) {
      list(answers.correct, entry, ListsOneCorrect);
    }
  }
  return answers;
}

}  // namespace sightline::lighthouses
