#include "core/lizards/bounds/tightening.hpp"

#include <algorithm>

#include "core/lizards/bounds/blossoms.hpp"
#include "core/lizards/bounds/cliques.hpp"

namespace sightline::lizards {
namespace {

/// With `Cuts::FirstCliques`, a round takes one step for each this many vertices.
constexpr std::uint32_t kVerticesPerFirstStep = 32;
/// Except with `Cuts::FirstCliques`, a round takes one step for each this many
/// vertices.
constexpr std::uint32_t kVerticesPerStep = 8;
/// A round takes at least this many steps, however small the subproblem.
constexpr int kFewestStepsToTighten = 8;
/// A round takes at most this many steps, however large the subproblem.
constexpr int kMostStepsToTighten = 80;

/// A round counts as a gain only if the bound falls by more than this, in parts of `kUnit`.
constexpr int kLeastGain = kUnit / 30;
/// To count as a gain, a round must also lower the bound by one part in this many, on top of the
/// fixed `kLeastGain`. So a large bound must fall further.
constexpr int kBoundPerLeastGain = 10'000;
/// With `Cuts::FirstCliques`, tightening ends after this many rounds in a row without a gain.
constexpr int kFirstPatience = 1;
/// With `Cuts::Cliques`, tightening ends after this many rounds in a row without a gain.
constexpr int kTighteningPatience = 4;
/// With `Cuts::CliquesAndBlossoms`, tightening ends after this many rounds in a row without a gain.
constexpr int kBlossomPatience = 3;

int patience_for(Cuts cuts) {
  if (cuts == Cuts::FirstCliques) return kFirstPatience;
  return cuts == Cuts::Cliques ? kTighteningPatience : kBlossomPatience;
}

}  // namespace

void Stall::note(std::int64_t bound) {
  if (bound + kLeastGain + (bound / kBoundPerLeastGain) < bound_at_last_gain_) {
    bound_at_last_gain_ = bound;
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
