#include "core/lighthouses/solving/propagator.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/lighthouses/rules.hpp"

namespace sightline::lighthouses {

Propagator::Propagator(const Puzzle& puzzle, Reasoning reasoning)
    : reasoning_(reasoning),
      assignment_(puzzle.sea.rows(), puzzle.sea.columns()),
      fleet_{puzzle.ships.value_or(0), puzzle.ships.value_or(kMostShips)},
      work_(std::ssize(puzzle.sea.cells())) {
  revisit_all();
  const auto close = [this](Square cell) {
    if (assignment_.marks()[cell] == Mark::Open) assignment_.settle(cell, Mark::Water);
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
  for (const Mark mark : {Mark::Ship, Mark::Water}) {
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

void Propagator::settle(Square cell, Mark mark, Cause cause) {
  if (const Mark known = assignment_.marks()[cell]; known != Mark::Open) {
    if (known != mark && !contradiction_) contradiction_ = cause;
    return;
  }
  const auto record = [this](Square settled, Mark as) {
    work_ += 3;
    assignment_.settle(settled, as);
    revisit(settled.row);
    revisit(assignment_.column_line(settled.column));
  };
  record(cell, mark);
  if (mark != Mark::Ship) return;
  for_each_around(assignment_.marks(), cell, [&](Square beside) {
    if (assignment_.marks()[beside] == Mark::Open) record(beside, Mark::Water);
  });
}

void Propagator::settle_line(LineId line, Mark mark, Cause cause) {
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

}  // namespace sightline::lighthouses
