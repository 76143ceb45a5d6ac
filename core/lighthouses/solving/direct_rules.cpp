// What can be seen by looking at one lighthouse, or by counting the ships that are left.

#include "core/lighthouses/solving/deducer.hpp"

namespace sightline::lighthouses {

void Deducer::apply_direct_rules() {
  for (int open = -1; open != chart_.open_count() && !halted();) {
    open = chart_.open_count();
    work_ += std::ssize(lighthouses_);
    for (int index = 0; index < std::ssize(lighthouses_) && !halted(); ++index) {
      apply_lighthouse_directly(index);
    }
    if (!halted()) apply_fleet_directly();
  }
}

void Deducer::apply_lighthouse_directly(int index) {
  const Lighthouse& lighthouse = lighthouses_[index];
  const LineId row = lighthouse.square.row;
  const LineId column = chart_.column_line(lighthouse.square.column);
  const int needed = lighthouse.number - chart_.line(row).ships - chart_.line(column).ships;
  const int open = chart_.line(row).open_count + chart_.line(column).open_count;
  if (needed < 0 || needed > open) {
    contradiction_ = {Rule::LighthouseSum, index};
  } else if (open > 0 && (needed == 0 || needed == open)) {
    const Cause cause{needed == 0 ? Rule::LighthouseMet : Rule::LighthouseNeedsAll, index};
    const Mark mark = needed == 0 ? Mark::Water : Mark::Ship;
    settle_line(row, mark, cause);
    settle_line(column, mark, cause);
  }
}

void Deducer::apply_fleet_directly() {
  const int ships = chart_.ships();
  const int at_best = ships + chart_.open_count();
  if (ships > fleet_.most || at_best < fleet_.least) {
    contradiction_ = {Rule::FleetSum};
  } else if (ships == fleet_.most || at_best == fleet_.least) {
    const bool met = ships == fleet_.most;
    for (const Square square : chart_.marks().find_all(Mark::Open)) {
      settle(square, met ? Mark::Water : Mark::Ship, {met ? Rule::FleetMet : Rule::FleetNeedsAll});
    }
  }
}

}  // namespace sightline::lighthouses
