// A lighthouse's number is its row's ships plus its column's, so a bound on either is a bound on
// the other, and bounds travel from line to line through the lighthouses. The rows add up to the
// fleet, and so do the columns. Squares follow once a line is full, or has no room to spare.

#include <algorithm>
#include <utility>

#include "core/lighthouses/solving/deducer.hpp"

namespace sightline::lighthouses {

void Deducer::apply_counting_rules() {
  while (!halted()) {
    if (waiting_.empty()) count_fleet();
    if (waiting_.empty() || halted()) return;
    count_line(waiting_.back());
  }
}

void Deducer::count_line(LineId line) {
  work_ += 6;
  const LineState& state = chart_.line(line);
  const int at_best = state.ships + (state.open_count == 0 ? 0 : state.open.room());
  narrow(line, {state.ships, at_best}, {Rule::LineRoom, line});
  waiting_.pop_back();
  const Due due = std::exchange(due_[line], Due::No);
  if (halted()) return;

  if (due == Due::SquaresAndTotal) {
    for (const int index : lighthouses_on(line)) {
      ++work_;
      const auto [square, number] = lighthouses_[index];
      const LineId other = chart_.is_row(line) ? chart_.column_line(square.column) : square.row;
      narrow(other, {number - state.total.most, number - state.total.least},
             {Rule::LighthouseSum, index});
    }
  }
  if (state.open_count == 0 || halted()) return;
  if (state.ships == state.total.most) {
    settle_line(line, Mark::Water, {Rule::LineFull, line});
  } else if (at_best == state.total.least) {
    fill_tight_line(line);
  }
}

/// Every run of open squares must be packed. An odd run can be in one way only. An even run has a
/// ship in each pair of its squares, and either of the pair touches the squares beside both.
void Deducer::fill_tight_line(LineId line) {
  const LineBits open = chart_.line(line).open;
  for (int start = open.next(0); start != LineBits::kNone;) {
    int end = start + 1;
    while (open.has(end)) ++end;
    if ((end - start) % 2 == 1) {
      for (int place = start; place < end; place += 2) {
        settle(chart_.square_on(line, place), Mark::Ship, {Rule::LineTight, line});
      }
    } else {
      for (int place = start; place < end; ++place) crowd_out_neighbours(line, place);
    }
    start = open.next(end);
  }
}

void Deducer::crowd_out_neighbours(LineId line, int place) {
  ++work_;
  for (const LineId beside : {line - 1, line + 1}) {
    if (beside < 0 || beside == chart_.line_count()) continue;
    if (chart_.is_row(beside) != chart_.is_row(line)) continue;
    settle(chart_.square_on(beside, place), Mark::Water, {Rule::LineCrowdsNeighbours, line});
  }
}

void Deducer::count_fleet() {
  const Bounds rows = chart_.sum_of_lines_like(0);
  const Bounds columns = chart_.sum_of_lines_like(chart_.column_line(0));
  const Bounds fleet{std::max({fleet_.least, rows.least, columns.least}),
                     std::min({fleet_.most, rows.most, columns.most})};
  if (fleet.least > fleet.most) {
    contradiction_ = {Rule::FleetSum};
    return;
  }
  work_ += chart_.line_count();
  for (LineId line = 0; line < chart_.line_count(); ++line) {
    const Bounds all = chart_.is_row(line) ? rows : columns;
    const Bounds own = chart_.line(line).total;
    const Bounds left{fleet.least - (all.most - own.most), fleet.most - (all.least - own.least)};
    if (left.least > own.least || left.most < own.most) narrow(line, left, {Rule::FleetSum});
  }
}

}  // namespace sightline::lighthouses
