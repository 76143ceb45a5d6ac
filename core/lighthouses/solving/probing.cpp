#include "core/lighthouses/solving/probing.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace sightline::lighthouses {
namespace {

bool is_refuted(Propagator& propagator, Square cell, Mark supposed) {
  const Assignment::Checkpoint before = propagator.assignment().checkpoint();
  propagator.assume(cell, supposed);
  const bool refuted = !propagator.propagate();
  propagator.restore(before);
  return refuted;
}

}  // namespace

bool propagate_and_probe(Propagator& propagator, Budget& budget) {
  if (!propagator.propagate()) return false;
  const Assignment& assignment = propagator.assignment();
  for (int open = -1; open != assignment.open_count();) {
    open = assignment.open_count();
    for (const Square cell : assignment.marks().find_all(Mark::Open)) {
      for (const Mark supposed : {Mark::Ship, Mark::Water}) {
        budget.spend(propagator.take_work());
        if (budget.spent()) return true;
        if (assignment.marks()[cell] != Mark::Open || !is_refuted(propagator, cell, supposed))
          continue;
        propagator.assume(cell, opposite(supposed));
        if (!propagator.propagate()) return false;
      }
    }
  }
  return true;
}

std::optional<Refutation> shortest_refutation(Propagator& propagator, Budget& budget) {
  if (!propagator.propagate()) return std::nullopt;
  const Assignment& assignment = propagator.assignment();
  const Assignment::Checkpoint before = assignment.checkpoint();
  std::optional<Refutation> shortest;
  std::size_t fewest_steps = std::numeric_limits<std::size_t>::max();
  for (const Square cell : assignment.marks().find_all(Mark::Open)) {
    if (budget.spent()) break;
    for (const Mark supposed : {Mark::Ship, Mark::Water}) {
      propagator.assume(cell, supposed);
      if (!propagator.propagate() && assignment.settled_since(before).size() < fewest_steps) {
        fewest_steps = assignment.settled_since(before).size();
        shortest = Refutation{cell, supposed, propagator.contradiction(), {}};
        std::ranges::copy_if(assignment.settled_since(before).subspan(1),
                             std::back_inserter(shortest->forced_ships),
                             [&](Square each) { return assignment.marks()[each] == Mark::Ship; });
      }
      propagator.restore(before);
    }
    budget.spend(propagator.take_work());
  }
  return shortest;
}

}  // namespace sightline::lighthouses
