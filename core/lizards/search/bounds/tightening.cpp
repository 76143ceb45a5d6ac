#include "core/lizards/search/bounds/tightening.hpp"

#include <algorithm>

#include "core/lizards/search/bounds/cliques.hpp"

namespace sightline::lizards {

std::uint32_t Tightening::step(Subproblem& problem, Budget& budget) {
  // News takes longer to cross a large nursery.
  const int steps = std::clamp(static_cast<int>(problem.size() / 4), 24, 120);
  add_overfull_cliques(problem, budget);
  relaxation_.load(problem, budget);
  relaxation_.improve(steps, budget);
  relaxation_.store(0, problem);
  stall_.note(relaxation_.bound(0));
  return static_cast<std::uint32_t>(relaxation_.bound(0) / kUnit);
}

}  // namespace sightline::lizards
