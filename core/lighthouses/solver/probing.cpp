#include "core/lighthouses/solver/probing.hpp"

#include <map>

namespace sightline::lighthouses {
namespace {

bool is_refuted(Propagator& propagator, Square cell, CellMark supposed) {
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
    for (const Square cell : assignment.marks().find_all(CellMark::Open)) {
      for (const CellMark supposed : {kShip, kWater}) {
        budget.spend(propagator.take_work());
        if (budget.spent()) return true;
        if (assignment.marks()[cell] != CellMark::Open || !is_refuted(propagator, cell, supposed))
          continue;
        propagator.assume(cell, opposite(supposed));
        if (!propagator.propagate()) return false;
      }
    }
  }
  return true;
}

std::vector<Move> refuted_suppositions(Propagator propagator, Budget& budget) {
  propagator.revisit_all();
  if (!propagator.propagate()) return {};
  const Assignment& assignment = propagator.assignment();
  const Assignment::Checkpoint before = assignment.checkpoint();
  std::multimap<std::size_t, Move> by_length;
  for (const Square cell : assignment.marks().find_all(CellMark::Open)) {
    if (budget.spent()) break;
    for (const CellMark supposed : {kShip, kWater}) {
      propagator.assume(cell, supposed);
      if (!propagator.propagate()) {
        by_length.emplace(assignment.settled_since(before).size(),
                          Move{.cell = cell, .mark = supposed});
      }
      propagator.restore(before);
    }
    budget.spend(propagator.take_work());
  }
  std::vector<Move> suppositions;
  for (const auto& [length, supposition] : by_length) suppositions.push_back(supposition);
  return suppositions;
}

}  // namespace sightline::lighthouses
