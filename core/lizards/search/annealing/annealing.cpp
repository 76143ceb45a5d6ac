#include "core/lizards/search/annealing/annealing.hpp"

#include <algorithm>
#include <bit>

namespace sightline::lizards {
namespace {

// Tuned on nurseries from 20x20 to 300x300, with 3 % to 50 % trees.
constexpr Coldness kHot = 5'600;
constexpr Coldness kHotPerDoubledLength = 400;
constexpr Coldness kRange = 1'300;
constexpr Coldness kRangePerDoubledSide = 500;
constexpr std::uint64_t kFirstSweeps = 8;
/// On a nearly bare nursery the cells that can lose a lizard grow as n squared, and the gains do
/// not.
constexpr std::uint32_t kBareLength = 64;
constexpr Coldness kHotPerDoublingWhenBare = 1'000;
/// Any colder, and a chance would not fit in 32 bits.
constexpr Coldness kColdest = 21'000;
/// Taking every swap, in the sweep's fixed order, would move the same lizards to and fro.
constexpr std::uint32_t kSwapsTakenOf256 = 120;

constexpr int kMoveWork = 16;

/// Long segments offer more ways to lose a lizard, and a large board more places to be short of
/// one, so both call for colder runs.
Cooling schedule_for(const Segments& segments) {
  const std::uint32_t mean_length = segments.cells() / std::max(1U, segments.first(kRow + 1));
  const auto doublings = [](std::uint32_t value) -> Coldness { return std::bit_width(value); };
  const Coldness hot = kHot + (kHotPerDoubledLength * doublings(mean_length)) +
                       (kHotPerDoublingWhenBare * doublings(mean_length / kBareLength));
  const Coldness cold = hot + kRange + (kRangePerDoubledSide * doublings(segments.side()));
  return {std::min(hot, kColdest - kRange), std::min(cold, kColdest), kFirstSweeps};
}

}  // namespace

Annealing::Annealing(const SharedSegments& segments, std::uint32_t wanted, std::uint64_t seed)
    : board_(*segments),
      wanted_(wanted),
      random_(seed),
      cooling_(schedule_for(*segments)),
      chance_(chance_at(cooling_.coldness())) {
  draw_next_gamble();
}

Status Annealing::advance(Budget& budget, Observer* observer) {
  while (board_.size() < wanted_) {
    if (budget.spent()) return Status::Running;
    if (column_ < board_.side() || gamble_ < board_.side()) {
      sweep_row(budget, observer);
      continue;
    }
    budget.spend(2 + (2 * board_.words_per_row()));
    column_ = 0;
    gamble_ -= board_.side();
    board_.next_row();
    if (board_.row() == 0) end_sweep(observer);
  }
  return Status::Solved;
}

/// Goes on along the row until it has tried one move.
void Annealing::sweep_row(Budget& budget, Observer* observer) {
  const int column = board_.next_seen_at_most<1>(column_, board_.side());
  if (gamble_ < column) {
    const Square square{board_.row(), static_cast<int>(gamble_)};
    draw_next_gamble();
    if (board_.is_vacant(square.column)) try_move(square, budget, observer);
    return;
  }
  column_ = column;
  if (column == board_.side()) return;

  // One move a segment: trying each of its cells in turn would push every lizard to the right.
  const LinePieces::Span segment = board_.row_segment_at(column);
  column_ = segment.end;
  const bool has_choice = board_.next_seen_at_most<1>(column + 1, segment.end) < segment.end;
  try_move({board_.row(), has_choice ? choose_column(segment) : column}, budget, observer);
}

/// A cell that gains a lizard if there is one, or else one that swaps, looking from a random place.
int Annealing::choose_column(LinePieces::Span segment) {
  const auto [first, end] = segment;
  const int from = first + static_cast<int>(random_.below(end - first));
  int column = board_.next_seen_at_most<0>(from, end);
  if (column >= end) column = board_.next_seen_at_most<0>(first, end);
  if (column >= end) column = board_.next_seen_at_most<1>(from, end);
  if (column >= end) column = board_.next_seen_at_most<1>(first, end);
  return column;
}

/// Rolling a die for each cell seen twice would undo the gain of skipping them. We draw instead how
/// many cells go by before the die next comes up, which gives each the same chance.
void Annealing::draw_next_gamble() {
  gamble_ += 1 + random_.below(2 * (UINT32_MAX / chance_));
}

bool Annealing::accepts(int worsening) {
  if (worsening == 0) return random_.chance(kSwapsTakenOf256, 256);
  // The first lizard lost was paid for by the gamble that brought us here.
  for (int lost = 1; lost < worsening; ++lost) {
    if (random_.next32() >= chance_) return false;
  }
  return true;
}

void Annealing::try_move(Square square, Budget& budget, Observer* observer) {
  budget.spend(kMoveWork);
  ++moves_;
  const int worsening = board_.times_seen(square.column) - 1;
  const bool accepted = accepts(worsening);
  if (!accepted && observer == nullptr) return;
  const SweptBoard::Rivals rivals = board_.rivals(square.column);
  if (accepted) {
    if (worsening > 0 && !just_recorded_) keep_record();
    for (int rival = 0; rival < rivals.count; ++rival) board_.remove(rivals.squares[rival]);
    board_.add(square);
  }
  if (observer != nullptr) {
    observer->on(MoveTried{square, rivals.squares, rivals.count, worsening, accepted,
                           temperature_of(cooling_.coldness()), board_.size()});
  }
}

void Annealing::end_sweep(Observer* observer) {
  just_recorded_ = false;
  const Coldness before = cooling_.coldness();
  const bool reheated = cooling_.tick();
  if (cooling_.coldness() != before) chance_ = chance_at(cooling_.coldness());
  if (reheated && observer != nullptr) observer->on(Restarted{cooling_.attempt()});
}

/// A large board sets a record every few moves, so it is copied at most once a sweep.
void Annealing::keep_record() {
  if (board_.size() <= record_size_) return;
  record_.assign(board_.lizard_bits().begin(), board_.lizard_bits().end());
  record_size_ = board_.size();
  just_recorded_ = true;
}

std::vector<Square> Annealing::best() const {
  return record_size_ > board_.size() ? board_.squares_of(record_) : lizards();
}

Statistics Annealing::statistics() const {
  Statistics statistics;
  statistics.nodes = moves_;
  statistics.peak_bytes = board_.bytes() + (record_.size() * sizeof(Word));
  statistics.most_lizards = best_size();
  return statistics;
}

}  // namespace sightline::lizards
