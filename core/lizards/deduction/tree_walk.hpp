#pragma once

#include <optional>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/deduction/layout.hpp"

namespace sightline::lizards::deduction {

/// A nursery with as many row stretches as column stretches, and a placement that fills them all.
struct Planting {
  Task task;
  Cells lizards;
};

/// A random walk among plantings. Of large nurseries with random trees, hardly one in a thousand
/// has such a placement; of those that are a tree or two away from one that has, many do.
class TreeWalk {
 public:
  /// Starts with no trees, and chooses how many to plant: a little over one for every two rows.
  TreeWalk(int side, Random& random);

  /// Tries to plant or move a tree or two. Nothing if that fails, or if more are still to come.
  std::optional<Planting> step(Random& random);

 private:
  int side_;
  int wanted_;
  std::vector<Square> trees_;
};

}  // namespace sightline::lizards::deduction
