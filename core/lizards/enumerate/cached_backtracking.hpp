#pragma once

// Counts placements on a bit board by backtracking. Different lizards often leave the same cells
// open, above all among many trees, so the counts of large subtrees are cached, as in model
// counters. That is how counts far beyond 2^64 are reached.

#include <cstdint>
#include <vector>

#include "core/base/unshared.hpp"
#include "core/base/work.hpp"
#include "core/lizards/enumerate/bit_board.hpp"

namespace sightline::lizards {

class alignas(kCacheBlock) CachedBacktracking {
 public:
  CachedBacktracking(const BitBoard& board, std::uint64_t memory_limit_bytes);

  /// Begins to count the placements of `lizards` lizards, at least one, on the `open` vertices.
  void start(const OpenVertices& open, std::uint32_t lizards);

  /// Ends as Solved, with the count in `result`.
  work::Status advance(Budget& budget);
  const BigCount& result() const { return frames_[0].sum; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Frame {
    std::uint32_t needed = 0;
    /// The index of the first word of the bit set that may still have a cell to try.
    std::uint32_t word = 0;
    std::uint64_t nodes_before = 0;
    BigCount sum;
  };
  struct Cache {
    /// For each slot: one word for the lizards needed, which is 0 in a free slot, and then the bit
    /// set of open cells.
    std::vector<Word> keys;
    std::vector<BigCount> counts;
    std::size_t stored = 0;
  };

  Word* open_at(std::size_t depth) { return &sets_[2 * depth * words_]; }
  Word* untried_at(std::size_t depth) { return open_at(depth) + words_; }

  void try_cell(std::uint32_t cell);
  void descend();
  void finish_frame();
  std::size_t slot_of(const Word* open, std::uint32_t needed) const;
  const BigCount* look_up(const Word* open, std::uint32_t needed) const;
  void store(const Word* open, std::uint32_t needed, BigCount count);
  void grow_cache();

  const BitBoard* board_;
  std::uint32_t words_;
  std::size_t most_slots_;
  UnsharedVector<Frame> frames_;
  UnsharedVector<Word> sets_;
  std::size_t depth_ = 0;
  Cache cache_;
  /// The fewest lizards that any cached subtree needs. One that needs fewer is not looked up.
  std::uint32_t least_cached_ = UINT32_MAX;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
