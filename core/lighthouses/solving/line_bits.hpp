#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/bit_set.hpp"
#include "core/base/limits.hpp"

namespace sightline::lighthouses {

/// A set of places along one row or column.
class LineBits {
 public:
  static constexpr int kNone = -1;

  /// The places from 0 to `length` - 1.
  static LineBits first(int length) {
    LineBits bits;
    std::fill_n(bits.words_.begin(), word_of(length), ~Word{0});
    bits.words_[word_of(length)] = bit_of(length) - 1;
    return bits;
  }

  bool has(int place) const { return (words_[word_of(place)] & bit_of(place)) != 0; }
  void flip(int place) { flip_bit(words_, static_cast<unsigned>(place)); }

  /// The first place at or after `place`, or `kNone`.
  int next(int place) const {
    Word unwanted = bit_of(place) - 1;
    for (unsigned word = word_of(place); word < kWords; ++word, unwanted = 0) {
      if (const Word rest = words_[word] & ~unwanted; rest != 0) {
        return static_cast<int>(word * kWordBits) + std::countr_zero(rest);
      }
    }
    return kNone;
  }

  /// How many ships fit without touching: every other place of each run, from its start.
  int room() const {
    constexpr Word kEven = 0x5555555555555555;
    int ships = 0;
    Word taken = 0;
    for (Word open : words_) {
      open &= ~(taken >> (kWordBits - 1));
      taken = 0;
      if (open == 0) continue;
      // Adding a run's first bit carries through the run, and so clears it.
      const Word starts = open & ~(open << 1);
      const Word even_runs = open & ~(open + (starts & kEven));
      taken = (even_runs & kEven) | (open & ~even_runs & ~kEven);
      ships += static_cast<int>(count_bits(taken));
    }
    return ships;
  }

  friend LineBits operator|(LineBits left, const LineBits& right) {
    for (unsigned word = 0; word < kWords; ++word) left.words_[word] |= right.words_[word];
    return left;
  }

 private:
  /// With a place to spare, so that looking just past the end of the longest line is safe.
  static constexpr unsigned kWords = (kProgramLimits.sea_side / kWordBits) + 1;

  static unsigned word_of(int place) { return static_cast<unsigned>(place) / kWordBits; }

  std::array<Word, kWords> words_{};
};

}  // namespace sightline::lighthouses
