#include "core/lizards/search/beliefs.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/base/arithmetic.hpp"
#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// How many times as likely each lizard more makes a placement. With much less, small placements
/// would count for too much, and with much more the messages would not settle.
constexpr std::uint32_t kFugacity = 1200;
/// Noise raises a cell's fugacity by up to this percentage.
constexpr std::uint32_t kFugacityNoisePercent = 15;
/// The sweeps over all the cells before the first belief is used.
constexpr int kFirstBeliefSweeps = 30;
/// After a sweep, one in this many of the lizards that are still needed are placed before the next
/// sweep, and at least one. So the sweeps of a large nursery do not grow with its lizards.
constexpr std::uint32_t kLizardsPerShortlisted = 250;
/// The work charged for updating one cell, in the units of `Budget`.
constexpr std::int64_t kBeliefWork = 4;

/// Odds of 1, as a message holds them.
constexpr std::uint64_t kEvenOdds = 1 << 16;

}  // namespace

Beliefs::Beliefs(const OpenCells& open, std::uint32_t salt, Budget& budget)
    : sums_(open.segments().size()) {
  Random random(salt);
  beliefs_.reserve(open.totals().cells);
  open.for_each([&](Square cell, const Crossing& crossing) {
    const std::uint32_t noise = random.below(kFugacity * kFugacityNoisePercent / 100);
    beliefs_.push_back({.cell = cell, .crossing = crossing, .fugacity = kFugacity + noise});
  });
  for (int done = 0; done < kFirstBeliefSweeps; ++done) sweep(open, budget);
}

void Beliefs::sweep(const OpenCells& open, Budget& budget) {
  budget.spend(std::ssize(beliefs_) + ((kBeliefWork - 1) * open.totals().cells));
  for (Belief& belief : beliefs_) {
    if (open.is_open(belief.crossing)) {
      update(belief);
    } else if (std::exchange(belief.odds, 0) != 0) {
      for (int direction = 0; direction < kDirections; ++direction) {
        sums_[belief.crossing[direction]] -= std::exchange(belief.sent[direction], 0);
      }
    }
  }
}

void Beliefs::update(Belief& belief) {
  // For each segment, 1 plus the odds that another cell has its lizard, in 256ths. Under this cap
  // the product of all four fits in 64 bits.
  constexpr std::uint64_t kMostRivalry = (1 << 20) - 1;
  std::array<std::uint64_t, kDirections> rivalry{};
  for (int direction = 0; direction < kDirections; ++direction) {
    const std::uint64_t others = sums_[belief.crossing[direction]] - belief.sent[direction];
    rivalry[direction] = std::min((kEvenOdds + others) >> 8, kMostRivalry);
  }
  const std::uint64_t product = ((rivalry[0] * rivalry[1]) >> 8) * ((rivalry[2] * rivalry[3]) >> 8);
  const std::uint64_t fine_odds = (std::uint64_t{belief.fugacity} << 48) / product;  // In 2^32ths.
  belief.odds = 1 + static_cast<std::uint32_t>(fine_odds >> 16);
  for (int direction = 0; direction < kDirections; ++direction) {
    // A message goes only halfway to its new value, or they would all swing to and fro.
    const std::uint64_t message = (fine_odds * rivalry[direction]) >> 24;
    const auto damped = static_cast<std::uint32_t>((message + belief.sent[direction]) / 2);
    sums_[belief.crossing[direction]] +=
        std::uint64_t{damped} - std::exchange(belief.sent[direction], damped);
  }
}

Square Beliefs::likeliest(const OpenCells& open, std::uint32_t needed, Budget& budget) {
  for (;;) {
    if (shortlist_.empty()) {
      sweep(open, budget);
      fill_shortlist(1 + (needed / kLizardsPerShortlisted));
    }
    const Square cell = shortlist_.back();
    shortlist_.pop_back();
    if (open.is_open(open.segments().through(cell))) return cell;
  }
}

void Beliefs::fill_shortlist(std::size_t length) {
  // A heap of the likeliest so far, with the least likely of them on top.
  std::vector<std::pair<std::uint32_t, Square>> best(length);
  for (const Belief& belief : beliefs_) {
    if (belief.odds <= best.front().first) continue;
    std::ranges::pop_heap(best, std::greater{});
    best.back() = {belief.odds, belief.cell};
    std::ranges::push_heap(best, std::greater{});
  }
  std::ranges::sort(best);
  for (const auto& [odds, cell] : best) {
    if (odds > 0) shortlist_.push_back(cell);
  }
}

int Beliefs::surprise_at(Square cell) const {
  const std::int64_t odds = std::ranges::lower_bound(beliefs_, cell, {}, &Belief::cell)->odds + 1;
  return logarithm(odds + std::int64_t{kEvenOdds}) - logarithm(odds);
}

void Beliefs::forget_closed() {
  std::erase_if(beliefs_, [](const Belief& belief) { return belief.odds == 0; });
}

}  // namespace sightline::lizards
