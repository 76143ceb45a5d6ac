#include "core/lighthouses/solver/propagator.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/lighthouses/rules/rules.hpp"

namespace sightline::lighthouses {

Propagator::Propagator(const Puzzle& puzzle, Reasoning reasoning)
    : reasoning_(reasoning),
      assignment_(puzzle.sea.rows(), puzzle.sea.columns()),
      fleet_{puzzle.ships.value_or(0), puzzle.ships.value_or(kMostShips)},
      work_(std::ssize(puzzle.sea.cells())) {
  revisit_all();
  const auto close = [this](Square cell) {
    if (assignment_.marks()[cell] == CellMark::Open) assignment_.settle(cell, kWater);
  };
  for (std::size_t index = 0; index < puzzle.sea.cells().size(); ++index) {
    const Cell content = puzzle.sea.cells()[index];
    if (!content.is_lighthouse()) continue;
    const Square cell = puzzle.sea.square_at(index);
    lighthouses_.push_back({cell, content.number()});
    close(cell);
    for_each_around(puzzle.sea, cell, close);
  }
  if (puzzle.lit) std::ranges::for_each(unlit_squares(puzzle.sea), close);
  index_lighthouses();
}

void Propagator::index_lighthouses() {
  starts_.assign(assignment_.line_count() + 1, 0);
  for (const Lighthouse& lighthouse : lighthouses_) {
    ++starts_[lighthouse.cell.row];
    ++starts_[assignment_.column_line(lighthouse.cell.column)];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  by_line_.resize(2 * lighthouses_.size());
  for (int index = 0; index < std::ssize(lighthouses_); ++index) {
    const Square cell = lighthouses_[index].cell;
    by_line_[--starts_[cell.row]] = index;
    by_line_[--starts_[assignment_.column_line(cell.column)]] = index;
  }
}

void Propagator::assume(const Marks& marks) {
  for (const CellMark mark : {kShip, kWater}) {
    for (const Square cell : marks.find_all(mark)) assume(cell, mark);
  }
}

bool Propagator::propagate() {
  if (reasoning_ == Reasoning::Direct) {
    apply_direct_rules();
  } else {
    apply_counting_rules();
  }
  return !contradiction_;
}

void Propagator::restore(Assignment::Checkpoint checkpoint) {
  assignment_.restore(checkpoint);
  for (const LineId line : queue_) due_[line] = Due::No;
  queue_.clear();
  contradiction_.reset();
}

std::int64_t Propagator::take_work() {
  return std::exchange(work_, 0);
}

void Propagator::settle(Square cell, CellMark mark, Cause cause) {
  if (const CellMark known = assignment_.marks()[cell]; known != CellMark::Open) {
    if (known != mark && !contradiction_) contradiction_ = cause;
    return;
  }
  const auto record = [this](Square settled, CellMark as) {
    work_ += 3;
    assignment_.settle(settled, as);
    revisit(settled.row);
    revisit(assignment_.column_line(settled.column));
  };
  record(cell, mark);
  if (mark != kShip) return;
  for_each_around(assignment_.marks(), cell, [&](Square beside) {
    if (assignment_.marks()[beside] == CellMark::Open) record(beside, kWater);
  });
}

void Propagator::settle_line(LineId line, CellMark mark, Cause cause) {
  const LineBits open = assignment_.line(line).open;
  for (int place = open.next(0); place != LineBits::kNone; place = open.next(place + 1)) {
    settle(assignment_.cell_on(line, place), mark, cause);
  }
}

void Propagator::narrow(LineId line, Bounds total, Cause cause) {
  const Bounds old = assignment_.line(line).total;
  if (total.least <= old.least && total.most >= old.most) return;
  total = {std::max(total.least, old.least), std::min(total.most, old.most)};
  if (total.least > total.most) {
    if (!contradiction_) contradiction_ = cause;
    return;
  }
  assignment_.set_total(line, total);
  revisit(line);
  due_[line] = Due::CellsAndTotal;
}

void Propagator::revisit_all() {
  queue_.resize(assignment_.line_count());
  std::iota(queue_.begin(), queue_.end(), 0);
  due_.assign(queue_.size(), Due::CellsAndTotal);
}

void Propagator::revisit(LineId line) {
  if (due_[line] != Due::No) return;
  due_[line] = Due::Cells;
  queue_.push_back(line);
}

// The direct rules: what can be seen by looking at one lighthouse, or by counting the ships left.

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

/// The direct rule that applies to a lighthouse, if any does. `LighthouseSum` means that its number
/// cannot be met.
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
    const CellMark mark = rule == Rule::LighthouseMet ? kWater : kShip;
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
    for (const Square cell : assignment_.marks().find_all(CellMark::Open)) {
      settle(cell, rule == Rule::FleetMet ? kWater : kShip, {*rule});
    }
  }
}

// A lighthouse's number is its row's ships plus its column's, so a bound on either is a bound on
// the other, and bounds travel from line to line through the lighthouses. The rows add up to the
// fleet, and so do the columns. Cells follow once a line is full, or has no room to spare.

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
    settle_line(line, kWater, {Rule::LineFull, line});
  } else if (at_best == state.total.least) {
    fill_tight_line(line);
  }
}

/// Marks cells for a line that needs as many ships as fit on it. A run of open cells of odd length
/// can be filled in only one way. A run of even length has a ship in each pair of its cells, so the
/// cells alongside it are water. `only` limits the work to one of those two rules.
void Propagator::fill_tight_line(LineId line, std::optional<Rule> only) {
  const LineBits open = assignment_.line(line).open;
  for (int start = open.next(0); start != LineBits::kNone;) {
    int end = start + 1;
    while (open.contains(end)) ++end;
    const bool odd = (end - start) % 2 == 1;
    if (odd && only != Rule::LineCrowdsNeighbours) {
      for (int place = start; place < end; place += 2) {
        settle(assignment_.cell_on(line, place), kShip, {Rule::LineTight, line});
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
    settle(assignment_.cell_on(beside, place), kWater, {Rule::LineCrowdsNeighbours, line});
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

// The functions from here on apply one rule at a time, so that a hint can explain each step.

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
      if (line.ships == line.total.most) settle_line(move.line, kWater, {move.rule});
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
