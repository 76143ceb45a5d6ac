#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// An entry gets the first verdict that applies to it, so it counts in only one part of the task.
enum class Verdict : std::uint8_t {
  Unreadable,
  OtherPuzzle,
  ShipCount,
  Adjacency,
  LighthouseCount,
  Correct,
  Unlit,  ///< Correct but for the rule that every ship is lit.
};

inline constexpr std::array kVerdicts = {
    Verdict::Unreadable,      Verdict::OtherPuzzle, Verdict::ShipCount, Verdict::Adjacency,
    Verdict::LighthouseCount, Verdict::Correct,     Verdict::Unlit};

/// As JSON and CSV spell it: "other_puzzle".
std::string_view name_of(Verdict verdict);

Verdict verdict_of(const Puzzle& puzzle, const Sea& answer);
Verdict verdict_of(const Puzzle& puzzle, const Entry& entry);

/// The reasons for an entry's verdict. If there are more than `most`, one last fault holds the
/// cells of all the others.
std::vector<Fault> faults_of(const Puzzle& puzzle, const Entry& entry, std::size_t most = 100);

/// The first few reasons on one line, for a table.
std::string reasons_in_brief(const Puzzle& puzzle, const Entry& entry);

}  // namespace sightline::lighthouses
