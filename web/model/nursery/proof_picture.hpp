#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/nursery.hpp"

namespace sightline::lizards {
struct ProofCase;
}

namespace sightline::web::nursery {

/// As much of a proof as is on the board.
struct ProofPicture {
  /// The cells that the cases turn on, in reading order, while none of the cases is shown.
  std::vector<Square> forks;
  std::shared_ptr<const lizards::ProofCase> shown;
  std::size_t groups = 0;  ///< How many of its groups have been counted.
  /// Of those groups: the number of the one on each cell if they are whole, and else their weight.
  Grid<std::uint32_t> counted;
  /// Whether the student is inside the case. Then its lizards stand in for the board's.
  bool walking = false;
  bool stepping = false;  ///< Whether the last group counted is the one being told of.

  bool empty() const { return forks.empty() && !shown; }
  /// What is seen on a cell for which the board has `held`.
  lizards::Cell in_place_of(lizards::Cell held, Square cell) const;
};

}  // namespace sightline::web::nursery
