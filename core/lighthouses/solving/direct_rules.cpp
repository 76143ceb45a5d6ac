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

/// Its sum, if that cannot be met.
std::optional<Rule> Propagator::direct_rule_for(const Lighthouse& lighthouse) const {
  const LineState& row = assignment_.line(lighthouse.cell.row);
  const LineState& column = assignment_.line(assignment_.column_line(lighthouse.cell.column));
  const int needed = lighthouse.number - row.ships - column.ships;
  const int open = row.open_count + column.open_count;
  if (needed < 0 || needed > open) return Rule::LighthouseSum;
  if (open == 0 || (needed > 0 && needed < open)) return std::nullopt;
  return needed == 0 ? Rule::LighthouseMet : Rule::LighthouseNeedsAll;
}

void Propagator::apply_lighthouse_directly(int index) {
  const std::optional<Rule> rule = direct_rule_for(lighthouses_[index]);
  if (rule == Rule::LighthouseSum) {
    contradiction_ = {*rule, index};
  } else if (rule) {
    const Square cell = lighthouses_[index].cell;
    const Mark mark = rule == Rule::LighthouseMet ? Mark::Water : Mark::Ship;
    settle_line(cell.row, mark, {*rule, index});
    settle_line(assignment_.column_line(cell.column), mark, {*rule, index});
  }
}

std::optional<Rule> Propagator::direct_rule_for_fleet() const {
  const int ships = assignment_.ships();
  const int at_best = ships + assignment_.open_count();
  if (ships > fleet_.most || at_best < fleet_.least) return Rule::FleetSum;
  if (ships == fleet_.most) return Rule::FleetMet;
  if (at_best == fleet_.least) return Rule::FleetNeedsAll;
  return std::nullopt;
}

void Propagator::apply_fleet_directly() {
  const std::optional<Rule> rule = direct_rule_for_fleet();
  if (rule == Rule::FleetSum) {
    contradiction_ = {*rule};
  } else if (rule) {
    for (const Square cell : assignment_.marks().find_all(Mark::Open)) {
      settle(cell, rule == Rule::FleetMet ? Mark::Water : Mark::Ship, {*rule});
    }
  }
}

}  // namespace sightline::lighthouses
