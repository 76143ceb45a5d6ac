#pragma once

// Operations on sets of small numbers that are kept as words of bits, lowest first.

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

}  // namespace sightline
