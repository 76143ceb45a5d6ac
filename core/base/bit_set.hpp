#pragma once

// Operations on sets of small numbers that are kept as words of bits, lowest first.

#include <algorithm>
#include <array>
#include <bit>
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

/// Calls `visit(word, bits)` for each word of a bit set that holds some of the numbers from `first`
/// up to `end`, with those numbers as `bits`. The range must not be empty.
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

/// Calls `visit` with each number whose bit is set in `bits`, which is word number `word` of a set.
template <typename Visit>
void for_each_bit(std::uint32_t word, Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(static_cast<int>(word * kWordBits) + std::countr_zero(bits));
  }
}

/// The number of bits that are set. It is written out because std::popcount compiles to a slow
/// library call unless the target is known to have the instruction.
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

/// A set of the numbers from 0 to `Capacity` - 1. Unlike std::bitset, it goes from member to member
/// by bit scans, and gives access to the 64-bit words that hold it.
template <int Capacity>
class BitSet {
 public:
  static constexpr int kCapacity = Capacity;
  static constexpr int kNone = -1;
  using Words = std::array<Word, words_for(Capacity)>;

  /// The numbers from 0 to `count` - 1. `count` must be less than the capacity.
  static BitSet up_to(int count) {
    BitSet set;
    std::fill_n(set.words_.begin(), word_of(count), ~Word{0});
    set.words_[word_of(count)] = bit_of(count) - 1;
    return set;
  }

  const Words& words() const { return words_; }
  bool contains(int member) const { return (words_[word_of(member)] & bit_of(member)) != 0; }
  bool empty() const { return *this == BitSet{}; }
  int size() const { return static_cast<int>(count_bits(words_)); }

  void insert(int member) { words_[word_of(member)] |= bit_of(member); }
  void erase(int member) { words_[word_of(member)] &= ~bit_of(member); }
  void flip(int member) { words_[word_of(member)] ^= bit_of(member); }

  /// The least member that is `from` or more, or `kNone`.
  int next(int from) const {
    Word unwanted = bit_of(from) - 1;
    for (unsigned word = word_of(from); word < words_.size(); ++word, unwanted = 0) {
      if (const Word rest = words_[word] & ~unwanted; rest != 0) {
        return static_cast<int>(word * kWordBits) + std::countr_zero(rest);
      }
    }
    return kNone;
  }
  int first() const { return next(0); }

  /// The member at position `index` in rising order, counted from 0. `index` must be below
  /// `size()`.
  int nth(std::uint32_t index) const {
    Iterator member = begin();
    for (; index > 0; --index) ++member;
    return *member;
  }

  friend BitSet operator&(BitSet left, const BitSet& right) {
    for (unsigned word = 0; word < left.words_.size(); ++word)
      left.words_[word] &= right.words_[word];
    return left;
  }
  friend BitSet operator|(BitSet left, const BitSet& right) {
    for (unsigned word = 0; word < left.words_.size(); ++word)
      left.words_[word] |= right.words_[word];
    return left;
  }
  friend BitSet operator-(BitSet left, const BitSet& right) {
    for (unsigned word = 0; word < left.words_.size(); ++word)
      left.words_[word] &= ~right.words_[word];
    return left;
  }
  friend bool operator==(const BitSet& left, const BitSet& right) {
    Word differences =
        0;  // Comparing the arrays would call memcmp, which is slower on so few bytes.
    for (unsigned word = 0; word < left.words_.size(); ++word) {
      differences |= left.words_[word] ^ right.words_[word];
    }
    return differences == 0;
  }
  friend bool operator<(const BitSet& left, const BitSet& right) {
    return left.words_ < right.words_;
  }

  /// Walks a copy of the set in rising order, so the set itself may change meanwhile.
  class Iterator {
   public:
    explicit Iterator(const Words& words) : words_(words) { skip_empty_words(); }

    int operator*() const { return static_cast<int>(word_ * kWordBits) + std::countr_zero(bits_); }
    void operator++() {
      bits_ &= bits_ - 1;
      skip_empty_words();
    }
    bool operator==(std::nullptr_t) const { return bits_ == 0; }

   private:
    void skip_empty_words() {
      while (bits_ == 0 && word_ + 1 < words_.size()) bits_ = words_[++word_];
    }

    Words words_;
    unsigned word_ = 0;
    Word bits_ = words_[0];  ///< The members of the current word that are still to come.
  };

  Iterator begin() const { return Iterator(words_); }
  static std::nullptr_t end() { return nullptr; }

 private:
  static unsigned word_of(int member) { return static_cast<unsigned>(member) / kWordBits; }

  Words words_{};
};

}  // namespace sightline
