// The propagator's rules one at a time, in the pieces that a hint tells.

#include "core/lighthouses/solving/propagator.hpp"

namespace sightline::lighthouses {

int Propagator::bound_from(const Move& move) const {
  const auto far_end = [&](Bounds bounds) { return move.at_least ? bounds.most : bounds.least; };
  if (move.rule == Rule::LighthouseSum) {
    const Lighthouse& lighthouse = lighthouses_[move.lighthouse];
    return lighthouse.number -
           far_end(assignment_.line(assignment_.other_line(move.line, lighthouse.cell)).total);
  }
  const Bounds fleet =
      fleet_.settled() ? fleet_ : assignment_.sum_of_lines_like(assignment_.crossing(move.line, 0));
  const int others = far_end(assignment_.sum_of_lines_like(move.line)) -
                     far_end(assignment_.line(move.line).total);
  return (move.at_least ? fleet.least : fleet.most) - others;
}

bool Propagator::make(const Move& move) {
  ++work_;
  const Assignment::Checkpoint before = assignment_.checkpoint();
  const LineState& line = assignment_.line(move.line);
  switch (move.rule) {
    case Rule::Given: assume(move.cell, move.mark); break;
    case Rule::LighthouseSum:
    case Rule::FleetSum: {
      const int bound = bound_from(move);
      narrow(move.line, move.at_least ? Bounds{bound, kMostShips} : Bounds{0, bound}, {move.rule});
      break;
    }
    case Rule::LighthouseMet:
    case Rule::LighthouseNeedsAll:
      if (direct_rule_for(lighthouses_[move.lighthouse]) == move.rule) {
        apply_lighthouse_directly(move.lighthouse);
      }
      break;
    case Rule::FleetMet:
    case Rule::FleetNeedsAll:
      if (direct_rule_for_fleet() == move.rule) apply_fleet_directly();
      break;
    case Rule::LineFull:
      if (line.ships == line.total.most) settle_line(move.line, Mark::Water, {move.rule});
      break;
    case Rule::LineTight:
    case Rule::LineCrowdsNeighbours:
      if (line.capacity() == line.total.least) fill_tight_line(move.line, move.rule);
      break;
    case Rule::LineRoom: break;
  }
  const bool told = halted() || assignment_.checkpoint() != before;
  count_room();
  return told;
}

void Propagator::count_room() {
  for (const LineId line : queue_) {
    work_ += 3;
    const LineState& state = assignment_.line(line);
    narrow(line, {state.ships, state.capacity()}, {Rule::LineRoom, line});
    due_[line] = Due::No;
  }
  queue_.clear();
}

}  // namespace sightline::lighthouses
