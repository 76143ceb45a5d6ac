#pragma once

// Integer functions that the searches use in their decisions, where floating point could differ
// between machines.

#include <bit>
#include <cstdint>

namespace sightline {

/// The restart schedule of Luby, Sinclair and Zuckerman: 1 1 2 1 1 2 4 ..., for attempts counted
/// from 1. Restarting by it is within a logarithmic factor of restarting at the best fixed
/// interval. It also grows without end, so a search that restarts by it stays complete.
constexpr std::uint64_t luby(std::uint64_t attempt) {
  while (!std::has_single_bit(attempt + 1)) attempt -= std::bit_floor(attempt) - 1;
  return (attempt + 1) / 2;
}

/// The logarithm to base 2 of a positive number, in 256ths. It is exact at the powers of 2, and a
/// straight line between them.
constexpr int logarithm(std::int64_t value) {
  const auto whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1;
  return (256 * (whole - 1)) + static_cast<int>((value << 8) >> whole);
}

}  // namespace sightline
