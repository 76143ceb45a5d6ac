#pragma once

// What the programs and the page say about a contest. Every line ends with LF.

#include <string>

#include "core/lighthouses/contest/contest.hpp"

namespace sightline::lighthouses {

/// Part 3's answer when there is no name to give.
inline constexpr std::string_view kNoStrayEntries =
    "Each solution was submitted for this week's puzzle.";

/// The task's part 1: "Difficult lighthouse." or nothing.
std::string difficulty_report(int number);

/// Part 2: the squares where a lighthouse allows no ship, one a line.
std::string forbidden_report(const Sea& sea, Square lighthouse);

/// Parts 3 to 6, each under its heading.
std::string contest_report(const Contest& contest);

/// The names of the correct entries, one a line.
std::string winners_report(const Contest& contest);

/// Name, verdict and reasons of each entry, in file order.
std::string contest_csv(const Contest& contest);

}  // namespace sightline::lighthouses
