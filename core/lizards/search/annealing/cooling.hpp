#pragma once

// Temperatures in fixed point: the last digit of std::exp differs between libraries, and one
// different decision would send a seed down another path.

#include <cstdint>

namespace sightline::lizards {

/// The inverse temperature, in thousandths: a larger value is colder.
using Beta = std::uint32_t;

inline double temperature_of(Beta beta) {
  return 1000.0 / beta;
}

/// e^(-beta / 1000), as a share of 2^32 - 1.
constexpr std::uint32_t chance_at(std::uint64_t beta) {
  constexpr std::uint64_t kOneThousandthColder = 4'290'674'475;  // e^-0.001 * 2^32
  std::uint64_t chance = UINT32_MAX;
  for (std::uint64_t factor = kOneThousandthColder; beta != 0; beta /= 2) {
    if (beta % 2 == 1) chance = (chance * factor) >> 32;
    factor = (factor * factor) >> 32;
  }
  return static_cast<std::uint32_t>(chance);
}

/// A chance or a random number, from 0 up to 1.
inline double share_of(std::uint32_t number) {
  return number / 0x1p32;
}

/// Cools from `hot` to `cold` in even stages, then reheats and takes half as long again. Nobody
/// knows beforehand how slowly a nursery must be cooled, and with runs that grow geometrically,
/// those that were too short cost only a constant factor.
class Cooling {
 public:
  Cooling(Beta hot, Beta cold, std::uint64_t first_length)
      : hot_(hot), cold_(cold), length_(first_length) {}

  Beta beta() const { return hot_ + static_cast<Beta>((cold_ - hot_) * at_ / length_); }
  std::uint32_t attempt() const { return attempt_; }

  /// Moves on a stage. True if that heated things up again.
  bool tick() {
    if (++at_ <= length_) return false;
    at_ = 0;
    length_ += (length_ + 1) / 2;
    ++attempt_;
    return true;
  }

 private:
  Beta hot_;
  Beta cold_;
  std::uint64_t length_;
  std::uint64_t at_ = 0;
  std::uint32_t attempt_ = 1;
};

}  // namespace sightline::lizards
