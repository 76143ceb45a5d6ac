#include "core/lizards/search/counting/bit_board.hpp"

#include <algorithm>
#include <numeric>

namespace sightline::lizards {
namespace {

/// The first vertex of its segment in `direction`, which names that segment.
Vertex leader_of(const Subproblem& part, Vertex vertex, int direction) {
  const std::uint32_t line = part.vertices[vertex].lines[direction];
  return part.is_line(line) ? part.members_of(line).front() : vertex;
}

std::uint32_t count_segments(const Subproblem& part, int direction) {
  std::uint32_t count = 0;
  for (Vertex vertex = 0; vertex < part.size(); ++vertex) {
    count += std::uint32_t{leader_of(part, vertex, direction) == vertex};
  }
  return count;
}

}  // namespace

BitBoard::BitBoard(const Subproblem& part)
    : size_(part.size()),
      words_(words_for(size_)),
      last_bits_(words_),
      safe_after_(std::size_t{size_} * words_) {
  int direction = kRow;
  for (int other = kRow + 1; other < kDirections; ++other) {
    if (count_segments(part, other) < count_segments(part, direction)) direction = other;
  }
  const auto leader = [&](Vertex vertex) { return leader_of(part, vertex, direction); };
  std::vector<Vertex> order(size_);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, leader);
  std::vector<std::uint32_t> bit_of(size_);
  for (std::uint32_t bit = 0; bit < size_; ++bit) bit_of[order[bit]] = bit;

  std::vector<Word> later(words_);
  for (std::uint32_t bit = size_; bit-- > 0;) {
    if (bit + 1 == size_ || leader(order[bit]) != leader(order[bit + 1])) {
      flip_bit(last_bits_, bit);
    }
    const auto safe = std::span(safe_after_).subspan(std::size_t{bit} * words_, words_);
    std::ranges::copy(later, safe.begin());
    part.for_each_neighbour(order[bit], [&](Vertex other) {
      if (bit_of[other] > bit) flip_bit(safe, bit_of[other]);
    });
    flip_bit(later, bit);
  }
}

}  // namespace sightline::lizards
