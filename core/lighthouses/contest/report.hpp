#pragma once

// The reports on a lighthouse contest, as text. The task was set as an exam of six numbered
// exercises, and some of the reports are their answers. Every line ends with LF.

#include <string>

#include "core/lighthouses/contest/contest.hpp"

namespace sightline::lighthouses {

/// The exam's exercise 3 lists the entrants who answered another week's puzzle. This is printed in
/// place of the list if nobody did.
inline constexpr std::string_view kNoStrayEntries =
    "Each solution was submitted for this week's puzzle.";

/// The answer to the exam's exercise 1: "Difficult lighthouse." if a lighthouse's `number` is over
/// 3, and otherwise an empty string.
std::string difficulty_report(int number);

/// The answer to the exam's exercise 2: the squares that touch the lighthouse, and so can hold no
/// ship, one a line.
std::string forbidden_report(const Sea& sea, Square lighthouse);

/// The answers to the exam's exercises 3 to 6, each under its heading: who answered another puzzle,
/// how many entries have a wrong number of ships, how many have a ship that touches something, and
/// which are correct.
std::string contest_report(const Contest& contest);

/// The names of the correct entries, one a line.
std::string winners_report(const Contest& contest);

/// Name, verdict and reasons of each entry, in file order.
std::string contest_csv(const Contest& contest);

}  // namespace sightline::lighthouses
