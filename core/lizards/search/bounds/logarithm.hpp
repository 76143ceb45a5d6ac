#pragma once

#include <bit>
#include <cstdint>

namespace sightline::lizards {

/// To base 2, in 256ths, and straight between the powers of 2. `value` is positive.
constexpr int logarithm(std::int64_t value) {
  const auto whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1;
  return (256 * (whole - 1)) + static_cast<int>((value << 8) >> whole);
}

}  // namespace sightline::lizards
