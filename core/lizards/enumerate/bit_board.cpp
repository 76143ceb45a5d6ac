#include "core/lizards/enumerate/bit_board.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>

namespace sightline::lizards {
namespace {

/// `is_open_ground` is true if, wherever the part is cut between two lines, at least this
/// percentage of the pairs of cells in line across the cut see each other. With a wall halfway
/// across a nursery, cached backtracking and the row sweep are about as fast as each other.
constexpr std::uint64_t kPercentInSightOnOpenGround = 55;

/// The first vertex of the segment through `vertex` in `direction`. It serves as that segment's
/// name.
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

/// `run` is vertices in a straight line. For each cut, adds to `pairs_across` the number of pairs
/// of them that lie on opposite sides of it. Cut c is between lines c and c + 1 of `direction`.
void add_pairs(const Subproblem& part, std::span<const Vertex> run, int direction,
               std::map<int, std::uint64_t>& pairs_across) {
  const auto line = [&](Vertex vertex) {
    return line_number(part.vertices[vertex].cell, direction);
  };
  for (std::size_t before = 1; before < run.size(); ++before) {
    const auto [from, to] = std::minmax({line(run[before - 1]), line(run[before])});
    for (int cut = from; cut < to; ++cut) pairs_across[cut] += before * (run.size() - before);
  }
}

/// Whether, at every cut between two lines of `direction`, enough of the pairs of cells in line
/// across it see each other. Beyond a wall, the count hardly depends on the lizards before the
/// wall, which is where a cache gains most.
bool sees_across_every_cut(const Subproblem& part, int direction) {
  std::map<int, std::uint64_t> in_line;
  for (int other = 0; other < kDirections; ++other) {
    std::map<int, std::vector<Vertex>> runs;
    for (Vertex vertex = 0; vertex < part.size(); ++vertex) {
      runs[line_number(part.vertices[vertex].cell, other)].push_back(vertex);
    }
    for (const auto& [line, run] : runs) add_pairs(part, run, direction, in_line);
  }
  std::map<int, std::uint64_t> in_sight;
  for (std::uint32_t line = 0; line < part.line_count; ++line) {
    add_pairs(part, part.members_of(line), direction, in_sight);
  }
  return std::ranges::all_of(in_line, [&](const auto& cut) {
    return 100 * in_sight[cut.first] >= kPercentInSightOnOpenGround * cut.second;
  });
}

}  // namespace

BitBoard::BitBoard(const Subproblem& part)
    : size_(part.size()),
      words_(words_for(size_)),
      order_(size_),
      last_bits_(words_),
      safe_after_(std::size_t{size_} * words_) {
  for (int other = kRow + 1; other < kDirections; ++other) {
    if (count_segments(part, other) < count_segments(part, direction_)) direction_ = other;
  }
  open_ground_ = sees_across_every_cut(part, direction_);
  const auto leader = [&](Vertex vertex) { return leader_of(part, vertex, direction_); };
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::stable_sort(order_, {}, [&](Vertex vertex) {
    return line_number(part.vertices[vertex].cell, direction_);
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
