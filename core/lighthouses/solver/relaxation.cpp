#include "core/lighthouses/solver/relaxation.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>

namespace sightline::lighthouses {
namespace {

/// The largest magnitude of a Lagrange multiplier. It keeps a cell's reduced cost within 32 bits,
/// even with a lighthouse on every other cell of its row and column.
constexpr Relaxation::Fixed kLargestMultiplier = 256 * Relaxation::kOne;
/// How many primal-dual steps are taken between two checks of whether the Lagrangian bound has
/// refuted the board.
constexpr int kIterationsPerRound = 8;

/// The step sizes of the Lagrange multipliers are in fixed point, with this many bits after the
/// point. They were tuned on crowded seas, and are a little larger than is sure to converge.
constexpr int kRateBits = 28;
/// In each step, a 2×2 block's Lagrange multiplier changes by the amount by which the block is over
/// one ship, shifted right by this many bits.
constexpr int kBlockShift = 4;
/// The step size of a row's or column's Lagrange multiplier is 1 / (this × (its open cells + 1)).
constexpr int kLineStepDivisor = 8;
/// Divides the step size of a lighthouse's Lagrange multiplier. A larger value is slower and
/// steadier.
constexpr int kLighthouseStepDivisor = 4;
/// Divides the step size of the Lagrange multiplier for the total number of ships. A larger value
/// is slower and steadier.
constexpr int kFleetStepDivisor = 32;

std::int64_t rate_for(int cells, int caution) {
  return (std::int64_t{1} << kRateBits) / caution / (cells + 1);
}

}  // namespace

void Relaxation::Constraint::update_multiplier(std::int64_t total) {
  const auto towards = [&](std::int64_t bound) {
    return multiplier + (((total - (bound * kOne)) * rate) >> kRateBits);
  };
  const auto next = std::clamp<std::int64_t>(0, towards(ships.most), towards(ships.least));
  multiplier =
      static_cast<Fixed>(std::clamp<std::int64_t>(next, -kLargestMultiplier, kLargestMultiplier));
}

std::int64_t Relaxation::Constraint::largest_term() const {
  return std::int64_t{multiplier} * (multiplier > 0 ? ships.most : ships.least);
}

Relaxation::Relaxation(const Propagator& propagator)
    : rows_(propagator.assignment().marks().rows()),
      columns_(propagator.assignment().marks().columns()),
      stride_(columns_ + 2),
      least_(static_cast<std::size_t>(rows_ + 2) * stride_),
      most_(least_.size()),
      shares_(least_.size()),
      ahead_(least_.size()),
      block_multipliers_(least_.size()),
      costs_(least_.size()),
      totals_(rows_ + columns_),
      line_costs_(totals_.size()),
      lines_(totals_.size()),
      fleet_{propagator.fleet(), -kOne} {
  for (const auto& [cell, number] : propagator.lighthouses()) {
    lighthouses_.push_back({{number, number}});
  }
  add_up_costs(propagator);
}

bool Relaxation::tighten(Propagator& propagator, int rounds, Budget& budget) {
  load(propagator);
  std::int64_t left = 0;
  for (int round = 0; round < rounds; ++round) {
    for (int iteration = 0; iteration < kIterationsPerRound; ++iteration) {
      move_shares();
      update_multipliers(propagator);
      add_up_costs(propagator);
    }
    budget.spend(kIterationsPerRound * (std::ssize(shares_) + (3 * std::ssize(lighthouses_))));
    left = slack();
    if (left < 0) return false;
  }
  // Reduced-cost fixing: if a cell's reduced cost is larger in magnitude than the bound's slack,
  // one of its two marks would make the slack negative, so the cell gets the other.
  for (const Square cell : propagator.assignment().marks().find_all(CellMark::Open)) {
    const Fixed cost = costs_[index_of(cell)];
    if (std::abs(cost) > left) propagator.assume(cell, cost < 0 ? kShip : kWater);
  }
  return true;
}

void Relaxation::load(const Propagator& propagator) {
  const Assignment& assignment = propagator.assignment();
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const CellMark mark = assignment.marks()[{row, column}];
      const int index = index_of({row, column});
      least_[index] = mark == kShip ? kOne : 0;
      most_[index] = mark == kWater ? 0 : kOne;
      shares_[index] = std::clamp(shares_[index], least_[index], most_[index]);
    }
  }
  for (LineId line = 0; line < assignment.line_count(); ++line) {
    lines_[line].ships = assignment.line(line).total;
    lines_[line].rate = rate_for(assignment.line(line).open_count, kLineStepDivisor);
  }
  // The multipliers of all the lighthouses on a line act on the same cells, so the more there are,
  // the smaller the step that each may take.
  const auto pull_on = [&](LineId line) {
    return assignment.line(line).open_count *
           static_cast<int>(propagator.lighthouses_on(line).size());
  };
  for (std::size_t index = 0; index < lighthouses_.size(); ++index) {
    const Square cell = propagator.lighthouses()[index].cell;
    lighthouses_[index].rate =
        rate_for(pull_on(cell.row) + pull_on(rows_ + cell.column), kLighthouseStepDivisor);
  }
  fleet_.rate = rate_for(assignment.open_count(), kFleetStepDivisor);
}

// The primal step: moves each cell's fraction of a ship against its reduced cost. The loops keep
// their limits in locals, and write to few arrays, so that the compiler vectorises them.

void Relaxation::move_shares() {
  for (std::size_t index = 0; index < shares_.size(); ++index) {
    const Fixed old = shares_[index];
    const Fixed least = least_[index];
    const Fixed most = most_[index];
    const Fixed share = std::min(std::max(old - costs_[index], least), most);
    shares_[index] = share;
    ahead_[index] = (2 * share) - old;
  }
  std::ranges::fill(totals_, 0);
  const std::span columns = std::span(totals_).subspan(rows_);
  for (int row = 0; row < rows_; ++row) {
    const Fixed* ahead = &ahead_[index_of({row, 0})];
    Fixed total = 0;
    for (std::size_t column = 0; column < columns.size(); ++column) {
      total += ahead[column];
      columns[column] += ahead[column];
    }
    totals_[row] = total;
  }
}

void Relaxation::update_multipliers(const Propagator& propagator) {
  const int last = index_of({rows_ - 1, columns_ - 1});
  const Fixed* below = &ahead_[stride_];
  for (int index = 0; index <= last; ++index) {
    const Fixed over = ahead_[index] + ahead_[index + 1] + below[index] + below[index + 1] - kOne;
    const Fixed multiplier = block_multipliers_[index] + (over >> kBlockShift);
    block_multipliers_[index] = std::min(std::max(multiplier, 0), kLargestMultiplier);
  }
  for (std::size_t line = 0; line < lines_.size(); ++line)
    lines_[line].update_multiplier(totals_[line]);
  for (std::size_t index = 0; index < lighthouses_.size(); ++index) {
    const Square cell = propagator.lighthouses()[index].cell;
    lighthouses_[index].update_multiplier(totals_[cell.row] + totals_[rows_ + cell.column]);
  }
  fleet_.update_multiplier(
      std::accumulate(totals_.begin(), totals_.begin() + rows_, std::int64_t{0}));
}

void Relaxation::add_up_costs(const Propagator& propagator) {
  std::ranges::transform(lines_, line_costs_.begin(), &Constraint::multiplier);
  for (std::size_t index = 0; index < lighthouses_.size(); ++index) {
    const Square cell = propagator.lighthouses()[index].cell;
    line_costs_[cell.row] += lighthouses_[index].multiplier;
    line_costs_[rows_ + cell.column] += lighthouses_[index].multiplier;
  }
  const std::span columns = std::span(line_costs_).subspan(rows_);
  for (int row = 0; row < rows_; ++row) {
    const Fixed common = fleet_.multiplier + line_costs_[row];
    const Fixed* above = &block_multipliers_[index_of({row - 1, -1})];
    const Fixed* level = &block_multipliers_[index_of({row, -1})];
    Fixed* costs = &costs_[index_of({row, 0})];
    for (std::size_t at = 0; at < columns.size(); ++at) {
      costs[at] = common + columns[at] + above[at] + above[at + 1] + level[at] + level[at + 1];
    }
  }
}

/// The slack of the Lagrangian bound. Weight each constraint by its multiplier and add them up:
/// this is the most that the constraints allow that sum to be, less the least that any choice of
/// ships makes it. If it is negative, there is no solution.
std::int64_t Relaxation::slack() const {
  std::int64_t slack = fleet_.largest_term();
  for (const Constraint& line : lines_) slack += line.largest_term();
  for (const Constraint& lighthouse : lighthouses_) slack += lighthouse.largest_term();
  for (std::size_t index = 0; index < costs_.size(); ++index) {
    const bool ship = (costs_[index] < 0 ? most_[index] : least_[index]) != 0;
    slack += block_multipliers_[index] - (ship ? costs_[index] : 0);
  }
  return slack;
}

}  // namespace sightline::lighthouses
