// What can be seen by looking at one lighthouse, or by counting the ships that are left.

#include "core/lighthouses/solving/propagator.hpp"

namespace sightline::lighthouses {

void Propagator::apply_direct_rules() {
  for (int open = -1; open != assignment_.open_count() && !halted();) {
    open = assignment_.open_count();
    work_ += std::ssize(lighthouses_);
    for (int index = 0; index < std::ssize(lighthouses_) && !halted(); ++index) {
      apply_lighthouse_directly(index);
    }
    if (!halted()) apply_fleet_directly();
  }
}

void Propagator::apply_lighthouse_directly(int index) {
  const Lighthouse& lighthouse = lighthouses_[index];
  const LineId row = lighthouse.cell.row;
  const LineId column = assignment_.column_line(lighthouse.cell.column);
  const int needed =
      lighthouse.number - assignment_.line(row).ships - assignment_.line(column).ships;
  const int open = assignment_.line(row).open_count + assignment_.line(column).open_count;
  if (needed < 0 || needed > open) {
    contradiction_ = {Rule::LighthouseSum, index};
  } else if (open > 0 && (needed == 0 || needed == open)) {
    const Cause cause{needed == 0 ? Rule::LighthouseMet : Rule::LighthouseNeedsAll, index};
    const Mark mark = needed == 0 ? Mark::Water : Mark::Ship;
    settle_line(row, mark, cause);
    settle_line(column, mark, cause);
  }
}

void Propagator::apply_fleet_directly() {
  const int ships = assignment_.ships();
  const int at_best = ships + assignment_.open_count();
  if (ships > fleet_.most || at_best < fleet_.least) {
    contradiction_ = {Rule::FleetSum};
  } else if (ships == fleet_.most || at_best == fleet_.least) {
    const bool met = ships == fleet_.most;
    for (const Square cell : assignment_.marks().find_all(Mark::Open)) {
      settle(cell, met ? Mark::Water : Mark::Ship, {met ? Rule::FleetMet : Rule::FleetNeedsAll});
    }
  }
}

}  // namespace sightline::lighthouses
