// A lighthouse's number is its row's ships plus its column's, so a bound on either is a bound on
// the other, and bounds travel from line to line through the lighthouses. The rows add up to the
// fleet, and so do the columns. Cells follow once a line is full, or has no room to spare.

#include <algorithm>
#include <utility>

#include "core/lighthouses/solving/propagator.hpp"

namespace sightline::lighthouses {

void Propagator::apply_counting_rules() {
  while (!halted()) {
    if (queue_.empty()) count_fleet();
    if (queue_.empty() || halted()) return;
    count_line(queue_.back());
  }
}

void Propagator::count_line(LineId line) {
  work_ += 6;
  const LineState& state = assignment_.line(line);
  const int at_best = state.capacity();
  narrow(line, {state.ships, at_best}, {Rule::LineRoom, line});
  queue_.pop_back();
  const Due due = std::exchange(due_[line], Due::No);
  if (halted()) return;

  if (due == Due::CellsAndTotal) {
    for (const int index : lighthouses_on(line)) {
      ++work_;
      const auto [cell, number] = lighthouses_[index];
      narrow(assignment_.other_line(line, cell),
             {number - state.total.most, number - state.total.least}, {Rule::LighthouseSum, index});
    }
  }
  if (state.open_count == 0 || halted()) return;
  if (state.ships == state.total.most) {
    settle_line(line, Mark::Water, {Rule::LineFull, line});
  } else if (at_best == state.total.least) {
    fill_tight_line(line);
  }
}

/// Every run of open cells must be packed. An odd run can be in one way only. An even run has a
/// ship in each pair of its cells, and either of the pair touches the cells beside both.
void Propagator::fill_tight_line(LineId line, std::optional<Rule> only) {
  const LineBits open = assignment_.line(line).open;
  for (int start = open.next(0); start != LineBits::kNone;) {
    int end = start + 1;
    while (open.has(end)) ++end;
    const bool odd = (end - start) % 2 == 1;
    if (odd && only != Rule::LineCrowdsNeighbours) {
      for (int place = start; place < end; place += 2) {
        settle(assignment_.cell_on(line, place), Mark::Ship, {Rule::LineTight, line});
      }
    } else if (!odd && only != Rule::LineTight) {
      for (int place = start; place < end; ++place) crowd_out_neighbours(line, place);
    }
    start = open.next(end);
  }
}

void Propagator::crowd_out_neighbours(LineId line, int place) {
  ++work_;
  for (const LineId beside : {line - 1, line + 1}) {
    if (beside < 0 || beside == assignment_.line_count()) continue;
    if (assignment_.is_row(beside) != assignment_.is_row(line)) continue;
    settle(assignment_.cell_on(beside, place), Mark::Water, {Rule::LineCrowdsNeighbours, line});
  }
}

void Propagator::count_fleet() {
  const Bounds rows = assignment_.sum_of_lines_like(0);
  const Bounds columns = assignment_.sum_of_lines_like(assignment_.column_line(0));
  const Bounds fleet{std::max({fleet_.least, rows.least, columns.least}),
                     std::min({fleet_.most, rows.most, columns.most})};
  if (fleet.least > fleet.most) {
    contradiction_ = {Rule::FleetSum};
    return;
  }
  work_ += assignment_.line_count();
  for (LineId line = 0; line < assignment_.line_count(); ++line) {
    const Bounds all = assignment_.is_row(line) ? rows : columns;
    const Bounds own = assignment_.line(line).total;
    const Bounds left{fleet.least - (all.most - own.most), fleet.most - (all.least - own.least)};
    if (left.least > own.least || left.most < own.most) narrow(line, left, {Rule::FleetSum});
  }
}

}  // namespace sightline::lighthouses
