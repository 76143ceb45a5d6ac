#include "core/lizards/bounds/line_weights.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

/// `LineWeights` counts as stalled after this many passes in a row that hardly lower the bound.
constexpr int kLineWeightsPatience = 100;

/// Stands in `weights_` for a segment that has a given lizard.
constexpr std::int16_t kTaken = -1;

std::int16_t within(int value, int low, int high) {
  return static_cast<std::int16_t>(std::clamp(value, low, high));
}

}  // namespace

LineWeights::LineWeights(SharedSegments segments)
    : segments_(std::move(segments)),
      shares_(segments_->cells()),
      weights_(segments_->size(), kUnit / kDirections),
      loads_(segments_->size(), kUnit),
      upper_bound_(segments_->cells()),
      stall_(kLineWeightsPatience) {
  for (const Segment segment : segments_->taken()) weights_[segment] = kTaken;
}

void LineWeights::step(Budget& budget) {
  if (next_weight_ == 0) total_ = 0;
  for (; next_weight_ < segments_->size(); ++next_weight_) {
    if (budget.spent()) return;
    budget.spend(1);
    update_weight(next_weight_);
  }
  for (; next_row_ < segments_->first(kRow + 1); ++next_row_) {
    if (budget.spent()) return;
    budget.spend(3 + (2 * segments_->extent(next_row_).length));
    update_shares(next_row_);
  }
  upper_bound_ = static_cast<std::uint32_t>(std::min<std::int64_t>(upper_bound_, total_ / kUnit));
  stall_.note(total_);
  next_weight_ = 0;
  next_row_ = 0;
  next_cell_ = 0;
}

void LineWeights::update_shares(Segment row) {
  segments_->for_each_crossing(row, [&](Square /*cell*/, const Crossing& crossing) {
    std::int16_t& share = shares_[next_cell_++];
    int shortfall = kUnit;
    for (const Segment segment : crossing) {
      if (weights_[segment] == kTaken) return;
      shortfall -= weights_[segment];
    }
    total_ += std::max(shortfall, 0);
    const int before = std::exchange(share, within(share + (shortfall / 2), 0, kUnit));
    for (const Segment segment : crossing) {
      loads_[segment] = within(loads_[segment] + (2 * share) - before, INT16_MIN, INT16_MAX);
    }
  });
}

void LineWeights::update_weight(Segment segment) {
  const int overload = std::exchange(loads_[segment], std::int16_t{0}) - kUnit;
  if (weights_[segment] == kTaken) return;
  const int length = segments_->extent(segment).length;
  weights_[segment] = within(weights_[segment] + (overload / (2 * length)), 0, kUnit);
  total_ += weights_[segment];
}

}  // namespace sightline::lizards
