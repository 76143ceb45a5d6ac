#include "core/lizards/enumerate/row_sweep.hpp"

#include <algorithm>
#include <cassert>

namespace sightline::lizards {
namespace {

/// The boards that are extended in one go: enough to hide the cost of choosing them, and few enough
/// for all the stacks to stay in the processor's caches.
constexpr std::size_t kSweepBatch = 256;

/// The cells of the part from its own top left corner, with the board's segments along the rows.
std::vector<Square> cells_of(const Subproblem& part, const BitBoard& board) {
  const int top = part.vertices.front().cell.row;
  int left = part.vertices.front().cell.column;
  for (const auto& vertex : part.vertices) left = std::min(left, vertex.cell.column);
  std::vector<Square> cells;
  for (const auto& vertex : part.vertices) {
    const Square cell{vertex.cell.row - top, vertex.cell.column - left};
    cells.push_back(board.direction() == kRow ? cell : Square{cell.column, cell.row});
  }
  return cells;
}

}  // namespace

bool RowSweep::fits(const Subproblem& part, const BitBoard& board) {
  const Square step = kStepAlong[board.direction()];
  return (step.row == 0 || step.column == 0) &&
         std::ranges::all_of(cells_of(part, board), [](Square cell) {
           return cell.row < kMaskBits && cell.column < kMaskBits;
         });
}

RowSweep::RowSweep(const Subproblem& part, const BitBoard& board) {
  const std::vector<Square> cells = cells_of(part, board);
  for (const Vertex vertex : board.order()) {
    places_.push_back({vertex, cells[vertex], part.vertices[vertex].lines[board.direction()]});
  }
  std::ranges::sort(places_, {}, &Place::cell);
  for (std::uint32_t line = 0; line < part.line_count; ++line) {
    const auto members = part.members_of(line);
    const auto [first, last] = std::minmax(cells[members.front()], cells[members.back()]);
    const int slope = int{last.column > first.column} - int{last.column < first.column};
    for (int row = first.row + 1; row <= last.row; ++row) {
      Lines& lines = unbroken_[row];
      Mask& mask = slope == 0 ? lines.columns : slope > 0 ? lines.falling : lines.rising;
      mask |= Mask{1} << (first.column + (slope * (row - first.row)));
    }
  }
}

void RowSweep::start(const OpenVertices& open, std::uint32_t lizards) {
  result_ = 0;
  levels_.clear();
  const Place* previous = nullptr;
  for (const Place& place : places_) {
    if (open[place.vertex] == 0) continue;
    if (previous == nullptr || previous->segment != place.segment) {
      Lines lines{~Mask{0}, ~Mask{0}, ~Mask{0}};
      for (int row = (previous != nullptr ? previous->cell.row : 0) + 1; row <= place.cell.row;
           ++row) {
        lines = {lines.columns & unbroken_[row].columns,
                 (lines.falling << 1) & unbroken_[row].falling,
                 (lines.rising >> 1) & unbroken_[row].rising};
      }
      levels_.push_back({.row = place.cell.row, .unbroken = lines});
    }
    levels_.back().open |= Mask{1} << place.cell.column;
    previous = &place;
  }
  assert(lizards > 0 && levels_.size() <= lizards);
  if (levels_.size() < lizards) return;
  boards_.resize(std::max(boards_.size(), levels_.size() * 2 * kSweepBatch));
  boards_[0] = {{}, levels_[0].open};
  levels_[0].waiting = 1;
}

work::Status RowSweep::advance(Budget& budget) {
  for (std::size_t level = choose_level(); level < levels_.size(); level = choose_level()) {
    if (budget.spent()) return work::Status::Running;
    const std::size_t boards = level + 1 == levels_.size() ? count_last(level) : extend(level);
    nodes_ += boards;
    budget.spend(static_cast<std::int64_t>(boards + levels_.size()));
  }
  return work::Status::Solved;
}

RowSweep::Board* RowSweep::boards_at(std::size_t level) {
  return &boards_[level * 2 * kSweepBatch];
}

/// The level to extend next: the deepest with a full batch of boards, or else the first with any.
/// Either way the level after it has less than a batch, and so has room for another.
std::size_t RowSweep::choose_level() const {
  std::size_t first = levels_.size();
  for (std::size_t level = levels_.size(); level-- > 0;) {
    if (levels_[level].waiting >= kSweepBatch) return level;
    if (levels_[level].waiting > 0) first = level;
  }
  return first;
}

/// Tries one more cell on each board of a batch, and returns how many boards that was. To avoid
/// branches, a board and its child are always written, and then kept only if they have a cell left
/// to try.
std::size_t RowSweep::extend(std::size_t level) {
  const Level next = levels_[level + 1];
  const int shift = next.row - levels_[level].row;
  const std::size_t batch = std::min(levels_[level].waiting, kSweepBatch);
  Board* const end = boards_at(level) + levels_[level].waiting;
  Board* kept = end - batch;
  Board* child = boards_at(level + 1) + next.waiting;
  for (const Board board : std::span(kept, end)) {
    const Mask rest = board.untried & (board.untried - 1);
    const Mask cell = board.untried ^ rest;
    *kept = board;
    kept->untried = rest;
    kept += rest != 0;
    const Lines taken{(board.taken.columns | cell) & next.unbroken.columns,
                      ((board.taken.falling | cell) << shift) & next.unbroken.falling,
                      ((board.taken.rising | cell) >> shift) & next.unbroken.rising};
    const Mask safe = next.open & ~(taken.columns | taken.falling | taken.rising);
    *child = {taken, safe};
    child += safe != 0;
  }
  levels_[level].waiting = kept - boards_at(level);
  levels_[level + 1].waiting = child - boards_at(level + 1);
  return batch;
}

std::size_t RowSweep::count_last(std::size_t level) {
  const std::span boards(boards_at(level), levels_[level].waiting);
  std::uint32_t placements = 0;
  for (const Board& board : boards) placements += count_bits(board.untried);
  result_ += placements;
  levels_[level].waiting = 0;
  return boards.size();
}

}  // namespace sightline::lizards
