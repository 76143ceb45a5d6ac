#pragma once

// Who sees whom among a few cells, as bit sets. It serves the reasoning that is shown to people, on
// small nurseries: the deductions of a puzzle, and short proofs.

#include <array>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/lizards/board/segments.hpp"

namespace sightline::lizards {

template <int Capacity>
class SightGraph {
 public:
  using Cells = BitSet<Capacity>;

  /// `squares` are at most `Capacity` cells without a tree, in reading order. Each is known from
  /// then on by its index there. The segments that have any of them are numbered from 0, by
  /// direction.
  SightGraph(const Segments& segments, std::vector<Square> squares)
      : squares_(std::move(squares)),
        numbers_(segments.side(), segments.side(), Cells::kNone),
        neighbours_(squares_.size()),
        through_(squares_.size()) {
    for (int cell = 0; cell < std::ssize(squares_); ++cell) {
      numbers_[squares_[cell]] = static_cast<std::int16_t>(cell);
      all_.insert(cell);
    }
    for (int direction = 0; direction < kDirections; ++direction) {
      for (Segment segment = segments.first(direction); segment < segments.first(direction + 1);
           ++segment) {
        add(segments, segment, direction);
      }
      first_[direction + 1] = static_cast<int>(segments_.size());
    }
    for (const int cell : all_) neighbours_[cell].erase(cell);
  }

  int side() const { return numbers_.rows(); }
  const Cells& all() const { return all_; }

  int number_of(Square square) const { return numbers_[square]; }
  Square square_of(int cell) const { return squares_[cell]; }
  std::vector<Square> squares_of(const Cells& cells) const {
    std::vector<Square> squares;
    for (const int cell : cells) squares.push_back(squares_[cell]);
    return squares;
  }

  /// The other cells that `cell` sees.
  const Cells& neighbours(int cell) const { return neighbours_[cell]; }

  /// What is left of `open` for other lizards, once there is one on `cell`.
  Cells left_after(int cell, const Cells& open) const {
    Cells rest = open - neighbours_[cell];
    rest.erase(cell);
    return rest;
  }

  /// The segments of a direction run from `first(direction)` up to `first(direction + 1)`.
  int first(int direction) const { return first_[direction]; }
  int segment_count(int direction) const { return first_[direction + 1] - first_[direction]; }
  int direction_of(int segment) const {
    return int{segment >= first_[1]} + int{segment >= first_[2]} + int{segment >= first_[3]};
  }
  const Cells& cells_of(int segment) const { return segments_[segment]; }
  int through(int cell, int direction) const { return through_[cell][direction]; }

 private:
  void add(const Segments& segments, Segment segment, int direction) {
    Cells cells;
    segments.for_each_cell(segment, [&](Square square) {
      if (numbers_[square] != Cells::kNone) cells.insert(numbers_[square]);
    });
    for (const int cell : cells) {
      neighbours_[cell] = neighbours_[cell] | cells;
      through_[cell][direction] = static_cast<int>(segments_.size());
    }
    if (!cells.empty()) segments_.push_back(cells);
  }

  std::vector<Square> squares_;
  Grid<std::int16_t> numbers_;
  Cells all_;
  std::vector<Cells> neighbours_;
  std::vector<Cells> segments_;
  std::array<int, kDirections + 1> first_{};
  std::vector<std::array<int, kDirections>> through_;
};

}  // namespace sightline::lizards
