#pragma once

// A model of a pupil's program for parts 3 to 6 of the exam, which can be told to make mistakes.
// It restates the rules so that each can be bent. Verdicts come from rules/judge.hpp, never from
// here.

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// One way to depart from the rules. mistakes.cpp puts each into words.
enum class Flaw : std::uint8_t {
  SkipsFirstEntry,
  SkipsLastEntry,
  KeepsFirstOfAName,
  KeepsLastOfAName,
  ExcludesByName,
  ListsANameOnce,
  CutsNamesAtASpace,

  AllowsExtraLighthouse,
  AllowsMissingLighthouse,
  AllowsShipOnLighthouse,
  AllowsChangedNumber,
  TakesNineForWater,
  ListsANameForEachDifference,
  ListsOneOtherPuzzle,

  AllowsMoreShips,
  AllowsFewerShips,
  TakesOneForAShip,
  Part4IgnoresPart3,

  WrapsBelowZero,
  WrapsAtEveryEdge,
  ShipTouchesItself,
  CountsTouchingShips,
  CountsContacts,
  Part5IgnoresPart3,
  Part5IgnoresPart4,

  AllowsSeeingMore,
  AllowsSeeingFewer,
  SeesOnlyRows,
  SeesOnlyColumns,
  SightStopsAtAShip,
  SightStopsAtALighthouse,
  ChecksOnlyFirstLighthouse,
  ChecksOnlyLastLighthouse,
  ListsOneCorrect,
  Part6IgnoresPart3,
  Part6IgnoresPart4,
  Part6IgnoresPart5,
};

/// A loop over the sea's squares, which may start late or stop early.
enum class Scan : std::uint8_t {
  Comparing,    ///< Part 3 compares an entry with the puzzle.
  Counting,     ///< Part 4 counts the ships.
  Ships,        ///< Part 5 looks for ships.
  Neighbours,   ///< Part 5 looks round a ship.
  Lighthouses,  ///< Part 6 looks for lighthouses.
  Sight,        ///< Part 6 looks along a lighthouse's row and column.
};
inline constexpr std::size_t kScans = 6;

/// The sea's edges, as bits of a set.
inline constexpr unsigned kFirstRow = 1;
inline constexpr unsigned kLastRow = 2;
inline constexpr unsigned kFirstColumn = 4;
inline constexpr unsigned kLastColumn = 8;
inline constexpr unsigned kOuterRows = kFirstRow | kLastRow;
inline constexpr unsigned kOuterColumns = kFirstColumn | kLastColumn;
inline constexpr unsigned kAllEdges = kOuterRows | kOuterColumns;

/// The steps from a square to its neighbours, in reading order. In a set of directions, bit i
/// stands for step i.
inline constexpr std::array<Square, 8> kDirections{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// What a program does wrong. As first constructed, it does nothing wrong.
struct Checker {
  std::bitset<64> flaws{};                       ///< Indexed by `Flaw`.
  std::array<unsigned, kScans> skipped_edges{};  ///< For each `Scan`, the edges that it leaves out.
  unsigned blind_to_ships = 0;        ///< The directions in which a ship misses another ship.
  unsigned blind_to_lighthouses = 0;  ///< The directions in which a ship misses a lighthouse.

  bool has(Flaw flaw) const { return flaws[static_cast<std::size_t>(flaw)]; }
  unsigned skips(Scan scan) const { return skipped_edges[static_cast<std::size_t>(scan)]; }
};

/// What a program prints for parts 3 to 6.
struct ExamAnswers {
  std::vector<std::string> other_puzzle;
  std::size_t ship_count = 0;
  std::size_t adjacency = 0;
  std::vector<std::string> correct;

  friend bool operator==(const ExamAnswers&, const ExamAnswers&) = default;
};

/// The answers that `checker` gives. Unreadable entries count in no part.
ExamAnswers answers_of(const Checker& checker, const Puzzle& puzzle,
                       std::span<const Entry> entries);

}  // namespace sightline::lighthouses
