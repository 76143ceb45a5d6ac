#include "core/lighthouses/solving/deducer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/lighthouses/rules.hpp"

namespace sightline::lighthouses {

Deducer::Deducer(const Puzzle& puzzle, Reasoning reasoning)
    : reasoning_(reasoning),
      chart_(puzzle.sea.rows(), puzzle.sea.columns()),
      fleet_{puzzle.ships.value_or(0), puzzle.ships.value_or(kMostShips)},
      waiting_(chart_.line_count()),
      due_(chart_.line_count(), Due::SquaresAndTotal),
      work_(std::ssize(puzzle.sea.cells())) {
  std::iota(waiting_.begin(), waiting_.end(), 0);
  const auto close = [this](Square square) {
    if (chart_.marks()[square] == Mark::Open) chart_.settle(square, Mark::Water);
  };
  for (std::size_t index = 0; index < puzzle.sea.cells().size(); ++index) {
    const Cell cell = puzzle.sea.cells()[index];
    if (!cell.is_lighthouse()) continue;
    const Square square = puzzle.sea.square_at(index);
    lighthouses_.push_back({square, cell.number()});
    close(square);
    for_each_around(puzzle.sea, square, close);
  }
  index_lighthouses();
}

void Deducer::index_lighthouses() {
  starts_.assign(chart_.line_count() + 1, 0);
  for (const Lighthouse& lighthouse : lighthouses_) {
    ++starts_[lighthouse.square.row];
    ++starts_[chart_.column_line(lighthouse.square.column)];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  by_line_.resize(2 * lighthouses_.size());
  for (int index = 0; index < std::ssize(lighthouses_); ++index) {
    const Square square = lighthouses_[index].square;
    by_line_[--starts_[square.row]] = index;
    by_line_[--starts_[chart_.column_line(square.column)]] = index;
  }
}

void Deducer::assume(const Marks& marks) {
  for (const Mark mark : {Mark::Ship, Mark::Water}) {
    for (const Square square : marks.find_all(mark)) assume(square, mark);
  }
}

bool Deducer::deduce() {
  if (reasoning_ == Reasoning::Direct) {
    apply_direct_rules();
  } else {
    apply_counting_rules();
  }
  return !contradiction_;
}

std::optional<Step> Deducer::deduce_one_step() {
  const std::vector<Cause> unexplained(chart_.line_count(), Cause{Rule::LineRoom});
  step_ = Step{{}, Mark::Open, {}, unexplained, unexplained};
  if (!deduce() || !halted()) return std::nullopt;
  return step_;
}

void Deducer::restore(Chart::Checkpoint checkpoint) {
  chart_.restore(checkpoint);
  for (const LineId line : waiting_) due_[line] = Due::No;
  waiting_.clear();
  contradiction_.reset();
}

std::int64_t Deducer::take_work() {
  return std::exchange(work_, 0);
}

void Deducer::settle(Square square, Mark mark, Cause cause) {
  if (const Mark known = chart_.marks()[square]; known != Mark::Open) {
    if (known != mark && !contradiction_) contradiction_ = cause;
    return;
  }
  if (step_ && (step_->squares.empty() || step_->cause.rule == cause.rule)) {
    step_->cause = cause;
    step_->mark = mark;
    step_->squares.push_back(square);
  }
  const auto record = [this](Square settled, Mark as) {
    work_ += 3;
    chart_.settle(settled, as);
    revisit(settled.row);
    revisit(chart_.column_line(settled.column));
  };
  record(square, mark);
  if (mark != Mark::Ship) return;
  for_each_around(chart_.marks(), square, [&](Square beside) {
    if (chart_.marks()[beside] == Mark::Open) record(beside, Mark::Water);
  });
}

void Deducer::settle_line(LineId line, Mark mark, Cause cause) {
  const LineBits open = chart_.line(line).open;
  for (int place = open.next(0); place != LineBits::kNone; place = open.next(place + 1)) {
    settle(chart_.square_on(line, place), mark, cause);
  }
}

void Deducer::narrow(LineId line, Bounds total, Cause cause) {
  const Bounds old = chart_.line(line).total;
  if (total.least <= old.least && total.most >= old.most) return;
  total = {std::max(total.least, old.least), std::min(total.most, old.most)};
  if (total.least > total.most) {
    if (!contradiction_) contradiction_ = cause;
    return;
  }
  if (step_ && total.least > old.least) step_->why_least[line] = cause;
  if (step_ && total.most < old.most) step_->why_most[line] = cause;
  chart_.set_total(line, total);
  revisit(line);
  due_[line] = Due::SquaresAndTotal;
}

void Deducer::revisit(LineId line) {
  if (due_[line] != Due::No) return;
  due_[line] = Due::Squares;
  waiting_.push_back(line);
}

}  // namespace sightline::lighthouses
