#pragma once

// A proof in whole groups, and how it is written down.

#include <cstdint>
#include <vector>

#include "core/lizards/explanation/sight_graph.hpp"
#include "core/lizards/search/proof/proof_steps.hpp"

namespace sightline::lizards {

/// A lizard stands on one of the `cells`, each with an argument of its own in `cases`; or else on
/// none of them, and then the `groups` cover the rest.
struct Argument {
  std::vector<std::uint32_t> cells;
  std::vector<Argument> cases;
  CliqueList groups;
};

/// Writes a cover of `open`, and its `end`. A group weighs 1 / `unit` each time that it is listed.
void write_cover(const SightGraph& graph, CliqueList groups, const CellSet& open, int unit,
                 ProofSteps& steps);

/// Writes why no more than `room` lizards fit on `open`, in the plainest groups that it finds.
/// Returns the number of cases, which may be fewer than the argument has.
std::uint32_t write_argument(const SightGraph& graph, const Argument& argument, CellSet open,
                             std::uint32_t room, ProofSteps& steps, Budget& budget);

}  // namespace sightline::lizards
