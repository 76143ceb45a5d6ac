#pragma once

// Divides the placements of a connected component into classes by their first lizards, and keeps
// only one of any classes that are rotations or reflections of each other (a form of orbital
// branching).
//
// An orbit is a cell with its images under the symmetries. Put the orbits in order: a placement's
// opening is what it has in the first orbit where it has anything. A symmetry maps each orbit onto
// itself, so it maps the placements with one opening onto those with the opening's image.

#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/enumerate/bit_board.hpp"
#include "core/lizards/enumerate/symmetry.hpp"

namespace sightline::lizards {

struct Opening {
  std::vector<Vertex> lizards;
  /// How many different openings the symmetries map this one to, itself included. They all have the
  /// same count.
  std::uint32_t images;
};

class Openings {
 public:
  /// Which cells the first openings are on, if symmetry does not decide it.
  enum class Order : std::uint8_t {
    OfBoard,        ///< Those of the board's first segment.
    FewestChoices,  ///< Those of the board's shortest segment.
  };

  /// Lists the openings that have up to `most_lizards` lizards. `part` must outlive this object.
  Openings(const Subproblem& part, const BitBoard& board, std::uint32_t most_lizards, Order first);

  const std::vector<Opening>& all() const { return openings_; }

  /// Where lizards may go besides those of `opening`: on cells of later orbits that none of its
  /// lizards sees.
  OpenVertices open_after(const Opening& opening) const;

 private:
  void add_openings(std::span<const Vertex> orbit, std::span<const Symmetry> group);

  const Subproblem* part_;
  std::uint32_t most_lizards_;
  std::vector<std::uint32_t> orbit_of_;
  std::vector<Opening> openings_;
};

}  // namespace sightline::lizards
