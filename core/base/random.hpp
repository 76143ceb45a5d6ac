#pragma once

#include <cstdint>
#include <utility>

namespace sightline {

/// SplitMix64's finaliser: every bit of the result depends on every bit of `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

/// The SplitMix64 random number generator. The standard library's distributions differ between
/// implementations, and a seed must mean the same natively and in WebAssembly.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }
  std::uint32_t next32() { return static_cast<std::uint32_t>(next() >> 32); }

  /// A number from 0 to `bound` - 1.
  std::uint32_t below(std::uint32_t bound) {
    return static_cast<std::uint32_t>((std::uint64_t{next32()} * bound) >> 32);
  }

  /// True with the probability `times` / `out_of`.
  bool chance(std::uint32_t times, std::uint32_t out_of) { return below(out_of) < times; }

  template <typename Sequence>
  void shuffle(Sequence& items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace sightline
