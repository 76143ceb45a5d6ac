#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/base/bit_set.hpp"

namespace sightline::lizards {

/// Some of the cells of a small nursery, by their numbers in a `SightGraph`.
class CellSet {
 public:
  static constexpr std::uint32_t kCapacity = 512;

  bool contains(std::uint32_t cell) const { return (words_[cell / kWordBits] & bit_of(cell)) != 0; }
  bool empty() const { return *this == CellSet{}; }
  std::uint32_t size() const { return count_bits(words_); }
  /// Not of an empty set.
  std::uint32_t first() const {
    std::uint32_t word = 0;
    while (words_[word] == 0) ++word;
    return (word * kWordBits) + std::countr_zero(words_[word]);
  }

  void insert(std::uint32_t cell) { words_[cell / kWordBits] |= bit_of(cell); }
  void erase(std::uint32_t cell) { words_[cell / kWordBits] &= ~bit_of(cell); }

  void for_each(auto visit) const {
    for (std::uint32_t word = 0; word < words_.size(); ++word) {
      for (Word bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit((word * kWordBits) + std::countr_zero(bits));
      }
    }
  }

  friend CellSet operator&(CellSet left, const CellSet& right) {
    return left.combine(right, [](Word a, Word b) { return a & b; });
  }
  friend CellSet operator|(CellSet left, const CellSet& right) {
    return left.combine(right, [](Word a, Word b) { return a | b; });
  }
  friend CellSet operator-(CellSet left, const CellSet& right) {
    return left.combine(right, [](Word a, Word b) { return a & ~b; });
  }
  friend bool operator==(const CellSet& left, const CellSet& right) {
    Word differences = 0;
    for (std::uint32_t word = 0; word < left.words_.size(); ++word) {
      differences |= left.words_[word] ^ right.words_[word];
    }
    return differences == 0;
  }
  friend bool operator<(const CellSet& left, const CellSet& right) {
    return left.words_ < right.words_;
  }

 private:
  CellSet& combine(const CellSet& other, auto operation) {
    for (std::uint32_t word = 0; word < words_.size(); ++word) {
      words_[word] = operation(words_[word], other.words_[word]);
    }
    return *this;
  }

  std::array<Word, words_for(kCapacity)> words_{};
};

}  // namespace sightline::lizards
