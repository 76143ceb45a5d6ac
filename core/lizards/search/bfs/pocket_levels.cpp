#include "core/lizards/search/bfs/pocket_levels.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/lizards/search/board/open_cells.hpp"

namespace sightline::lizards {
namespace {

constexpr int kSlotBits = 12;
/// Looking further for a cell with few neighbours costs more than it saves.
constexpr int kCellsLookedAt = 3;

template <typename Cells>
Cells both(const Cells& a, const Cells& b) {
  return {a[0] & b[0], a[1] & b[1]};
}

template <typename Cells>
Cells without(const Cells& a, const Cells& b) {
  return {a[0] & ~b[0], a[1] & ~b[1]};
}

template <typename Cells>
std::uint32_t take_first(Cells& cells) {
  const bool high = cells[0] == 0;
  Word& word = high ? cells[1] : cells[0];
  const std::uint32_t bit = std::countr_zero(word);
  word &= word - 1;
  return bit + (high ? kWordBits : 0);
}

template <typename Cells>
bool is_empty(const Cells& cells) {
  return (cells[0] | cells[1]) == 0;
}

}  // namespace

PocketLevels::PocketLevels(const Segments& segments) : current_(1), seen_(1U << kSlotBits) {
  std::vector<Cells> cells_of(segments.size());
  const StartingCells cells(segments);
  spots_.reserve(cells->totals().cells);
  cells.for_each([&](Square square, const Crossing& crossing) {
    const auto spot = static_cast<std::uint32_t>(spots_.size());
    spots_.push_back({square});
    flip_bit(current_[0], spot);
    for (const Segment segment : crossing) flip_bit(cells_of[segment], spot);
  });
  for (std::uint32_t index = 0; index < spots_.size(); ++index) {
    Spot& spot = spots_[index];
    const Crossing crossing = segments.through(spot.square);
    spot.row = cells_of[crossing[kRow]];
    for (const Segment segment : crossing) {
      spot.closes = {spot.closes[0] | cells_of[segment][0], spot.closes[1] | cells_of[segment][1]};
    }
    if (index + 1 == spots_.size() ||
        segments.through(spots_[index + 1].square)[kRow] != crossing[kRow]) {
      flip_bit(row_ends_, index);
    }
  }
}

std::uint64_t PocketLevels::bytes() const {
  return ((current_.size() + next_.size()) * sizeof(Cells)) +
         (2 * children_.size() * sizeof(Child));
}

std::uint32_t PocketLevels::room(const Cells& open) const {
  return count_live_runs(open, row_ends_);
}

/// A cell with few open neighbours. Some placement has a lizard on it or on one of them.
std::uint32_t PocketLevels::choose_focus(const Cells& open) const {
  std::uint32_t best = 0;
  std::uint32_t fewest = UINT32_MAX;
  Cells rest = open;
  for (int looked = 0; looked < kCellsLookedAt && !is_empty(rest); ++looked) {
    const std::uint32_t spot = take_first(rest);
    const std::uint32_t cost = count_bits(both(open, spots_[spot].closes));
    best = cost < fewest ? spot : best;
    fewest = std::min(fewest, cost);
  }
  return best;
}

std::uint64_t PocketLevels::expand(std::uint64_t index, std::uint32_t needed, Budget& budget) {
  const Cells open = current_[index];
  if (is_empty(open)) return 0;
  const std::size_t before = children_.size();
  const std::uint32_t focus = choose_focus(open);
  const Cells around = both(open, spots_[focus].closes);
  // With no row to spare, the focus's row cannot stay empty.
  Cells group = room(open) == needed ? both(open, spots_[focus].row) : around;
  while (!is_empty(group)) {
    const std::uint32_t spot = take_first(group);
    const bool dominated = is_empty(without(around, spots_[spot].closes)) && spot != focus;
    const std::uint32_t left = count_bits(without(open, spots_[spot].closes));
    if (dominated || left + 1 < needed) continue;
    children_.push_back({static_cast<std::uint16_t>(index), static_cast<std::uint8_t>(spot),
                         static_cast<std::uint8_t>(kMostCells - left)});
  }
  budget.spend(2 * static_cast<std::int64_t>(children_.size() - before));
  return children_.size() - before;
}

/// A counting sort, with the most open cells first.
void PocketLevels::sort_children() {
  std::array<std::uint32_t, kMostCells + 2> places{};
  for (const Child child : children_) ++places[child.closed + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  spare_.resize(children_.size());
  for (const Child child : children_) spare_[places[child.closed]++] = child;
  std::swap(children_, spare_);
}

std::optional<Birth> PocketLevels::build_next(std::uint32_t needed, Budget& /*budget*/) {
  if (built_ == 0) sort_children();
  const Child child = children_[built_++];
  const Cells open = without(current_[child.parent], spots_[child.spot].closes);
  if (room(open) < needed) return std::nullopt;
  const Word hash = (open[0] ^ std::rotl(open[1] * 0x9E3779B97F4A7C15, 32)) * 0xBF58476D1CE4E5B9;
  std::size_t slot = hash >> (kWordBits - kSlotBits);
  for (; seen_[slot] != 0; slot = (slot + 1) % (1U << kSlotBits)) {
    const Cells& other = next_[seen_[slot] - 1];
    if (other[0] == open[0] && other[1] == open[1]) return std::nullopt;
  }
  next_.push_back(open);
  seen_[slot] = static_cast<std::uint16_t>(next_.size());
  return Birth::of(child.parent, spots_[child.spot].square);
}

std::uint64_t PocketLevels::end_level() {
  const std::uint64_t dropped = children_.size() - built_;
  std::swap(current_, next_);
  next_.clear();
  children_.clear();
  built_ = 0;
  std::ranges::fill(seen_, 0);
  return dropped;
}

}  // namespace sightline::lizards
