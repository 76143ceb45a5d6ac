#include "core/lizards/enumerate/cached_backtracking.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// The count of a subtree is cached only if it took at least this many nodes. A smaller one is
/// counted again faster than it is fetched.
constexpr std::uint64_t kNodesWorthCaching = 64;
/// The slots that a cache starts with. It doubles whenever it is half full.
constexpr std::size_t kFirstSlots = 16;
/// A cache stops growing at this many slots, or sooner at its share of the memory.
constexpr std::size_t kMostSlots = 1 << 26;

}  // namespace

CachedBacktracking::CachedBacktracking(const BitBoard& board, std::uint64_t memory_limit_bytes)
    : board_(&board),
      words_(board.words()),
      // Growing needs the old table beside the new.
      most_slots_(std::min<std::uint64_t>(
          kMostSlots,
          memory_limit_bytes / 2 / (((words_ + 1) * sizeof(Word)) + (2 * sizeof(BigCount))))),
      cache_{std::vector<Word>(kFirstSlots * (words_ + 1)), std::vector<BigCount>(kFirstSlots)} {}

void CachedBacktracking::start(const OpenVertices& open, std::uint32_t lizards) {
  frames_.resize(std::max<std::size_t>(frames_.size(), lizards + 2));
  sets_.resize(2 * frames_.size() * words_);
  depth_ = 0;
  frames_[0] = {lizards + 1, 0, nodes_, {}};
  const std::span cells(open_at(1), words_);
  std::ranges::fill(cells, 0);
  for (std::uint32_t cell = 0; cell < board_->size(); ++cell) {
    if (open[board_->order()[cell]] != 0) flip_bit(cells, cell);
  }
  descend();
}

work::Status CachedBacktracking::advance(Budget& budget) {
  while (depth_ > 0) {
    if (budget.spent()) return work::Status::Running;
    budget.spend(2 + words_);
    Frame& frame = frames_[depth_];
    Word* const untried = untried_at(depth_);
    while (frame.word < words_ && untried[frame.word] == 0) ++frame.word;
    if (frame.word == words_) {
      finish_frame();
      continue;
    }
    const auto bit = static_cast<std::uint32_t>(std::countr_zero(untried[frame.word]));
    untried[frame.word] &= untried[frame.word] - 1;
    try_cell((frame.word * kWordBits) + bit);
  }
  return work::Status::Solved;
}

void CachedBacktracking::try_cell(std::uint32_t cell) {
  const Word* const untried = untried_at(depth_);
  const Word* const safe = board_->safe_after(cell);
  Word* const open = open_at(depth_ + 1);
  for (std::uint32_t word = 0; word < words_; ++word) open[word] = untried[word] & safe[word];
  descend();
}

/// Counts the placements on the open cells of the next depth, or opens a frame that will.
void CachedBacktracking::descend() {
  ++nodes_;
  Frame& frame = frames_[depth_];
  const std::uint32_t needed = frame.needed - 1;
  const Word* const untried = untried_at(depth_);
  const Word* const open = open_at(depth_ + 1);
  if (needed == 1) {
    frame.sum += BigCount(count_bits({open + frame.word, open + words_}));
    return;
  }
  if (board_->live_segments(open, frame.word) < needed) {
    // If even the untried cells have too few segments, no later cell of this frame can succeed.
    if (depth_ > 0 && board_->live_segments(untried, frame.word) < frame.needed) finish_frame();
    return;
  }
  if (const BigCount* known = needed < least_cached_ ? nullptr : look_up(open, needed)) {
    frame.sum += *known;
    return;
  }
  std::copy_n(open, words_, untried_at(++depth_));
  frames_[depth_] = {needed, frame.word, nodes_, {}};
}

void CachedBacktracking::finish_frame() {
  Frame& frame = frames_[depth_];
  frames_[depth_ - 1].sum += frame.sum;
  if (nodes_ - frame.nodes_before >= kNodesWorthCaching) {
    least_cached_ = std::min(least_cached_, frame.needed);
    store(open_at(depth_), frame.needed, std::move(frame.sum));
    if (++cache_.stored > cache_.counts.size() / 2) grow_cache();
  }
  --depth_;
}

std::size_t CachedBacktracking::slot_of(const Word* open, std::uint32_t needed) const {
  std::uint64_t hash = needed;
  for (std::uint32_t word = 0; word < words_; ++word) {
    hash = std::rotl((hash ^ open[word]) * 0x9E3779B97F4A7C15, 29);
  }
  return scramble(hash) & (cache_.counts.size() - 1);
}

const BigCount* CachedBacktracking::look_up(const Word* open, std::uint32_t needed) const {
  const std::size_t slot = slot_of(open, needed);
  const Word* const key = &cache_.keys[slot * (words_ + 1)];
  const bool found = key[0] == needed && std::equal(open, open + words_, key + 1);
  return found ? &cache_.counts[slot] : nullptr;
}

/// Caches `count`, over any entry that had the same slot: a forgotten count only costs time.
void CachedBacktracking::store(const Word* open, std::uint32_t needed, BigCount count) {
  const std::size_t slot = slot_of(open, needed);
  Word* const key = &cache_.keys[slot * (words_ + 1)];
  key[0] = needed;
  std::copy_n(open, words_, key + 1);
  cache_.counts[slot] = std::move(count);
}

void CachedBacktracking::grow_cache() {
  const std::size_t slots = 2 * cache_.counts.size();
  if (slots > most_slots_) return;
  Cache larger;
  try {
    larger = {std::vector<Word>(slots * (words_ + 1)), std::vector<BigCount>(slots), cache_.stored};
  } catch (const std::bad_alloc&) {
    // The system has less to give than the memory limit. The count goes on with the cache it has.
    most_slots_ = cache_.counts.size();
    return;
  }
  Cache old = std::exchange(cache_, std::move(larger));
  for (std::size_t slot = 0; slot < old.counts.size(); ++slot) {
    const Word* const key = &old.keys[slot * (words_ + 1)];
    if (key[0] == 0) continue;
    store(key + 1, static_cast<std::uint32_t>(key[0]), std::move(old.counts[slot]));
  }
}

}  // namespace sightline::lizards
