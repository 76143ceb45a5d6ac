#include "core/lighthouses/solving/brancher.hpp"

#include <algorithm>

namespace sightline::lighthouses {
namespace {
constexpr std::int64_t kScale = 1 << 10;
}

Branch Brancher::choose(const Deducer& deducer) {
  if (const auto branch = split_a_total(deducer)) return *branch;
  return {Branch::kOnSquare, pick_a_square(deducer.chart()), {}, {}};
}

std::optional<Branch> Brancher::split_a_total(const Deducer& deducer) {
  const Chart& chart = deducer.chart();
  LineId best = -1;
  std::int64_t best_score = 0;
  for (LineId line = 0; line < chart.line_count(); ++line) {
    const Bounds total = chart.line(line).total;
    const auto links = std::ssize(deducer.lighthouses_on(line));
    if (total.settled() || links == 0) continue;
    const std::int64_t score = kScale * failures_[line] * links / (total.most - total.least + 1);
    if (score > best_score) {
      best = line;
      best_score = score;
    }
  }
  if (best < 0) return std::nullopt;
  const Bounds total = chart.line(best).total;
  const int middle = (total.least + total.most) / 2;
  Branch branch{best, {}, {total.least, middle}, {middle + 1, total.most}};
  if (random_.chance(1, 2)) std::swap(branch.first, branch.second);
  return branch;
}

Square Brancher::pick_a_square(const Chart& chart) {
  LineId best = -1;
  std::int64_t best_score = -1;
  for (LineId line = 0; line < chart.line_count(); ++line) {
    const LineState& state = chart.line(line);
    if (state.open_count == 0) continue;
    const int needed = state.total.least - state.ships;
    const std::int64_t score =
        needed == 0 ? 0 : kScale * failures_[line] / (state.open_count - needed + 1);
    if (score > best_score) {
      best = line;
      best_score = score;
    }
  }
  const LineBits& open = chart.line(best).open;
  int best_place = 0;
  best_score = -1;
  for (int place = open.next(0); place != LineBits::kNone; place = open.next(place + 1)) {
    const LineId other = chart.crossing(best, place);
    const LineState& state = chart.line(other);
    const std::int64_t score =
        kScale * failures_[other] * (state.total.least - state.ships) / state.open_count;
    if (score > best_score) {
      best_place = place;
      best_score = score;
    }
  }
  return chart.square_on(best, best_place);
}

void Brancher::blame(const Deducer& deducer, const Branch& /*branch*/) {
  const Cause cause = deducer.contradiction();
  if (cause.rule == Rule::LighthouseSum) {
    const Square square = deducer.lighthouses()[cause.subject].square;
    ++failures_[square.row];
    ++failures_[deducer.chart().column_line(square.column)];
  } else if (cause.rule >= Rule::LineRoom) {
    ++failures_[cause.subject];
  }
}

void Brancher::forget_some() {
  for (std::int64_t& failures : failures_) failures = (failures + 1) / 2;
}

}  // namespace sightline::lighthouses
