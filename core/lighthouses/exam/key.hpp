#pragma once

#include <span>
#include <string>

#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// The key to parts 3 to 6 of any contest: the right answers, the reason for each entry's verdict,
/// and the wrong answers that each known mistake gives on this data. It is plain text whose lines
/// are not wrapped. The work grows with the square of the number of entries.
std::string write_key(const Puzzle& puzzle, std::span<const Entry> entries);

}  // namespace sightline::lighthouses
