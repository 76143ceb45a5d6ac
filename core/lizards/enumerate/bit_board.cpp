#include "core/lizards/enumerate/bit_board.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

#include "core/base/sort_by.hpp"

namespace sightline::lizards {
namespace {

/// `is_open_ground` is true if, wherever the part is cut between two lines, at least this
/// percentage of the pairs of cells in line across the cut see each other. With a wall halfway
/// across a nursery, cached backtracking and the row sweep are about as fast as each other.
constexpr std::int64_t kPercentInSightOnOpenGround = 55;

/// Whether, at every cut between two lines of `direction`, enough of the pairs of cells in line
/// across it see each other. Beyond a wall, the count hardly depends on the lizards before the
/// wall, which is where a cache gains most.
bool sees_across_every_cut(const Subproblem& part, int direction) {
  const auto line_of = [&](Vertex vertex, int along) {
    return line_number(part.vertices[vertex].cell, along);
  };
  const auto level_of = [&](Vertex vertex) { return line_of(vertex, direction); };
  std::vector<Vertex> vertices(part.size());
  std::iota(vertices.begin(), vertices.end(), 0);
  const int lowest = level_of(std::ranges::min(vertices, {}, level_of));
  const int highest = level_of(std::ranges::max(vertices, {}, level_of));
  // At each cut, the pairs in sight count for it and the pairs in line against. This holds the
  // change in that balance from each cut to the next.
  std::vector<std::int64_t> changes(highest - lowest + 1);
  const auto add_pairs = [&](std::span<const Vertex> run, std::int64_t weight) {
    for (std::int64_t before = 1; before < std::ssize(run); ++before) {
      const auto [from, to] = std::minmax({level_of(run[before - 1]), level_of(run[before])});
      changes[from - lowest] += weight * before * (std::ssize(run) - before);
      changes[to - lowest] -= weight * before * (std::ssize(run) - before);
    }
  };
  for (std::uint32_t line = 0; line < part.line_count; ++line)
    add_pairs(part.members_of(line), 100);
  for (int along = 0; along < kDirections; ++along) {
    std::iota(vertices.begin(), vertices.end(), 0);
    sort_by(vertices, [&](Vertex one) { return line_of(one, along); });
    for (auto first = vertices.begin(); first != vertices.end();) {
      const auto end = std::find_if(first, vertices.end(), [&](Vertex other) {
        return line_of(other, along) != line_of(*first, along);
      });
      add_pairs({std::exchange(first, end), end}, -kPercentInSightOnOpenGround);
    }
  }
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  return std::ranges::min(changes) >= 0;
}

}  // namespace

BitBoard::BitBoard(const Subproblem& part)
    : size_(part.size()),
      words_(words_for(size_)),
      order_(size_),
      last_bits_(words_),
      safe_after_(std::size_t{size_} * words_) {
  for (int other = kRow + 1; other < kDirections; ++other) {
    if (part.count_segments(other) < part.count_segments(direction_)) direction_ = other;
  }
  open_ground_ = sees_across_every_cut(part, direction_);
  const auto leader = [&](Vertex vertex) { return part.leader_of(vertex, direction_); };
  std::iota(order_.begin(), order_.end(), 0);
  sort_by(order_,
          [&](Vertex vertex) { return line_number(part.vertices[vertex].cell, direction_); });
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
