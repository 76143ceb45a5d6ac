#pragma once

#include "web/model/nursery/solving.hpp"

namespace sightline::web::nursery {

/// Planting trees, and solving the nursery.
class Draw : public Solving {
 public:
  using Solving::Solving;

  void press(Square cell, bool other) override { other ? toggle_lizard(cell) : toggle_tree(cell); }
};

}  // namespace sightline::web::nursery
