#pragma once

#include <cstdint>

#include "core/base/random.hpp"
#include "web/model/host.hpp"

namespace sightline::web {

/// For a puzzle that nobody else has had.
inline std::uint32_t fresh_seed(Host& host) {
  std::uint64_t seed = 0;
  for (const char letter : host.fresh_key()) {
    seed = scramble(seed + static_cast<unsigned char>(letter));
  }
  return static_cast<std::uint32_t>(seed);
}

}  // namespace sightline::web
