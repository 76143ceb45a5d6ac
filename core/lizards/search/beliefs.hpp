#pragma once

// How likely each open cell is to have a lizard in a large placement, by belief propagation (Pearl,
// 1982). Think of a random placement, in which each lizard more makes a placement some thousand
// times as likely. Each cell tells its four segments the odds that it has a lizard if that segment
// is left to it. Its odds fall with what the other cells of its other segments have said.
//
// Those messages would be exact if lines of sight formed no loops. They do, so a belief proves
// nothing, and only puts choices in order. Placing the likeliest lizard and passing the messages
// again is known as decimation (Mezard and Montanari, 2009).

#include <array>
#include <cstdint>
#include <vector>

#include "core/lizards/board/open_cells.hpp"

namespace sightline::lizards {

class Beliefs {
 public:
  /// On a nursery with more free cells than this, the constructor's sweeps would be too long a
  /// step.
  static constexpr std::uint32_t kMostCells = 1'000'000;

  static std::uint64_t bytes_for(const Segments& segments) {
    return (sizeof(Belief) * segments.cells()) + (sizeof(std::uint64_t) * segments.size());
  }

  /// Passes messages among the open cells until they have about settled. `salt` chooses a little
  /// noise in each cell's odds, which breaks ties and makes one attempt differ from the next.
  Beliefs(const OpenCells& open, std::uint32_t salt, Budget& budget);

  /// The open cell that was likeliest when the messages were last passed. It passes them again
  /// first, if they are out of date. There must be an open cell, and every open cell must have been
  /// open when this object was made.
  Square likeliest(const OpenCells& open, std::uint32_t needed, Budget& budget);

  /// How unlikely a lizard on `cell` is: minus the logarithm to base 2 of its chance, in 256ths.
  int surprise_at(Square cell) const;

  /// Drops the cells that were closed when the messages were last passed. They must not open again.
  void forget_closed();

 private:
  struct Belief {
    Square cell;
    Crossing crossing;
    /// The cell's message to each of its segments: odds, in 2^16ths.
    std::array<std::uint32_t, kDirections> sent{};
    std::uint32_t odds = 0;  ///< The odds of a lizard here, in 2^16ths. It is 0 for a closed cell.
    std::uint32_t fugacity = 0;  ///< The odds of a lizard here if it saw no other cell.
  };

  void sweep(const OpenCells& open, Budget& budget);
  void update(Belief& belief);
  void fill_shortlist(std::size_t length);

  std::vector<Belief> beliefs_;      ///< In reading order.
  std::vector<std::uint64_t> sums_;  ///< For each segment, the sum of the messages to it.
  /// The cells to offer before the messages are passed again, the likeliest last.
  std::vector<Square> shortlist_;
};

}  // namespace sightline::lizards
