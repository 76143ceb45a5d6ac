#include "core/lizards/search/exact_cover.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

#include "core/base/sort_by.hpp"

namespace sightline::lizards {
namespace {

constexpr std::size_t kCellsPerMask = 16;
constexpr std::size_t kMasksPerVector = 8;
/// With more planes, the counts of bits in `scan` would overflow their four bits.
constexpr std::size_t kMostPlanes = 3;
/// `scan` keeps an item's index in one byte.
constexpr std::size_t kMostItems = 256;
/// With more open cells than this, the table of what each sees would outgrow the caches.
constexpr std::uint32_t kMostCellsToCover = 3'000;

std::size_t stride_for(std::size_t items) {
  return (items + kMasksPerVector - 1) / kMasksPerVector * kMasksPerVector;
}

struct Scan {
  std::uint32_t live;    ///< The number of items that have an open cell.
  std::uint32_t fewest;  ///< The first of those that have the fewest.
};

/// Sets `after` to the cells that are in both `before` and `kept`, and counts those of each item.
/// It has no branch, and 16-bit numbers throughout, so that it becomes vector instructions.
template <std::size_t Planes>
Scan scan(const std::uint16_t* __restrict before, const std::uint16_t* __restrict kept,
          std::uint16_t* __restrict after, std::size_t vectors) {
  const std::size_t stride = vectors * kMasksPerVector;
  std::uint16_t live = 0;
  std::int16_t least = INT16_MAX;
  std::uint16_t item = 0;
  for (std::size_t at = 0; at < stride; ++at, ++item) {
    std::uint16_t nibbles = 0;
    for (std::size_t plane = 0; plane < Planes; ++plane) {
      const std::size_t index = (plane * stride) + at;
      std::uint16_t pairs = after[index] = before[index] & kept[index];
      pairs -= (pairs >> 1) & 0x5555;
      nibbles += (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
    }
    const std::uint16_t bytes = (nibbles & 0x0F0F) + ((nibbles >> 4) & 0x0F0F);
    const std::uint16_t count = (bytes * 0x0101) & 0xFF00;  // In the high byte.
    live += std::uint16_t{count != 0};
    // Taking one from a count of 0 wraps round to the largest.
    least = std::min(least, static_cast<std::int16_t>(((count - 0x0100) & 0x7F00) | item));
  }
  return {live, static_cast<std::uint32_t>(least & 0xFF)};
}

}  // namespace

bool ExactCover::may_suit(const Totals& totals, std::uint32_t lizards) {
  return totals.room() == lizards && lizards <= kMostItems && totals.cells <= kMostCellsToCover;
}

bool ExactCover::suits(const Subproblem& problem, std::uint32_t lizards,
                       std::uint64_t memory_bytes) {
  if (problem.size() > kMostCellsToCover) return false;
  const std::vector<Item> items = items_of(problem, lizards);
  const std::size_t planes = planes_for(items);
  const std::uint64_t board_bytes = planes * stride_for(items.size()) * sizeof(Mask);
  return !items.empty() && items.size() <= kMostItems && planes <= kMostPlanes &&
         (problem.size() + lizards) * board_bytes <= memory_bytes;
}

std::size_t ExactCover::planes_for(std::span<const Item> items) {
  std::size_t longest = 0;
  for (const Item& item : items) longest = std::max(longest, item.vertices.size());
  return (longest + kCellsPerMask - 1) / kCellsPerMask;
}

std::vector<ExactCover::Item> ExactCover::items_of(const Subproblem& problem,
                                                   std::uint32_t lizards) {
  std::vector<Item> items;
  for (int direction = 0; direction < kDirections; ++direction) {
    if (problem.count_segments(direction) != lizards) continue;
    for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
      if (problem.leader_of(vertex, direction) != vertex) continue;
      const std::uint32_t line = problem.vertices[vertex].lines[direction];
      const auto members =
          problem.is_line(line) ? problem.members_of(line) : std::span<const Vertex>(&vertex, 1);
      items.push_back({direction, {members.begin(), members.end()}});
    }
  }
  return items;
}

ExactCover::ExactCover(const Subproblem& problem, std::uint32_t lizards,
                       std::span<const int> penalties)
    : items_(items_of(problem, lizards)),
      items_per_lizard_(static_cast<std::uint32_t>(items_.size() / lizards)),
      planes_(planes_for(items_)),
      stride_(stride_for(items_.size())),
      levels_(lizards) {
  // Of items with equally few cells, one whose cells see most comes first. That about halves the
  // nodes.
  sort_by(items_, [&](const Item& item) {
    std::int64_t seen = 0;
    for (const Vertex vertex : item.vertices) seen += problem.degree(vertex);
    return -256 * seen / std::ssize(item.vertices);
  });
  for (Item& item : items_) {
    if (penalties.empty()) break;
    sort_by(item.vertices, [&](Vertex vertex) { return penalties[vertex]; });
  }
  work_of_node_ = 6 + static_cast<std::int64_t>(board_size() / kMasksPerVector);
  for (const Subproblem::VertexData& vertex : problem.vertices) cells_.push_back(vertex.cell);

  unseen_.assign(problem.size() * board_size(), UINT16_MAX);
  for (std::size_t item = 0; item < items_.size(); ++item) {
    for (std::size_t bit = 0; bit < items_[item].vertices.size(); ++bit) {
      const auto close_for = [&](Vertex lizard) {
        unseen_[(lizard * board_size()) + index_of(item, bit)] &= ~(1U << (bit % kCellsPerMask));
      };
      close_for(items_[item].vertices[bit]);
      problem.for_each_neighbour(items_[item].vertices[bit], close_for);
    }
  }
  boards_.resize(lizards * board_size());
  start(OpenVertices(problem.size(), 1), lizards);
}

void ExactCover::start(const OpenVertices& open, std::uint32_t lizards) {
  assert(lizards > 0 && lizards <= levels_.size());
  std::vector<Mask> board(board_size());
  for (std::size_t item = 0; item < items_.size(); ++item) {
    for (std::size_t bit = 0; bit < items_[item].vertices.size(); ++bit) {
      board[index_of(item, bit)] |= open[items_[item].vertices[bit]] << (bit % kCellsPerMask);
    }
  }
  lizards_ = lizards;
  level_ = depth_ = 0;
  if (!descend(board.data(), board.data(), 0)) levels_[0].untried = 0;
}

/// The index in a board of the mask that has an item's cell number `bit`.
std::size_t ExactCover::index_of(std::size_t item, std::size_t bit) const {
  return (bit / kCellsPerMask * stride_) + item;
}

Word ExactCover::open_in(std::uint32_t item, std::uint32_t depth) const {
  Word open = 0;
  for (std::size_t bit = 0; bit < planes_ * kCellsPerMask; bit += kCellsPerMask) {
    open |= Word{boards_[(depth * board_size()) + index_of(item, bit)]} << bit;
  }
  return open;
}

/// Makes the board with `depth` lizards from the cells of `before` that are `kept`, and chooses the
/// item to branch on. Returns false at a dead end.
bool ExactCover::descend(const Mask* before, const Mask* kept, std::uint32_t depth) {
  constexpr std::array<decltype(&scan<1>), kMostPlanes> kScans{scan<1>, scan<2>, scan<3>};
  const auto [live, fewest] =
      kScans[planes_ - 1](before, kept, &boards_[depth * board_size()], stride_ / kMasksPerVector);
  assert(live <= items_per_lizard_ * (lizards_ - depth));
  if (live < items_per_lizard_ * (lizards_ - depth)) return false;
  levels_[depth] = {open_in(fewest, depth), fewest};
  level_ = depth;
  return true;
}

ExactCover::Node ExactCover::try_next() {
  while (level_ > 0 && levels_[level_].untried == 0) --level_;
  Level& level = levels_[level_];
  depth_ = level.untried == 0 ? 0 : level_ + 1;
  if (depth_ == 0) return Node::None;
  level.vertex = items_[level.item].vertices[std::countr_zero(level.untried)];
  level.untried &= level.untried - 1;
  if (depth_ == lizards_) return Node::Placement;
  return descend(&boards_[level_ * board_size()], &unseen_[level.vertex * board_size()], depth_)
             ? Node::Open
             : Node::DeadEnd;
}

std::vector<Square> ExactCover::lizards() const {
  std::vector<Square> cells(depth_);
  for (std::uint32_t depth = 0; depth < depth_; ++depth)
    cells[depth] = cells_[levels_[depth].vertex];
  return cells;
}

Placed ExactCover::choice_at(std::uint32_t depth) const {
  const Level& level = levels_[depth];
  const std::uint32_t choices = count_bits(level.untried) + 1;
  return {cells_[level.vertex],
          depth + 1,
          choices,
          Placed::Order::Likeliest,
          items_[level.item].direction,
          choices < count_bits(open_in(level.item, depth))};
}

DeadEnd ExactCover::dead_end() const {
  std::array<std::uint32_t, kDirections> live{};
  for (std::uint32_t item = 0; item < items_.size(); ++item) {
    live[items_[item].direction] += std::uint32_t{open_in(item, depth_) != 0};
  }
  const int direction = std::ranges::min_element(items_, {}, [&](const Item& item) {
                          return live[item.direction];
                        })->direction;
  return {depth_, live[direction], lizards_ - depth_, DeadEnd::Limit::OpenSegments, direction};
}

}  // namespace sightline::lizards
