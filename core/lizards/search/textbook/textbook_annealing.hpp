#pragma once

// Simulated annealing as a course teaches it. All p lizards are put down at random; a move takes
// one to a random free cell; the energy is the number of pairs that share a segment.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/search/board/segments.hpp"
#include "core/lizards/search/interface/search.hpp"
#include "core/lizards/search/textbook/geometric_cooling.hpp"

namespace sightline::lizards {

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
  /// Both return the number of pairs that the lizard is part of.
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
