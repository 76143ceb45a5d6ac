#pragma once

// Cooling as a course teaches it: after each round of moves, the temperature loses a fixed share.
// A search that has frozen is heated up again, with rounds half as long again, so that even a
// hasty schedule is slow enough in the end.

#include <algorithm>
#include <cstdint>

#include "core/lizards/search/annealing/cooling.hpp"
#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

class GeometricCooling {
 public:
  GeometricCooling(Schedule schedule, std::uint64_t moves_a_round)
      : start_(std::clamp<std::uint64_t>(schedule.temperature * (kOne / 1000), kColdest, kHottest)),
        kept_(1000 - std::min(schedule.cooling, 1000U)),
        moves_a_round_(moves_a_round) {
    set(start_);
  }

  Beta beta() const { return beta_; }
  bool frozen() const { return temperature_ < kFreezing && rounds_ >= kFewestRounds; }

  /// After each move.
  void tick() {
    if (++moves_ < moves_a_round_) return;
    moves_ = 0;
    ++rounds_;
    set(std::max(temperature_ * kept_ / 1000, kColdest));
  }

  /// Returns the number of the attempt that starts.
  std::uint32_t reheat() {
    set(start_);
    rounds_ = 0;
    moves_a_round_ += (moves_a_round_ + 1) / 2;
    return ++attempt_;
  }

 private:
  static constexpr std::uint64_t kOne = 1'000'000;
  static constexpr std::uint64_t kHottest = 1000 * kOne;
  static constexpr std::uint64_t kFreezing = kOne / 12;
  static constexpr std::uint64_t kColdest = kOne / 100;
  /// Even a cold search may still be finding moves that are no worse.
  static constexpr std::uint64_t kFewestRounds = 200;

  void set(std::uint64_t temperature) {
    temperature_ = temperature;
    beta_ = static_cast<Beta>(((1000 * kOne) + (temperature / 2)) / temperature);
  }

  std::uint64_t start_;
  std::uint32_t kept_;  ///< In thousandths.
  std::uint64_t moves_a_round_;
  std::uint64_t temperature_ = 0;
  Beta beta_ = 0;
  std::uint64_t moves_ = 0;
  std::uint64_t rounds_ = 0;
  std::uint32_t attempt_ = 1;
};

}  // namespace sightline::lizards
