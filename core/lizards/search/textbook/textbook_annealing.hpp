#pragma once

// Simulated annealing as a course teaches it. All p lizards are put down at random; a move takes
// one to a random free cell; the energy is the number of pairs that share a segment.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/board/segments.hpp"
#include "core/lizards/search/annealing/cooling.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

/// Cooling as a course teaches it: after each round of moves, the temperature loses a fixed share.
/// A search that has frozen is heated up again, with rounds half as long again, so that even a
/// hasty schedule is slow enough in the end.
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

  /// Counts one move, and lowers the temperature if that ends a round.
  void tick() {
    if (++moves_ < moves_a_round_) return;
    moves_ = 0;
    ++rounds_;
    set(std::max(temperature_ * kept_ / 1000, kColdest));
  }

  /// Goes back to the starting temperature. Returns the number of the attempt that then starts.
  std::uint32_t reheat() {
    set(start_);
    rounds_ = 0;
    moves_a_round_ += (moves_a_round_ + 1) / 2;
    return ++attempt_;
  }

 private:
  /// A temperature of 1. Temperatures are kept in millionths.
  static constexpr std::uint64_t kOne = 1'000'000;
  /// The highest temperature that a schedule may start at.
  static constexpr std::uint64_t kHottest = 1000 * kOne;
  /// Under this temperature hardly any worse move is accepted, so the search counts as frozen.
  static constexpr std::uint64_t kFreezing = kOne / 12;
  /// The temperature at which cooling stops.
  static constexpr std::uint64_t kColdest = kOne / 100;
  /// A search is not reheated before this many rounds, since even a cold one may still be finding
  /// moves that are no worse.
  static constexpr std::uint64_t kFewestRounds = 200;

  void set(std::uint64_t temperature) {
    temperature_ = temperature;
    beta_ = static_cast<Beta>(((1000 * kOne) + (temperature / 2)) / temperature);
  }

  std::uint64_t start_;
  std::uint32_t kept_;  ///< The thousandths of the temperature that a round keeps.
  std::uint64_t moves_a_round_;
  std::uint64_t temperature_ = 0;
  Beta beta_ = 0;
  std::uint64_t moves_ = 0;
  std::uint64_t rounds_ = 0;
  std::uint32_t attempt_ = 1;
};

class TextbookAnnealing final : public Search {
 public:
  TextbookAnnealing(SharedSegments segments, std::uint32_t wanted, std::uint64_t seed,
                    Schedule schedule);

  std::unique_ptr<Search> clone() const override {
    return std::make_unique<TextbookAnnealing>(*this);
  }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override;

 private:
  std::uint32_t cell_count() const { return static_cast<std::uint32_t>(cells_.size()); }
  /// `place` adds a lizard on `cell` and `lift` removes it. Each returns the number of other
  /// lizards in the cell's segments, which is by how much the energy changes.
  int place(Square cell);
  int lift(Square cell);
  Event try_move();

  SharedSegments segments_;
  std::uint32_t wanted_;
  Random random_;
  GeometricCooling cooling_;
  std::vector<Square> cells_;  ///< The free cells; the first `wanted_` hold the lizards.
  std::vector<std::uint16_t> lizards_in_;
  std::uint64_t energy_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace sightline::lizards
