#include "core/lizards/puzzle/deductions.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace sightline::lizards::deduction {
namespace {

/// Puts a lizard on the last open cell of each unfilled segment. Returns false on a contradiction.
bool fill_last_cells(Position& position) {
  for (bool placed = true; placed;) {
    placed = false;
    for (const SegmentId segment : position.unfilled()) {
      // The segment was filled earlier in this loop, by a lizard placed for a segment that crosses
      // it.
      if (!position.unfilled().contains(segment)) continue;
      const Cells open = position.open_in(segment);
      if (open.empty()) return false;
      if (open.size() > 1) continue;
      position.place(open.first());
      placed = true;
    }
  }
  return true;
}

/// Whether at most `most_forced` forced lizards leave a segment that needs a lizard with no open
/// cell. If so, adds the segments of those steps to `chain`, in reverse order.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than kLongestChain.
bool find_chain(const Position& position, int most_forced, Chain& chain) {
  Cells tried;
  for (const SegmentId segment : position.unfilled()) {
    const Cells open = position.open_in(segment);
    const int cell = open.first();
    bool found = cell == Cells::kNone;
    if (!found && most_forced > 0 && open.size() == 1 && !tried.contains(cell)) {
      tried.insert(cell);
      Position next = position;
      next.place(cell);
      found = find_chain(next, most_forced - 1, chain);
    }
    if (found) {
      chain.push_back(segment);
      return true;
    }
  }
  return false;
}

/// All the cells that the medium deduction, or the hard one, can cross out in `position`, according
/// to `difficulty`.
Cells ruled_out(const Position& position, Difficulty difficulty) {
  Cells cells;
  if (difficulty == Difficulty::Medium) {
    for (const SegmentId segment : position.unfilled()) {
      cells = cells | cells_that_see_all(position, segment);
    }
    return cells;
  }
  Cells supposable;
  for (const SegmentId pair : pairs(position)) supposable = supposable | position.open_in(pair);
  for (const CellId cell : supposable) {
    if (refute(position, cell, kLongestChain)) cells.insert(cell);
  }
  return cells;
}

}  // namespace

Cells cells_that_see_all(const Position& position, SegmentId segment) {
  Cells cells = position.open() - position.layout().cells_of(segment);
  for (const CellId cell : position.open_in(segment)) {
    cells = cells & position.layout().neighbours(cell);
    if (cells.empty()) break;
  }
  return cells;
}

std::optional<Chain> refute(Position position, CellId cell, int most_forced) {
  position.place(cell);
  // Most suppositions lead to no contradiction however far they are followed, which is soon seen.
  if (Position end = position; fill_last_cells(end)) return std::nullopt;
  Chain chain;
  for (int forced = 0; forced <= most_forced; ++forced) {
    if (!find_chain(position, forced, chain)) continue;
    std::ranges::reverse(chain);
    return chain;
  }
  return std::nullopt;
}

SegmentSet pairs(const Position& position) {
  SegmentSet pairs;
  for (const SegmentId segment : position.unfilled()) {
    if (position.open_in(segment).size() == 2) pairs.insert(segment);
  }
  return pairs;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each difficulty.
std::optional<int> deduce(Position& position, Difficulty difficulty) {
  if (difficulty == Difficulty::Easy) {
    for (int left = -1; left != position.lizards_left();) {
      left = position.lizards_left();
      if (!position.count_segments() || !fill_last_cells(position)) return std::nullopt;
    }
    return 0;
  }
  const Difficulty easier = difficulty == Difficulty::Hard ? Difficulty::Medium : Difficulty::Easy;
  for (int rounds = 0; deduce(position, easier); ++rounds) {
    const Cells cells = ruled_out(position, difficulty);
    if (cells.empty()) return rounds;
    position.cross(cells);
  }
  return std::nullopt;
}

namespace {

/// A series of medium deductions, as a list of segments. To follow it, take each segment in turn
/// and cross out the cells that see all its open cells.
using Way = std::vector<SegmentId>;

Position after(Position position, const Way& way) {
  for (const SegmentId segment : way) {
    if (position.unfilled().contains(segment))
      position.cross(cells_that_see_all(position, segment));
    position.count_segments();
  }
  return position;
}

SegmentSet singles(const Position& position) {
  SegmentSet singles;
  for (const SegmentId segment : position.unfilled()) {
    if (position.open_in(segment).size() == 1) singles.insert(segment);
  }
  return singles;
}

/// Lists every medium deduction that can be made from `start`, round by round, until a segment that
/// needs a lizard has one open cell or no deduction is left.
Way every_deduction(const Position& start) {
  Way way;
  for (Position position = start; singles(position).empty(); position = after(start, way)) {
    const std::size_t before = way.size();
    for (const SegmentId segment : position.unfilled()) {
      if (!cells_that_see_all(position, segment).empty()) way.push_back(segment);
    }
    if (way.size() == before) break;
  }
  return way;
}

Way pruned(const Position& start, Way way, const std::function<bool(const Position&)>& arrived) {
  for (auto index = std::ssize(way) - 1; index >= 0; --index) {
    Way shorter = way;
    shorter.erase(shorter.begin() + index);
    if (arrived(after(start, shorter))) way = std::move(shorter);
  }
  return way;
}

/// Of the series of deductions that it is offered, finds the one that takes the fewest sentences to
/// explain, and keeps that one's first deduction.
class Shortest {
 public:
  void offer(const Way& way, const Deduction& last) {
    const std::size_t sentences = (2 * way.size()) + last.chain.size();
    if (first_ && sentences >= sentences_) return;
    sentences_ = sentences;
    first_ = way.empty() ? last : Deduction{Difficulty::Medium, way.front()};
  }
  const std::optional<Deduction>& first_deduction() const { return first_; }

 private:
  std::optional<Deduction> first_;
  std::size_t sentences_ = 0;
};

}  // namespace

std::optional<Deduction> next_deduction(const Position& position) {
  const Way all = every_deduction(position);
  const Position end = after(position, all);
  Shortest shortest;
  for (const SegmentId single : singles(end)) {
    const auto arrived = [&](const Position& there) { return singles(there).contains(single); };
    shortest.offer(pruned(position, all, arrived), {Difficulty::Easy, single});
  }
  if (shortest.first_deduction()) return shortest.first_deduction();

  for (const SegmentId pair : pairs(end)) {
    for (const CellId cell : end.open_in(pair)) {
      // Try each limit on the forced lizards, since a longer refutation may need fewer cells to be
      // crossed out first.
      for (int most = kLongestChain; refute(end, cell, most); --most) {
        const Way way = pruned(position, all, [&](const Position& there) {
          return pairs(there).contains(pair) && refute(there, cell, most);
        });
        const Chain chain = *refute(after(position, way), cell, most);
        shortest.offer(way, {Difficulty::Hard, pair, cell, chain});
      }
    }
  }
  return shortest.first_deduction();
}

}  // namespace sightline::lizards::deduction
