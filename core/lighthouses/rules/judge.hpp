#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// An entry gets the first verdict that applies to it, so the contest's report counts it under only
/// one heading.
enum class Verdict : std::uint8_t {
  Unreadable,
  OtherPuzzle,      ///< The size or the lighthouses are not the puzzle's.
  ShipCount,        ///< The number of ships is wrong.
  Adjacency,        ///< A ship touches another ship or a lighthouse.
  LighthouseCount,  ///< A lighthouse sees more or fewer ships than its number.
  Correct,
  Unlit,  ///< The only fault is a ship with no lighthouse in its row or column.
};

inline constexpr std::array kVerdicts = {
    Verdict::Unreadable,      Verdict::OtherPuzzle, Verdict::ShipCount, Verdict::Adjacency,
    Verdict::LighthouseCount, Verdict::Correct,     Verdict::Unlit};

/// The verdict as JSON and CSV spell it, such as "other_puzzle".
std::string_view name_of(Verdict verdict);

Verdict verdict_of(const Puzzle& puzzle, const Sea& answer);
Verdict verdict_of(const Puzzle& puzzle, const Entry& entry);

/// The reasons for an entry's verdict. If there are more than `most`, one last fault holds the
/// cells of all the others.
std::vector<Fault> faults_of(const Puzzle& puzzle, const Entry& entry, std::size_t most = 100);

/// The first few reasons for an entry's verdict, on one line, for a table.
std::string reasons_in_brief(const Puzzle& puzzle, const Entry& entry);

}  // namespace sightline::lighthouses
