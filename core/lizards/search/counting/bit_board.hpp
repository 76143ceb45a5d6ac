#pragma once

// One part of a nursery as bit sets, for counting. The spots are numbered segment by segment, in
// the direction that has the fewest segments, so a placement can be built in the order of the bits.

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

class BitBoard {
 public:
  using Word = std::uint64_t;
  static constexpr std::uint32_t kWordBits = 64;

  explicit BitBoard(const Subproblem& part);

  static std::uint64_t bytes_for(const Subproblem& part) {
    return std::uint64_t{part.size()} * ((part.size() / 8) + sizeof(Word));
  }

  std::uint32_t size() const { return size_; }
  std::uint32_t words() const { return words_; }
  /// No more lizards fit than this.
  std::uint32_t segment_count() const { return segment_count_; }

  /// The later spots that a lizard on `spot` does not see.
  const Word* safe_after(std::uint32_t spot) const {
    return &safe_after_[std::size_t{spot} * words_];
  }

  /// How many segments have a spot in `open`. Adding ones to all but the last bit of each segment
  /// carries into that bit if any of the others is set.
  std::uint32_t live_segments(const Word* open, std::uint32_t first_word) const {
    std::uint32_t live = 0;
    Word carry = 0;
    for (std::uint32_t word = first_word; word < words_; ++word) {
      const Word inner = ~last_bits_[word];
      const Word partial = (open[word] & inner) + inner;
      const Word sum = partial + carry;
      carry = Word{partial < inner} | Word{sum < partial};
      live += count_bits((sum | open[word]) & last_bits_[word]);
    }
    return live;
  }

  /// Inline, where std::popcount would call a library on processors that may lack the instruction.
  static std::uint32_t count_bits(Word bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return static_cast<std::uint32_t>((bits * 0x0101010101010101) >> 56);
  }

 private:
  std::uint32_t size_;
  std::uint32_t words_;
  std::uint32_t segment_count_ = 0;
  std::vector<Word> last_bits_;
  std::vector<Word> safe_after_;
};

}  // namespace sightline::lizards
