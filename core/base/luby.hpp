#pragma once

#include <bit>
#include <cstdint>

namespace sightline {

/// The restart schedule of Luby, Sinclair and Zuckerman: 1 1 2 1 1 2 4 ..., for attempts from 1.
/// It is within a logarithmic factor of the best fixed limit, whatever that is. It also grows
/// without end, so a search that restarts by it stays complete.
constexpr std::uint64_t luby(std::uint64_t attempt) {
  while (!std::has_single_bit(attempt + 1)) attempt -= std::bit_floor(attempt) - 1;
  return (attempt + 1) / 2;
}

}  // namespace sightline
