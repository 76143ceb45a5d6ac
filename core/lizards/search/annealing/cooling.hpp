#pragma once

// Temperatures in fixed point: the last digit of std::exp differs between libraries, and one
// different decision would send a seed down another path.

#include <algorithm>
#include <cstdint>
#include <utility>

namespace sightline::lizards {

/// The inverse temperature, in thousandths: a larger value is colder.
using Beta = std::uint32_t;

inline double temperature_of(Beta beta) {
  return 1000.0 / beta;
}

/// The probability e^(-beta / 1000), scaled so that 2^32 - 1 stands for certainty.
constexpr std::uint32_t chance_at(std::uint64_t beta) {
  constexpr std::uint64_t kOneThousandthColder = 4'290'674'475;  // e^-0.001 * 2^32
  std::uint64_t chance = UINT32_MAX;
  for (std::uint64_t factor = kOneThousandthColder; beta != 0; beta /= 2) {
    if (beta % 2 == 1) chance = (chance * factor) >> 32;
    factor = (factor * factor) >> 32;
  }
  return static_cast<std::uint32_t>(chance);
}

/// A 32-bit chance or random number, as a fraction from 0 up to 1.
inline double share_of(std::uint32_t number) {
  return number / 0x1p32;
}

/// Cools from `hot` to `cold` in even stages, then reheats and takes half as long again. Nobody
/// knows beforehand how slowly a nursery must be cooled, and with runs that grow geometrically,
/// those that were too short cost only a constant factor.
///
/// Nurseries whose trees form a pattern need two more kinds of run, `Run::Warm` and then
/// `Run::LowDegree`. They are short, and come between the long ones once those have grown. While
/// the second does better than the long run did, and is shorter, it is repeated at twice the
/// length.
///
/// On scattered trees the short runs only melt what the long runs have built up. So if they end far
/// behind, annealing goes back to the long run's board, and they come less often.
class Cooling {
 public:
  enum class Run : std::uint8_t {
    Long,
    /// Cools from `warmest` to `hot`. A regular pattern of lizards may form at those temperatures.
    Warm,
    /// Cools like a long run, but lizards are slow to move to where they would see more cells.
    LowDegree,
  };
  /// What happens between two stages. All but `None` start a new, hot run.
  enum class Change : std::uint8_t {
    None,
    Reheats,
    SetsAside,  ///< The short runs start, so keep a copy of the board.
    GoesBack,   ///< The short runs have failed, so take up that copy.
  };
  /// The settings of the two kinds of short run, `Run::Warm` and `Run::LowDegree`.
  struct ShortRuns {
    Beta warmest;                ///< The inverse temperature at the start of a `Run::Warm`.
    std::uint64_t ratio;         ///< A long run has this many times the stages of a short one.
    std::uint64_t least_length;  ///< Short runs are left out while they would have fewer stages.
  };

  Cooling(Beta hot, Beta cold, std::uint64_t first_length, ShortRuns short_runs)
      : hot_(hot), cold_(cold), length_(first_length), short_runs_(short_runs) {}

  /// A value that rises evenly from `first` to `last` over the current run.
  template <typename Value>
  Value between(Value first, Value last) const {
    return first + static_cast<Value>((last - first) * at_ / stages());
  }
  Beta beta() const {
    return run_ == Run::Warm ? between(short_runs_.warmest, hot_) : between(hot_, cold_);
  }
  std::uint32_t attempt() const { return attempt_; }
  Run run() const { return run_; }
  std::uint32_t long_runs() const { return long_runs_; }

  /// Moves on by one stage, at which the board has `lizards` lizards.
  Change tick(std::uint32_t lizards) {
    most_ = std::max(most_, lizards);
    if (++at_ <= stages()) return Change::None;
    at_ = 0;
    const std::uint32_t reached = std::exchange(most_, 0);
    if (run_ == Run::Warm) {
      // The low-degree run starts at the temperature at which the warm run ended, so this is no
      // reheating.
      run_ = Run::LowDegree;
      return Change::None;
    }
    ++attempt_;
    return run_ == Run::Long ? after_long_run(reached) : after_low_degree_run(reached);
  }

 private:
  /// The short runs have failed if they are behind by more than one lizard, and one more for each
  /// this many. A pattern that has nearly formed is closer, and the next long run completes it.
  static constexpr std::uint32_t kLizardsPerOneBehind = 64;
  /// Short runs that have failed are left out until they would be this many times as long.
  static constexpr std::uint64_t kGrowthAfterFailing = 3;

  std::uint64_t stages() const { return run_ == Run::Long ? length_ : short_length_; }

  Change after_long_run(std::uint32_t reached) {
    most_of_long_run_ = reached;
    short_length_ = length_ / short_runs_.ratio;
    if (short_length_ < short_runs_.least_length) {
      start_long_run();
      return Change::Reheats;
    }
    run_ = Run::Warm;
    return Change::SetsAside;
  }

  Change after_low_degree_run(std::uint32_t reached) {
    if (reached > most_of_long_run_ && short_length_ < length_) {
      short_length_ *= 2;
      return Change::Reheats;
    }
    start_long_run();
    if (reached + 1 + (reached / kLizardsPerOneBehind) >= most_of_long_run_) return Change::Reheats;
    short_runs_.least_length = kGrowthAfterFailing * short_length_;
    return Change::GoesBack;
  }

  void start_long_run() {
    run_ = Run::Long;
    length_ += (length_ + 1) / 2;
    ++long_runs_;
  }

  Beta hot_;
  Beta cold_;
  std::uint64_t length_;
  std::uint64_t short_length_ = 0;
  ShortRuns short_runs_;
  std::uint32_t most_ = 0;  ///< The most lizards at any stage of the current run.
  std::uint32_t most_of_long_run_ = 0;
  Run run_ = Run::Long;
  std::uint64_t at_ = 0;
  std::uint32_t attempt_ = 1;
  std::uint32_t long_runs_ = 1;
};

}  // namespace sightline::lizards
