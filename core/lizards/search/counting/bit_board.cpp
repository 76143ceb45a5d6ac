#include "core/lizards/search/counting/bit_board.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/lizards/search/counting/symmetry.hpp"
#include "core/lizards/search/counting/tuning.hpp"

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

/// Of the pairs of cells that are in line, the percentage that see each other.
std::uint64_t percent_in_sight(const Subproblem& part) {
  std::uint64_t in_line = 0;
  for (int direction = 0; direction < kDirections; ++direction) {
    std::map<int, std::uint32_t> earlier;
    for (const auto& vertex : part.vertices)
      in_line += earlier[line_through(vertex.cell, direction)]++;
  }
  return in_line == 0 ? 100 : 100 * count_sightings(part) / in_line;
}

}  // namespace

BitBoard::BitBoard(const Subproblem& part)
    : size_(part.size()),
      words_(words_for(size_)),
      open_ground_(percent_in_sight(part) >= tuning::counting::kPercentInSightOnOpenGround),
      order_(size_),
      last_bits_(words_),
      safe_after_(std::size_t{size_} * words_) {
  for (int other = kRow + 1; other < kDirections; ++other) {
    if (count_segments(part, other) < count_segments(part, direction_)) direction_ = other;
  }
  const auto leader = [&](Vertex vertex) { return leader_of(part, vertex, direction_); };
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, [&](Vertex vertex) {
    return line_through(part.vertices[vertex].cell, direction_);
  });
  std::vector<std::uint32_t> bit_of(size_);
  for (std::uint32_t bit = 0; bit < size_; ++bit) bit_of[order_[bit]] = bit;

  std::vector<Word> later(words_);
  for (std::uint32_t bit = size_; bit-- > 0;) {
    if (bit + 1 == size_ || leader(order_[bit]) != leader(order_[bit + 1])) {
      flip_bit(last_bits_, bit);
    }
    const auto safe = std::span(safe_after_).subspan(std::size_t{bit} * words_, words_);
    std::ranges::copy(later, safe.begin());
    part.for_each_neighbour(order_[bit], [&](Vertex other) {
      if (bit_of[other] > bit) flip_bit(safe, bit_of[other]);
    });
    flip_bit(later, bit);
  }
}

}  // namespace sightline::lizards
