#include "core/lighthouses/exam/mistakes.hpp"

#include <fmt/format.h>

#include <string_view>

namespace sightline::lighthouses {
namespace {

struct FlawInWords {
  Flaw flaw;
  const char* description;
};

constexpr auto kFlawsInWords = std::to_array<FlawInWords>({
    {Flaw::SkipsFirstEntry, "The first entry is skipped."},
    {Flaw::SkipsLastEntry, "The last entry is skipped."},
    {Flaw::KeepsFirstOfAName, "An entry is dropped if an earlier one has the same name."},
    {Flaw::KeepsLastOfAName,
     "Entries are stored by name, so a later one replaces an earlier one of the same name."},
    {Flaw::ExcludesByName,
     "Faulty entries are remembered by name, so others of the same name are left out with them."},
    {Flaw::ListsANameOnce, "Names are kept in a set, so two entrants of one name become one."},
    {Flaw::CutsNamesAtASpace, "A name is cut at its first space. It is the whole line."},

    {Flaw::AllowsExtraLighthouse,
     "Part 3 looks only where the puzzle has a lighthouse, and so misses an extra one."},
    {Flaw::AllowsMissingLighthouse,
     "Part 3 looks only where the entry has a lighthouse, and so misses one that is gone."},
    {Flaw::AllowsShipOnLighthouse,
     "Part 3 passes over every ship, and so misses one that stands on a lighthouse."},
    {Flaw::AllowsChangedNumber, "Part 3 compares the lighthouses' places, but not their numbers."},
    {Flaw::TakesNineForWater, "A 9 is not taken for a lighthouse, as with < 9 for <= 9."},
    {Flaw::ListsANameForEachDifference, "Part 3 prints a name for each square that differs."},
    {Flaw::ListsOneOtherPuzzle, "Part 3 stops at the first name that it finds."},

    {Flaw::AllowsMoreShips, "Part 4 lets too many ships pass, as with >= for ==."},
    {Flaw::AllowsFewerShips, "Part 4 lets too few ships pass, as with <= for ==."},
    {Flaw::TakesOneForAShip,
     "Part 4 looks for the digit 1 in the text, and so counts a lighthouse of 1 as a ship."},
    {Flaw::Part4IgnoresPart3, "Part 4 also counts entries for another puzzle."},

    {Flaw::WrapsBelowZero,
     "Part 5 uses the index -1, which in Python means the last row or column."},
    {Flaw::WrapsAtEveryEdge, "Part 5 wraps round at every edge, as with % on an index."},
    {Flaw::ShipTouchesItself, "Part 5 takes a ship's own square for one of its neighbours."},
    {Flaw::CountsTouchingShips, "Part 5 counts the ships that touch something, not the entries."},
    {Flaw::CountsContacts, "Part 5 counts every neighbour that it finds, not the entries."},
    {Flaw::Part5IgnoresPart3, "Part 5 also counts entries for another puzzle."},
    {Flaw::Part5IgnoresPart4, "Part 5 also counts entries with a wrong number of ships."},

    {Flaw::AllowsSeeingMore, "Part 6 lets a lighthouse see too many ships, as with >= for ==."},
    {Flaw::AllowsSeeingFewer, "Part 6 lets a lighthouse see too few ships, as with <= for ==."},
    {Flaw::SeesOnlyRows, "Part 6 counts the ships in a lighthouse's row, but not in its column."},
    {Flaw::SeesOnlyColumns,
     "Part 6 counts the ships in a lighthouse's column, but not in its row."},
    {Flaw::SightStopsAtAShip, "Part 6 stops looking at a ship, though it hides nothing."},
    {Flaw::SightStopsAtALighthouse,
     "Part 6 stops looking at another lighthouse, though it hides nothing."},
    {Flaw::ChecksOnlyFirstLighthouse, "Part 6 decides by the first lighthouse alone."},
    {Flaw::ChecksOnlyLastLighthouse,
     "Part 6 decides by the last lighthouse alone, as when each one overwrites the verdict."},
    {Flaw::ListsOneCorrect, "Part 6 stops at the first correct entry."},
    {Flaw::Part6IgnoresPart3, "Part 6 lets in entries for another puzzle."},
    {Flaw::Part6IgnoresPart4, "Part 6 lets in entries with a wrong number of ships."},
    {Flaw::Part6IgnoresPart5, "Part 6 lets in entries in which a ship touches something."},
});

// Sets of `kDirections`.
constexpr unsigned kLeftAndRight = 0b0001'1000;
constexpr unsigned kAboveAndBelow = 0b0100'0010;
constexpr unsigned kRisingDiagonal = 0b0010'0100;
constexpr unsigned kFallingDiagonal = 0b1000'0001;
constexpr unsigned kStraight = kLeftAndRight | kAboveAndBelow;
constexpr unsigned kDiagonal = kRisingDiagonal | kFallingDiagonal;
constexpr unsigned kEarlierSquares = 0b0000'1111;
constexpr unsigned kNextRowAndColumn = 0b1111'0100;

struct Blindness {
  unsigned to_ships;
  unsigned to_lighthouses;
  const char* missed;  ///< Completes "Part 5 misses ...".
};

constexpr auto kBlindnesses = std::to_array<Blindness>({
    {kStraight | kDiagonal, 0, "a ship that touches another ship"},
    {0, kStraight | kDiagonal, "a ship that touches a lighthouse"},
    {kDiagonal, kDiagonal, "all diagonal neighbours"},
    {kStraight, kStraight, "all neighbours but the diagonal ones"},
    {kDiagonal, 0, "ships that touch each other diagonally"},
    {kStraight, 0, "ships that touch each other in a row or a column"},
    {0, kDiagonal, "a ship that touches a lighthouse diagonally"},
    {0, kStraight, "a ship that touches a lighthouse in its row or column"},
    {kLeftAndRight, 0, "ships that are side by side in a row"},
    {kAboveAndBelow, 0, "ships that are one above the other"},
    {kRisingDiagonal, 0, "a ship that is below and to the left of another"},
    {kLeftAndRight, kLeftAndRight, "the neighbours to the left and right"},
    {kAboveAndBelow, kAboveAndBelow, "the neighbours above and below"},
    {kRisingDiagonal, kRisingDiagonal, "the neighbours to the upper right and lower left"},
    {kFallingDiagonal, kFallingDiagonal, "the neighbours to the upper left and lower right"},
    {kEarlierSquares, kEarlierSquares, "lighthouses that come before a ship in reading order"},
    {kNextRowAndColumn, kNextRowAndColumn,
     "the neighbours in the next row and column, as with range(-1, 1)"},
});

/// In the order of `kDirections`.
constexpr std::array kDirectionNames{"upper left", "upper",      "upper right", "left",
                                     "right",      "lower left", "lower",       "lower right"};

/// In the order of `Scan`.
constexpr std::array<const char*, kScans> kScanNames{"Part 3 does not compare",
                                                     "Part 4 does not count the ships in",
                                                     "Part 5 does not check the ships in",
                                                     "Part 5 misses a ship's neighbours in",
                                                     "Part 6 does not check the lighthouses in",
                                                     "Part 6 stops a lighthouse's sight short of"};

struct EdgesInWords {
  unsigned edges;
  const char* name;
};

constexpr auto kEdgesInWords = std::to_array<EdgesInWords>({
    {kFirstRow, "the first row"},
    {kLastRow, "the last row"},
    {kFirstColumn, "the first column"},
    {kLastColumn, "the last column"},
    {kFirstRow | kFirstColumn, "the first row and column"},
    {kLastRow | kLastColumn, "the last row and column"},
    {kAllEdges, "the outer rows and columns"},
});

}  // namespace

std::vector<Mistake> known_mistakes() {
  std::vector<Mistake> mistakes;
  const auto add = [&](std::string description) -> Checker& {
    mistakes.push_back({std::move(description), {}});
    return mistakes.back().checker;
  };
  const auto add_blindness = [&](std::string_view missed, unsigned ships, unsigned lighthouses) {
    Checker& checker = add(fmt::format("Part 5 misses {}.", missed));
    checker.blind_to_ships = ships;
    checker.blind_to_lighthouses = lighthouses;
  };

  for (const auto& [flaw, description] : kFlawsInWords) {
    add(description).flaws.set(static_cast<std::size_t>(flaw));
  }
  add("Part 6 does not check what the lighthouses see.")
      .flaws.set(static_cast<std::size_t>(Flaw::AllowsSeeingMore))
      .set(static_cast<std::size_t>(Flaw::AllowsSeeingFewer));
  for (const auto& [to_ships, to_lighthouses, missed] : kBlindnesses) {
    add_blindness(missed, to_ships, to_lighthouses);
  }
  for (std::size_t direction = 0; direction < kDirections.size(); ++direction) {
    add_blindness(fmt::format("a ship's {} neighbour", kDirectionNames[direction]), 1U << direction,
                  1U << direction);
  }
  for (std::size_t scan = 0; scan < kScans; ++scan) {
    for (const auto& [edges, name] : kEdgesInWords) {
      add(fmt::format("{} {}.", kScanNames[scan], name)).skipped_edges[scan] = edges;
    }
  }
  return mistakes;
}

}  // namespace sightline::lighthouses
