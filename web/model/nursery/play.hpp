#pragma once

#include "web/model/nursery/solving.hpp"

namespace sightline::web::nursery {

/// Placing the lizards by hand, with help on request.
class Play : public Solving {
 public:
  using Solving::Solving;

  void press(Square cell, bool other) override { other ? toggle_tree(cell) : toggle_lizard(cell); }
};

}  // namespace sightline::web::nursery
