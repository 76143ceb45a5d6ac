#pragma once

// Operations on sets of small numbers that are kept as words of bits, lowest first.

#include <cstddef>
#include <cstdint>
#include <span>

namespace sightline {

using Word = std::uint64_t;
inline constexpr std::uint32_t kWordBits = 64;
inline constexpr int kLastBit = kWordBits - 1;

constexpr std::uint32_t words_for(std::uint32_t bits) {
  return (bits + kWordBits - 1) / kWordBits;
}

/// The bit that stands for `index` in its word.
constexpr Word bit_of(std::uint32_t index) {
  return Word{1} << (index % kWordBits);
}

inline void flip_bit(std::span<Word> bits, std::uint32_t index) {
  bits[index / kWordBits] ^= bit_of(index);
}

/// Calls `visit(word, bits)` for the numbers from `first` up to `end`, of which there must be one.
template <typename Visit>
void for_each_word(std::uint32_t first, std::uint32_t end, Visit visit) {
  const std::uint32_t last = end - 1;
  std::uint32_t word = first / kWordBits;
  Word bits = -bit_of(first);
  for (; word < last / kWordBits; ++word) {
    visit(word, bits);
    bits = ~Word{0};
  }
  visit(word, bits & ((bit_of(last) << 1) - 1));
}

/// Inline, where std::popcount would call a library because a processor may lack the instruction.
inline std::uint32_t count_bits(Word bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<std::uint32_t>((bits * 0x0101010101010101) >> 56);
}

inline std::uint32_t count_bits(std::span<const Word> bits) {
  std::uint32_t count = 0;
  for (const Word word : bits) count += count_bits(word);
  return count;
}

/// `ends` cuts the bits into runs by marking the last of each. Returns how many runs have a bit
/// set. Adding ones to all but the last bit of a run carries into that bit if any of the others is
/// set.
inline std::uint32_t count_live_runs(std::span<const Word> bits, std::span<const Word> ends) {
  std::uint32_t live = 0;
  Word carry = 0;
  for (std::size_t word = 0; word < bits.size(); ++word) {
    const Word inner = ~ends[word];
    const Word partial = (bits[word] & inner) + inner;
    const Word sum = partial + carry;
    carry = Word{partial < inner} | Word{sum < partial};
    live += count_bits((sum | bits[word]) & ends[word]);
  }
  return live;
}

}  // namespace sightline
