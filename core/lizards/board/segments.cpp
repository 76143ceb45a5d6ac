#include "core/lizards/board/segments.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <span>

namespace sightline::lizards {
namespace {

constexpr Segment kNoSegment = UINT32_MAX;

/// Calls `visit` with each cell that holds `kind`, in reading order.
template <typename Visit>
void for_each_cell_of_kind(const Nursery& nursery, Cell kind, Visit visit) {
  for (int row = 0; row < nursery.rows(); ++row) nursery.for_each_in_row(kind, row, visit);
}

/// The first cell of each row, column or diagonal of `direction`, in the order of `line_of`.
std::vector<Square> line_starts(int side, int direction) {
  std::vector<Square> starts;
  if (direction == 2) {
    for (int row = side - 1; row > 0; --row) starts.push_back({row, 0});
  }
  for (int index = 0; index < side; ++index) {
    starts.push_back(direction == kRow ? Square{index, 0} : Square{0, index});
  }
  if (direction == 3) {
    for (int row = 1; row < side; ++row) starts.push_back({row, side - 1});
  }
  return starts;
}

int line_length(Square start, int side, int direction) {
  if (direction == 2) return side - std::max(start.row, start.column);
  return direction == 3 ? start.column - start.row + 1 : side;
}

[[maybe_unused]] std::uint64_t total_length(std::span<const Segments::Extent> extents) {
  std::uint64_t total = 0;
  for (const Segments::Extent& extent : extents) total += extent.length;
  return total;
}

/// An upper bound on the number of segments: each starts at an edge or just after a tree, and needs
/// a free cell.
std::uint64_t most_segments(std::uint64_t side, std::uint64_t trees) {
  return (6 * side) + (kDirections * std::min(trees, (side * side) - trees));
}

}  // namespace

Segments::Segments(const Nursery& nursery)
    : side_(nursery.rows()),
      lines_(6 * side_),
      chunks_(std::size_t{lines_} * ((side_ / kChunkLength) + 1), {kNoSegment, 0}) {
  const std::uint64_t trees = count_of(Cell::Tree, nursery);
  cells_ = static_cast<std::uint32_t>(nursery.cells().size() - trees);
  const std::size_t block_length = std::min<std::size_t>(side_, kChunkLength);
  extents_.reserve(most_segments(side_, trees));
  offsets_.reserve(block_length *
                   (1 + std::min<std::uint64_t>(kDirections * trees, chunks_.size())));
  offsets_.resize(block_length);
  for (int direction = 0; direction < kDirections; ++direction) {
    cut_lines(nursery, direction);
    first_[direction + 1] = static_cast<Segment>(extents_.size());
    // Every bound rests on this: the segments of one direction hold each free cell exactly once.
    assert(total_length(std::span(extents_).subspan(first_[direction])) == cells_);
  }
  for_each_cell_of_kind(nursery, Cell::Lizard, [&](Square cell) {
    for (const Segment segment : through(cell)) taken_.push_back(segment);
    ++given_lizards_;
  });
}

Segments::Segments(std::span<const OpenCell> open, int side, std::uint32_t given_lizards)
    : side_(side), cells_(static_cast<std::uint32_t>(open.size())), given_lizards_(given_lizards) {
  const ListedCells& listed = listed_.emplace(open);
  first_ = listed.first;
  extents_.reserve(size());
  for (Segment segment = 0; segment < size(); ++segment) {
    const auto members = listed.members[segment];
    const OpenCell& start = open[members.front()];
    extents_.push_back({start.row, start.column, static_cast<std::uint16_t>(members.size())});
  }
}

void Segments::cut_lines(const Nursery& nursery, int direction) {
  // Sorting the trees by line spares us a walk down every column and diagonal.
  std::vector<std::uint32_t> next_tree(lines_ + 1);
  for_each_cell_of_kind(nursery, Cell::Tree,
                        [&](Square tree) { ++next_tree[line_of(tree, direction) + 1]; });
  std::partial_sum(next_tree.begin(), next_tree.end(), next_tree.begin());
  std::vector<std::uint16_t> places(next_tree.back());
  for_each_cell_of_kind(nursery, Cell::Tree, [&](Square tree) {
    places[next_tree[line_of(tree, direction)]++] =
        static_cast<std::uint16_t>(place_on_line(tree, direction));
  });

  std::uint32_t tree = 0;
  for (const Square start : line_starts(side_, direction)) {
    int from = 0;
    const auto cut_at = [&](int end) {
      if (end > from) add(advanced(start, direction, from), end - from, direction);
      from = end + 1;
    };
    for (; tree < next_tree[line_of(start, direction)]; ++tree) {
      cut_at(places[tree] - place_on_line(start, direction));
    }
    cut_at(line_length(start, side_, direction));
  }
}

void Segments::add(Square start, int length, int direction) {
  const auto segment = static_cast<Segment>(extents_.size());
  extents_.push_back({static_cast<std::uint16_t>(start.row),
                      static_cast<std::uint16_t>(start.column),
                      static_cast<std::uint16_t>(length)});
  for (int done = 0; done < length;) {
    const Square cell = advanced(start, direction, done);
    const unsigned place = place_on_line(cell, direction) % kChunkLength;
    const int run = std::min(length - done, static_cast<int>(kChunkLength - place));
    Chunk& chunk = chunks_[chunk_of(cell, direction)];
    if (chunk.base == kNoSegment) {
      chunk.base = segment;
    } else {
      if (chunk.block == 0) {
        chunk.block = static_cast<std::uint32_t>(offsets_.size());
        offsets_.resize(offsets_.size() + std::min<std::size_t>(side_, kChunkLength));
      }
      std::fill_n(&offsets_[chunk.block + place], run,
                  static_cast<std::uint8_t>(segment - chunk.base));
    }
    done += run;
  }
}

std::uint64_t bytes_to_search(const Nursery& nursery, bool lists_cells) {
  constexpr std::uint64_t kBytesPerCell = 5;
  constexpr std::uint64_t kBytesPerSegment = sizeof(Segments::Extent) + 4;
  const std::uint64_t cells = nursery.cells().size();
  const std::uint64_t trees = count_of(Cell::Tree, nursery);
  const std::uint64_t offsets = kDirections * std::min(cells, trees * kChunkLength);
  return (kBytesPerCell * cells) + offsets +
         (kBytesPerSegment * most_segments(nursery.rows(), trees)) +
         (lists_cells ? sizeof(Square) * (cells - trees) : 0);
}

}  // namespace sightline::lizards
