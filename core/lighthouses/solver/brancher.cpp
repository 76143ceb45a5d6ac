#include "core/lighthouses/solver/brancher.hpp"

#include <algorithm>

namespace sightline::lighthouses {
namespace {

/// The scores that rank lines and cells are ratios, multiplied by this to make them integers, so
/// that every machine makes the same choice.
constexpr std::int64_t kScale = 1 << 10;
/// Added to a cell's score to make that cell win: it is larger than any ordinary score.
constexpr std::int64_t kOverriding = kScale << 30;

/// The row or column with the highest `score_of`, the first if several tie. Nothing if all score 0.
template <typename Score>
std::optional<LineId> best_line(const Assignment& assignment, const Score& score_of) {
  std::optional<LineId> best;
  std::int64_t best_score = 0;
  for (LineId line = 0; line < assignment.line_count(); ++line) {
    if (const std::int64_t score = score_of(line, assignment.line(line)); score > best_score) {
      best = line;
      best_score = score;
    }
  }
  return best;
}

int ships_needed(const LineState& line) {
  return line.total.least - line.ships;
}

Branch halves(LineId line, Bounds total, int middle, bool upper_first) {
  const Bounds lower{total.least, middle};
  const Bounds upper{middle + 1, total.most};
  return {
      .line = line, .first = upper_first ? upper : lower, .second = upper_first ? lower : upper};
}

/// The distance from an amount of ships to the nearest whole number. `Relaxation::kOne` is one
/// ship.
int fraction(Relaxation::Fixed ships) {
  return std::min(ships % Relaxation::kOne, Relaxation::kOne - (ships % Relaxation::kOne));
}

}  // namespace

Branch Brancher::choose(const Propagator& propagator) {
  const Assignment& assignment = propagator.assignment();
  std::optional<LineId> line = totals_first_ ? std::nullopt : line_to_fill(assignment);
  if (!line) {
    if (const auto undecided = line_to_split(propagator)) return split(propagator, *undecided);
    line = line_to_fill(assignment);
  }
  if (line) return {.cell = cell_to_try(assignment, *line)};
  // No line asks for a ship, and taking cells in reading order packs the rest closely.
  LineId row = 0;
  while (assignment.line(row).open_count == 0) ++row;
  return {.cell = {row, assignment.line(row).open.next(0)}};
}

Branch Brancher::choose(const Propagator& propagator, const Relaxation& relaxation) {
  constexpr int kOne = Relaxation::kOne;
  const Assignment& assignment = propagator.assignment();
  const auto held_by = [&](LineId line) {
    const Bounds total = assignment.line(line).total;
    return std::clamp(relaxation.total(line), total.least * kOne, total.most * kOne);
  };
  const auto doubt_about = [&](LineId line, const LineState& state) -> std::int64_t {
    if (state.total.settled()) return 0;
    const auto links = std::ssize(propagator.lighthouses_on(line));
    return failures_[line] * links * (fraction(held_by(line)) + (kOne / 10));
  };
  if (const auto line = totals_first_ ? best_line(assignment, doubt_about) : std::nullopt) {
    const Bounds total = assignment.line(*line).total;
    const int middle = std::min(held_by(*line) / kOne, total.most - 1);
    return halves(*line, total, middle, held_by(*line) > (middle * kOne) + (kOne / 2));
  }
  Branch best;
  int best_score = -1;
  for (const Square cell : assignment.marks().find_all(CellMark::Open)) {
    // The most fractional cell wins. A little noise is added, so that restarts choose differently.
    const int score = fraction(relaxation.share(cell)) + static_cast<int>(random_.below(kOne / 16));
    if (score > best_score) {
      best.cell = cell;
      best_score = score;
    }
  }
  return best;
}

std::optional<LineId> Brancher::line_to_split(const Propagator& propagator) const {
  return best_line(
      propagator.assignment(), [&](LineId line, const LineState& state) -> std::int64_t {
        if (state.total.settled()) return 0;
        const auto links = std::ssize(propagator.lighthouses_on(line));
        return kScale * failures_[line] * links / (state.total.most - state.total.least + 1);
      });
}

std::optional<LineId> Brancher::line_to_fill(const Assignment& assignment) const {
  return best_line(assignment, [&](LineId line, const LineState& state) -> std::int64_t {
    const int needed = ships_needed(state);
    return needed == 0 ? 0 : kScale * failures_[line] / (state.open_count - needed + 1);
  });
}

/// A decision that halves the range of the ships on `line`. The half to try first is drawn at
/// random. If the number of ships is known, the more are still needed, the likelier the upper half.
Branch Brancher::split(const Propagator& propagator, LineId line) {
  const Bounds total = propagator.assignment().line(line).total;
  const Bounds all = propagator.assignment().sum_of_lines_like(line);
  const bool upper =
      propagator.fleet().settled()
          ? random_.chance(propagator.fleet().least - all.least, all.most - all.least)
          : random_.chance(1, 2);
  return halves(line, total, (total.least + total.most) / 2, upper);
}

/// The open cell of `line` to try a ship on. It prefers a cell that had a ship when the search came
/// nearest to a solution (`best_phase_`), so that a restart mends that near miss, and then the cell
/// whose crossing line needs a ship most.
Square Brancher::cell_to_try(const Assignment& assignment, LineId line) const {
  const LineBits& open = assignment.line(line).open;
  int best_place = 0;
  std::int64_t best_score = -1;
  for (int place = open.next(0); place != LineBits::kNone; place = open.next(place + 1)) {
    const LineId other = assignment.crossing(line, place);
    const LineState& state = assignment.line(other);
    std::int64_t score = kScale * failures_[other] * ships_needed(state) / state.open_count;
    const Square cell = assignment.cell_on(line, place);
    if (best_phase_.contains(cell) && best_phase_[cell] == kShip) score += kOverriding;
    if (score > best_score) {
      best_place = place;
      best_score = score;
    }
  }
  return assignment.cell_on(line, best_place);
}

void Brancher::blame(const Propagator& propagator) {
  if (propagator.assignment().open_count() < fewest_open_) {
    fewest_open_ = propagator.assignment().open_count();
    best_phase_ = propagator.assignment().marks();
  }
  const Cause cause = propagator.contradiction();
  if (cause.rule == Rule::LighthouseSum) {
    const Square cell = propagator.lighthouses()[cause.subject].cell;
    ++failures_[cell.row];
    ++failures_[propagator.assignment().column_line(cell.column)];
  } else if (cause.rule >= Rule::LineRoom) {
    ++failures_[cause.subject];
  }
}

void Brancher::begin_attempt() {
  totals_first_ = !totals_first_;
  fewest_open_ = kMostShips;
  for (std::int64_t& failures : failures_) failures = (failures + 1) / 2;
}

}  // namespace sightline::lighthouses
