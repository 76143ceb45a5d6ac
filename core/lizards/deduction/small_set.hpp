#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/base/bit_set.hpp"

namespace sightline::lizards::deduction {

/// A set of numbers below 256: the cells of a small nursery, or its stretches.
class SmallSet {
 public:
  static constexpr int kCapacity = 256;

  void insert(int member) { words_[member / kWordBits] |= bit_of(member); }
  void erase(int member) { words_[member / kWordBits] &= ~bit_of(member); }
  bool contains(int member) const { return (words_[member / kWordBits] & bit_of(member)) != 0; }

  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  int size() const { return static_cast<int>(count_bits(words_)); }

  SmallSet operator&(SmallSet other) const {
    for (std::size_t word = 0; word < words_.size(); ++word) other.words_[word] &= words_[word];
    return other;
  }
  SmallSet operator|(SmallSet other) const {
    for (std::size_t word = 0; word < words_.size(); ++word) other.words_[word] |= words_[word];
    return other;
  }
  SmallSet operator-(SmallSet other) const {
    for (Word& word : other.words_) word = ~word;
    return *this & other;
  }

  /// Walks a copy of the set in rising order, so the set itself may change meanwhile.
  class Iterator;
  Iterator begin() const;
  static std::nullptr_t end() { return nullptr; }

  /// Counting from 0. The set must have so many.
  int nth(std::uint32_t place) const;
  int first() const { return nth(0); }

 private:
  std::array<Word, kCapacity / kWordBits> words_{};
};

class SmallSet::Iterator {
 public:
  explicit Iterator(const SmallSet& set) : words_(set.words_) { skip_empty_words(); }

  int operator*() const {
    return static_cast<int>(word_ * kWordBits) + std::countr_zero(words_[word_]);
  }
  void operator++() {
    words_[word_] &= words_[word_] - 1;
    skip_empty_words();
  }
  bool operator==(std::nullptr_t) const { return word_ == words_.size(); }

 private:
  void skip_empty_words() {
    while (word_ < words_.size() && words_[word_] == 0) ++word_;
  }

  decltype(SmallSet::words_) words_;
  std::size_t word_ = 0;
};

inline SmallSet::Iterator SmallSet::begin() const {
  return Iterator(*this);
}

inline int SmallSet::nth(std::uint32_t place) const {
  Iterator member = begin();
  for (; place > 0; --place) ++member;
  return *member;
}

}  // namespace sightline::lizards::deduction
