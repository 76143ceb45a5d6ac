#include "core/lizards/search/counting/tally.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// A smaller subtree is counted again faster than it is fetched from memory.
constexpr std::uint64_t kNodesWorthRemembering = 64;
constexpr std::size_t kFirstSlots = 16;

}  // namespace

Tally::Tally(const BitBoard& board, std::uint64_t memory_limit_bytes)
    : board_(&board),
      words_(board.words()),
      // Growing needs the old table beside the new.
      most_slots_(std::min<std::uint64_t>(
          1 << 26,
          memory_limit_bytes / 2 / (((words_ + 1) * sizeof(Word)) + (2 * sizeof(BigCount))))),
      memory_{std::vector<Word>(kFirstSlots * (words_ + 1)), std::vector<BigCount>(kFirstSlots)} {}

void Tally::start(std::uint32_t spot, std::uint32_t lizards) {
  frames_.resize(std::max<std::size_t>(frames_.size(), lizards + 1));
  sets_.resize(2 * frames_.size() * words_);
  depth_ = 0;
  frames_[0] = {lizards, spot / kWordBits, nodes_, BigCount(lizards == 1 ? 1 : 0)};
  std::fill_n(untried_at(0), words_, ~Word{0});
  if (lizards > 1) try_spot(spot);
}

bool Tally::advance(Budget& budget) {
  while (depth_ > 0) {
    if (budget.spent()) return false;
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
    try_spot((frame.word * kWordBits) + bit);
  }
  return true;
}

void Tally::try_spot(std::uint32_t spot) {
  ++nodes_;
  Frame& frame = frames_[depth_];
  const std::uint32_t needed = frame.needed - 1;
  const Word* const untried = untried_at(depth_);
  const Word* const safe = board_->safe_after(spot);
  Word* const open = open_at(depth_ + 1);
  for (std::uint32_t word = 0; word < words_; ++word) open[word] = untried[word] & safe[word];

  if (needed == 1) {
    frame.sum += BigCount(count_bits({open + frame.word, open + words_}));
    return;
  }
  if (board_->live_segments(open, frame.word) < needed) {
    if (depth_ > 0 && board_->live_segments(untried, frame.word) < frame.needed) finish_frame();
    return;
  }
  if (const BigCount* known = needed < least_remembered_ ? nullptr : recall(open, needed)) {
    frame.sum += *known;
    return;
  }
  std::copy_n(open, words_, untried_at(++depth_));
  frames_[depth_] = {needed, frame.word, nodes_, {}};
}

void Tally::finish_frame() {
  Frame& frame = frames_[depth_];
  frames_[depth_ - 1].sum += frame.sum;
  if (nodes_ - frame.nodes_before >= kNodesWorthRemembering) {
    least_remembered_ = std::min(least_remembered_, frame.needed);
    remember(open_at(depth_), frame.needed, std::move(frame.sum));
    if (++memory_.stored > memory_.counts.size() / 2) grow_memory();
  }
  --depth_;
}

std::size_t Tally::slot_of(const Word* open, std::uint32_t needed) const {
  std::uint64_t hash = needed;
  for (std::uint32_t word = 0; word < words_; ++word) {
    hash = std::rotl((hash ^ open[word]) * 0x9E3779B97F4A7C15, 29);
  }
  return scramble(hash) & (memory_.counts.size() - 1);
}

const BigCount* Tally::recall(const Word* open, std::uint32_t needed) const {
  const std::size_t slot = slot_of(open, needed);
  const Word* const key = &memory_.keys[slot * (words_ + 1)];
  const bool found = key[0] == needed && std::equal(open, open + words_, key + 1);
  return found ? &memory_.counts[slot] : nullptr;
}

/// Overwrites whatever had the slot: forgetting only costs time.
void Tally::remember(const Word* open, std::uint32_t needed, BigCount count) {
  const std::size_t slot = slot_of(open, needed);
  Word* const key = &memory_.keys[slot * (words_ + 1)];
  key[0] = needed;
  std::copy_n(open, words_, key + 1);
  memory_.counts[slot] = std::move(count);
}

void Tally::grow_memory() {
  const std::size_t slots = 2 * memory_.counts.size();
  if (slots > most_slots_) return;
  Memory old = std::exchange(memory_, {std::vector<Word>(slots * (words_ + 1)),
                                       std::vector<BigCount>(slots), memory_.stored});
  for (std::size_t slot = 0; slot < old.counts.size(); ++slot) {
    const Word* const key = &old.keys[slot * (words_ + 1)];
    if (key[0] == 0) continue;
    remember(key + 1, static_cast<std::uint32_t>(key[0]), std::move(old.counts[slot]));
  }
}

}  // namespace sightline::lizards
