#include "core/lizards/search/bfs/counting_beam.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// The work charged for building a state, in the units of `Budget`, besides copying its counts.
constexpr std::int64_t kCountingStateWork = 30;

/// Compares two arrays of `size` counts. std::equal would call memcmp, which uses no vector
/// instructions in WebAssembly.
bool are_equal(const std::uint16_t* some, const std::uint16_t* others, Segment size) {
  std::uint16_t differences = 0;
  for (Segment segment = 0; segment < size; ++segment) {
    differences |= some[segment] ^ others[segment];
  }
  return differences == 0;
}

}  // namespace

CountingBeam::CountingBeam(SharedSegments segments, std::uint64_t width, Ranking ranking,
                           std::uint32_t salt, Budget& budget)
    : segments_(std::move(segments)),
      ranking_(ranking),
      salt_(salt),
      seen_(std::bit_ceil(2 * width)) {
  for (Level* level : {&current_, &next_}) level->counts.reserve(width * segments_->size());
  current_.states.resize(1);
  current_.counts.resize(segments_->size());
  OpenCells open(*segments_, counts_of(current_, 0), current_.states[0].totals);
  open.reset();
  if (ranking == Ranking::Likeliest) current_.beliefs.emplace_back(open, salt, budget);
}

std::uint64_t CountingBeam::bytes_for(const Segments& segments, std::uint64_t width,
                                      Ranking ranking) {
  const std::uint64_t state = sizeof(State) + (segments.size() * sizeof(std::uint16_t)) +
                              (ranking == Ranking::Likeliest ? Beliefs::bytes_for(segments) : 0);
  const std::uint64_t most_children =
      std::min<std::uint64_t>(segments.cells(), std::uint64_t{kDirections} * segments.side());
  return width * ((2 * state) + (most_children * sizeof(Child)));
}

std::uint64_t CountingBeam::bytes() const {
  return ((current_.counts.size() + next_.counts.size()) * sizeof(std::uint16_t)) +
         ((current_.beliefs.size() + next_.beliefs.size()) * Beliefs::bytes_for(*segments_)) +
         (children_.size() * sizeof(Child));
}

BranchPoint CountingBeam::branch_point(const OpenCells& open, std::uint64_t index,
                                       std::uint32_t needed, Budget& budget) {
  if (ranking_ == Ranking::MostOpenCells) {
    return choose_branch_point(open, needed, current_.states[index].first_live_row, salt_, budget);
  }
  const Square cell = current_.beliefs[index].likeliest(open, needed, budget);
  current_.beliefs[index].forget_closed();
  return {segments_->through(cell)[open.totals().scarcest_direction()], cell};
}

std::uint64_t CountingBeam::expand(std::uint64_t index, std::uint32_t needed, Budget& budget) {
  State& state = current_.states[index];
  if (state.totals.room() < needed) return 0;
  const OpenCells open(*segments_, counts_of(current_, index), state.totals);
  const BranchPoint point = branch_point(open, index, needed, budget);
  const std::size_t before = children_.size();
  const std::uint32_t closed_already = segments_->cells() - state.totals.cells;
  const bool at_random = cost_misleads(state.totals, needed);
  const int direction = segments_->direction_of(point.segment);
  const auto salt = static_cast<std::uint32_t>(salt_ + (index * 0x9E3779B9));
  const auto cost_of = [&](Square cell, const Crossing& crossing) -> std::uint32_t {
    if (ranking_ == Ranking::Likeliest) {
      return state.surprise + current_.beliefs[index].surprise_at(cell);
    }
    return at_random ? std::uint32_t{crossing[direction] != point.segment}
                     : closed_already + open.cost(crossing);
  };
  const auto queue = [&](Square cell, const Crossing& crossing) {
    children_.push_back({rank_of(cell, cost_of(cell, crossing), salt), TreeNode::of(index, cell)});
  };

  if (state.totals.room() == needed) {
    // In the direction with the fewest segments that have an open cell, each of those needs a
    // lizard. `point.segment` is one of them, so its cells are the only children.
    assert(state.totals.live[direction] == needed);
    open.for_each_in(point.segment, budget, queue);
    return children_.size() - before;
  }
  // Branch on a closed neighbourhood: if a placement avoids the chosen cell and all that it sees,
  // any of its lizards can move to that cell. If those neighbours lie on one line, the cell
  // dominates them, and is the only child.
  const Crossing crossing = segments_->through(point.cell);
  assert(open.is_open(crossing));
  queue(point.cell, crossing);
  if (std::ranges::count_if(crossing, [&](Segment line) { return open.in(line) > 1; }) > 1) {
    for (const Segment segment : crossing) {
      open.for_each_in(segment, budget, [&](Square cell, const Crossing& other) {
        if (cell != point.cell) queue(cell, other);
      });
    }
  }
  return children_.size() - before;
}

std::optional<TreeNode> CountingBeam::build_next(std::uint32_t needed, Budget& budget) {
  const auto worse = [](const Child& a, const Child& b) {
    return std::pair(a.rank, a.node.parent) > std::pair(b.rank, b.node.parent);
  };
  if (!std::exchange(in_order_, true)) {
    budget.spend(2 * std::ssize(children_));
    std::ranges::make_heap(children_, worse);
  }
  std::ranges::pop_heap(children_, worse);
  const TreeNode node = children_.back().node;
  children_.pop_back();

  budget.spend(kCountingStateWork + (segments_->size() / 16));
  const auto index = static_cast<std::uint32_t>(next_.states.size());
  const std::uint16_t* inherited = counts_of(current_, node.parent);
  next_.counts.insert(next_.counts.end(), inherited, inherited + segments_->size());
  State& state = next_.states.emplace_back(current_.states[node.parent]);
  OpenCells(*segments_, counts_of(next_, index), state.totals).place(node.cell(), budget);
  if (state.totals.room() >= needed && is_new(index)) {
    if (ranking_ == Ranking::Likeliest) {
      budget.spend(state.totals.cells);
      state.surprise +=
          next_.beliefs.emplace_back(current_.beliefs[node.parent]).surprise_at(node.cell());
    }
    return node;
  }
  next_.states.pop_back();
  next_.counts.resize(next_.counts.size() - segments_->size());
  return std::nullopt;
}

bool CountingBeam::is_new(std::uint32_t index) {
  State& state = next_.states[index];
  const std::uint16_t* counts = counts_of(next_, index);
  const Segment size = segments_->size();
  while (state.first_live_row < size && counts[state.first_live_row] == 0) ++state.first_live_row;
  const std::uint32_t hash = state.totals.closed_hash;
  for (std::uint64_t slot = scramble(hash);; ++slot) {
    std::uint32_t& entry = seen_[slot & (seen_.size() - 1)];
    if (entry == 0) {
      entry = index + 1;
      return true;
    }
    if (next_.states[entry - 1].totals.closed_hash == hash &&
        are_equal(counts, counts_of(next_, entry - 1), size)) {
      assert(next_.states[entry - 1].totals.live == state.totals.live);
      return false;
    }
  }
}

std::uint64_t CountingBeam::end_level() {
  const std::uint64_t dropped = children_.size();
  std::swap(current_, next_);
  next_.states.clear();
  next_.counts.clear();
  next_.beliefs.clear();
  children_.clear();
  in_order_ = false;
  std::ranges::fill(seen_, 0);
  return dropped;
}

}  // namespace sightline::lizards
