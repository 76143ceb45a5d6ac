#pragma once

// Chooses what the search tries next. Totals come before squares: lighthouses tie rows to columns,
// so one total often settles a dozen others. Among equals, it goes where the search has failed
// most, which finds the hard knot of a puzzle and unties it near the root.

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/lighthouses/solving/deducer.hpp"

namespace sightline::lighthouses {

/// A split in two: a square is a ship or water, or a line's total is in one range or the other.
struct Branch {
  static constexpr LineId kOnSquare = -1;

  LineId line = kOnSquare;
  Square square;
  Bounds first;
  Bounds second;
};

class Brancher {
 public:
  explicit Brancher(int lines) : failures_(lines, 1) {}

  /// Some square must be open.
  Branch choose(const Deducer& deducer);
  void blame(const Deducer& deducer, const Branch& branch);
  void forget_some();

 private:
  std::optional<Branch> split_a_total(const Deducer& deducer);
  Square pick_a_square(const Chart& chart);

  std::vector<std::int64_t> failures_;
  Random random_{1};
};

}  // namespace sightline::lighthouses
