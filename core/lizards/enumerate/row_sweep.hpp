#pragma once

// Counts placements that fill every row segment, as queens are counted: three masks hold the
// columns and diagonals that are taken, and shift from row to row. A tree clears its bit of each.
//
// Plain backtracking spends most of its time on mispredicted branches. Here each segment has a
// stack of boards that wait for a lizard on it, and a batch of them is extended with no branch at
// all.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/unshared.hpp"
#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"
#include "core/lizards/enumerate/bit_board.hpp"

namespace sightline::lizards {

class alignas(kCacheBlock) RowSweep {
 public:
  /// Whether the board's segments lie in rows, or in columns, that fit in a mask.
  static bool fits(const Subproblem& part, const BitBoard& board);

  /// If the board's segments lie in columns, the sweep works on the transposed board.
  RowSweep(const Subproblem& part, const BitBoard& board);

  /// Begins to count the placements of `lizards` lizards, at least one, on the `open` vertices.
  /// Those vertices must lie in no more than `lizards` of the board's segments.
  void start(const OpenVertices& open, std::uint32_t lizards);

  /// Ends as Solved, with the count in `result`.
  work::Status advance(Budget& budget);
  const BigCount& result() const { return result_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  using Mask = std::uint32_t;
  static constexpr int kMaskBits = 32;

  /// Columns, falling diagonals and rising diagonals, each as a bit for the column at which it
  /// crosses one row.
  struct Lines {
    Mask columns = 0;
    Mask falling = 0;
    Mask rising = 0;
  };
  struct Board {
    Lines taken;
    Mask untried;
  };
  struct Level {
    int row = 0;
    Mask open = 0;
    /// The columns and diagonals that run from the previous level's row to this row without a
    /// break.
    Lines unbroken{};
    std::size_t waiting = 0;
  };
  struct Place {
    Vertex vertex;
    Square cell;
    std::uint32_t segment;
  };

  Board* boards_at(std::size_t level);
  std::size_t choose_level() const;
  std::size_t extend(std::size_t level);
  std::size_t count_last(std::size_t level);

  std::vector<Place> places_;  ///< The vertices, segment by segment.
  /// For each row, the columns and diagonals that reach it from the row above without a break.
  std::array<Lines, kMaskBits> unbroken_{};
  UnsharedVector<Level> levels_;
  UnsharedVector<Board> boards_;
  BigCount result_;
  std::uint64_t nodes_ = 0;
};

}  // namespace sightline::lizards
