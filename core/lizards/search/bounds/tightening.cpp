#include "core/lizards/search/bounds/tightening.hpp"

#include <algorithm>

#include "core/lizards/search/bounds/blossoms.hpp"
#include "core/lizards/search/bounds/cliques.hpp"
#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

int patience_for(Cuts cuts) {
  if (cuts == Cuts::FirstCliques) return kFirstPatience;
  return cuts == Cuts::Cliques ? kTighteningPatience : kBlossomPatience;
}

}  // namespace

void Stall::note(std::int64_t bound) {
  if (bound + kLeastGain + (bound / kBoundPerLeastGain) < mark_) {
    mark_ = bound;
    idle_ = 0;
  } else {
    ++idle_;
  }
}

Tightening::Tightening(Cuts cuts) : cuts_(cuts), stall_(patience_for(cuts)) {}

std::uint32_t Tightening::step(Subproblem& problem, Budget& budget) {
  // A change of weight spreads by one clique a step, so a large subproblem needs more steps.
  const std::uint32_t per_step =
      cuts_ == Cuts::FirstCliques ? kVerticesPerFirstStep : kVerticesPerStep;
  const int steps = std::clamp(static_cast<int>(problem.size() / per_step), kFewestStepsToTighten,
                               kMostStepsToTighten);
  add_overfull_cliques(problem, budget);
  if (cuts_ == Cuts::CliquesAndBlossoms) renew_blossoms(problem, budget);
  relaxation_.load(problem, budget);
  relaxation_.improve(steps, budget);
  relaxation_.store(0, problem);
  stall_.note(relaxation_.bound(0));
  return static_cast<std::uint32_t>(relaxation_.bound(0) / kUnit);
}

}  // namespace sightline::lizards
