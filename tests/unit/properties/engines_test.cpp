// The parts of the tuned searches that a small nursery never reaches by itself: narrow beams,
// widening, and the linear relaxation.

#include "core/lizards/search/bfs/breadth_first.hpp"

#include "core/lizards/search/dfs/lp_dive.hpp"
#include "tests/unit/properties/nurseries.hpp"

namespace sightline::lizards::search_test {
namespace {

/// Checks `holds(segments, wanted, seed, truth)`, where `wanted` lizards, one or more, are to be
/// added.
template <typename Holds>
void for_all_searches(Holds holds) {
  const auto make = [](Random& random) {
    return random_sample(random, random.chance(1, 3) ? Givens::Safe : Givens::None);
  };
  check_property<Sample>(make, simpler_samples, [&](const Sample& sample) {
    const Truth truth(sample);
    RC_PRE(!truth.givens_clash() && truth.lizards() > truth.given());
    holds(sample, truth.lizards() - truth.given(), truth);
  });
}

Subproblem root_of(const Sample& sample) {
  Budget unmetered(0);
  return Lookahead::root(Segments(sample.nursery), unmetered);
}

TEST(BeamSearch, WidensFromOneStateUntilItAgreesWithBruteForce) {
  for_all_searches([](const Sample& sample, std::uint32_t wanted, const Truth& truth) {
    BreadthFirst search(std::make_shared<Segments>(sample.nursery), wanted, {.seed = sample.seed},
                        1);
    RC_ASSERT(name_of(run(search)) == (truth.ways() > 0 ? "solved" : "impossible"));
    if (truth.ways() > 0) RC_ASSERT(truth.is_completion(search.lizards()));
  });
}

TEST(LpBeam, MissesAPlacementOnlyIfItSaysThatItDroppedStates) {
  for_all_searches([](const Sample& sample, std::uint32_t wanted, const Truth& truth) {
    Budget unmetered(0);
    LpBeam beam(root_of(sample), 1 + (sample.seed % 8), static_cast<std::uint32_t>(sample.seed));
    SearchTree tree;
    std::uint64_t dropped = 0;
    for (std::uint32_t needed = wanted; needed > 0; --needed) {
      std::uint64_t children = 0;
      for (std::uint64_t state = 0; state < tree.size_of(tree.depth()); ++state) {
        children += beam.expand(state, needed, unmetered);
      }
      while (beam.has_children()) tree.add(beam.build_next(needed - 1, unmetered).value());
      const std::uint64_t left_out = beam.end_level();
      tree.end_level();
      RC_ASSERT(tree.size_of(tree.depth()) + left_out == children);
      dropped += left_out;
    }
    if (tree.size_of(wanted) > 0) {
      RC_ASSERT(truth.is_completion(tree.lizards_of(wanted, 0)));
    } else {
      RC_ASSERT(dropped > 0 || truth.ways() == 0);
    }
  });
}

TEST(LpDive, AgreesWithBruteForceAtItsEndAndAtEveryDeadEnd) {
  for_all_searches([](const Sample& sample, std::uint32_t wanted, const Truth& truth) {
    Budget unmetered(0);
    const Focus focus = sample.seed % 2 == 0 ? Focus::FewestChoices : Focus::LargestShare;
    LpDive dive(root_of(sample), wanted, static_cast<std::uint32_t>(sample.seed), focus);
    while (dive.status() == Status::Running) {
      const std::optional<Event> event = dive.step(unmetered);
      const DeadEnd* dead_end = event ? std::get_if<DeadEnd>(&*event) : nullptr;
      if (dead_end == nullptr) continue;
      std::vector<Square> cells;
      for (const auto& vertex : dive.rest().vertices) cells.push_back(vertex.cell);
      RC_ASSERT(truth.most_among(cells) <= dead_end->room);
      RC_ASSERT(dead_end->room < dead_end->needed);
      RC_ASSERT(dead_end->needed == wanted - dive.lizards().size());
    }
    RC_ASSERT(name_of(dive.status()) == (truth.ways() > 0 ? "solved" : "impossible"));
    if (truth.ways() > 0) RC_ASSERT(truth.is_completion(dive.lizards()));
  });
}

}  // namespace
}  // namespace sightline::lizards::search_test
