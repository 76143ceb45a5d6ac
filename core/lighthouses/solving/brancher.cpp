#include "core/lighthouses/solving/brancher.hpp"

#include <algorithm>

namespace sightline::lighthouses {
namespace {

/// Scores are ratios, kept in integers so that every machine makes the same choice.
constexpr std::int64_t kScale = 1 << 10;
constexpr std::int64_t kOverriding = kScale << 30;

/// The first line with the highest score, unless all score 0.
template <typename Score>
std::optional<LineId> best_line(const Chart& chart, const Score& score_of) {
  std::optional<LineId> best;
  std::int64_t best_score = 0;
  for (LineId line = 0; line < chart.line_count(); ++line) {
    if (const std::int64_t score = score_of(line, chart.line(line)); score > best_score) {
      best = line;
      best_score = score;
    }
  }
  return best;
}

int ships_needed(const LineState& line) {
  return line.total.least - line.ships;
}

}  // namespace

Branch Brancher::choose(const Deducer& deducer) {
  const Chart& chart = deducer.chart();
  std::optional<LineId> line = totals_first_ ? std::nullopt : line_to_fill(chart);
  if (!line) {
    if (const auto undecided = line_to_split(deducer)) return split(deducer, *undecided);
    line = line_to_fill(chart);
  }
  if (line) return {.square = square_to_try(chart, *line)};
  // No line asks for a ship, and taking squares in reading order packs the rest closely.
  LineId row = 0;
  while (chart.line(row).open_count == 0) ++row;
  return {.square = {row, chart.line(row).open.next(0)}};
}

std::optional<LineId> Brancher::line_to_split(const Deducer& deducer) const {
  return best_line(deducer.chart(), [&](LineId line, const LineState& state) -> std::int64_t {
    if (state.total.settled()) return 0;
    const auto links = std::ssize(deducer.lighthouses_on(line));
    return kScale * failures_[line] * links / (state.total.most - state.total.least + 1);
  });
}

std::optional<LineId> Brancher::line_to_fill(const Chart& chart) const {
  return best_line(chart, [&](LineId line, const LineState& state) -> std::int64_t {
    const int needed = ships_needed(state);
    return needed == 0 ? 0 : kScale * failures_[line] / (state.open_count - needed + 1);
  });
}

/// Tries first the half in which the line takes about its share of the fleet.
Branch Brancher::split(const Deducer& deducer, LineId line) {
  const Bounds total = deducer.chart().line(line).total;
  const Bounds all = deducer.chart().sum_of_lines_like(line);
  const int middle = (total.least + total.most) / 2;
  Branch branch{.line = line, .first = {total.least, middle}, .second = {middle + 1, total.most}};
  const bool upper = deducer.fleet().settled()
                         ? random_.chance(deducer.fleet().least - all.least, all.most - all.least)
                         : random_.chance(1, 2);
  if (upper) std::swap(branch.first, branch.second);
  return branch;
}

/// Where the nearest miss had a ship, so that a restart mends it rather than starts afresh; then
/// where the crossing line needs a ship most.
Square Brancher::square_to_try(const Chart& chart, LineId line) const {
  const LineBits& open = chart.line(line).open;
  int best_place = 0;
  std::int64_t best_score = -1;
  for (int place = open.next(0); place != LineBits::kNone; place = open.next(place + 1)) {
    const LineId other = chart.crossing(line, place);
    const LineState& state = chart.line(other);
    std::int64_t score = kScale * failures_[other] * ships_needed(state) / state.open_count;
    const Square square = chart.square_on(line, place);
    if (closest_.contains(square) && closest_[square] == Mark::Ship) score += kOverriding;
    if (score > best_score) {
      best_place = place;
      best_score = score;
    }
  }
  return chart.square_on(line, best_place);
}

void Brancher::blame(const Deducer& deducer) {
  if (deducer.chart().open_count() < fewest_open_) {
    fewest_open_ = deducer.chart().open_count();
    closest_ = deducer.chart().marks();
  }
  const Cause cause = deducer.contradiction();
  if (cause.rule == Rule::LighthouseSum) {
    const Square square = deducer.lighthouses()[cause.subject].square;
    ++failures_[square.row];
    ++failures_[deducer.chart().column_line(square.column)];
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
