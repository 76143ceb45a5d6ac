#include "core/lizards/search/bfs/lp_beam.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

namespace sightline::lizards {
namespace {

/// An estimate of the bytes that a state holds for each free cell, for the memory limit.
constexpr std::uint64_t kLpBytesPerCell = 70;
/// The work charged for building a state, in the units of `Budget`.
constexpr std::int64_t kLpStateWork = 20;

}  // namespace

LpBeam::LpBeam(Subproblem root, std::uint64_t width, std::uint32_t salt)
    : width_(width), salt_(salt), bytes_(root.bytes()) {
  current_.push_back(std::move(root));
}

std::uint64_t LpBeam::bytes_for(const Segments& segments, std::uint64_t width) {
  return 2 * width * segments.cells() * kLpBytesPerCell;
}

bool LpBeam::better(const Child& a, const Child& b) {
  return std::tuple(-a.prospect.bound, a.parent, a.prospect.cell) <
         std::tuple(-b.prospect.bound, b.parent, b.prospect.cell);
}

std::uint64_t LpBeam::expand(std::uint64_t index, std::uint32_t needed, Budget& budget) {
  const Subproblem state = std::move(current_[index]);
  bytes_ -= state.bytes();
  // A child below the worst of a full beam is dropped at once, so its subproblem is never built.
  const std::int64_t worthwhile = children_.size() < width_ ? 0 : children_.front().prospect.bound;
  std::vector<Prospect> prospects =
      lookahead_.prospects(state, static_cast<int>(needed), worthwhile, salt_, budget).children;
  for (Prospect& prospect : prospects) {
    assert(prospect.bound >= worthwhile || children_.size() == width_);
    bytes_ += prospect.rest.bytes();
    children_.push_back({std::move(prospect), index});
    std::ranges::push_heap(children_, better);
    if (children_.size() <= width_) continue;
    std::ranges::pop_heap(children_, better);
    bytes_ -= children_.back().prospect.rest.bytes();
    children_.pop_back();
    ++dropped_;
  }
  return prospects.size();
}

std::optional<TreeNode> LpBeam::build_next(std::uint32_t /*needed*/, Budget& budget) {
  budget.spend(kLpStateWork);
  if (next_.empty()) {
    std::ranges::sort(children_, [](const Child& a, const Child& b) { return better(b, a); });
  }
  Child child = std::move(children_.back());
  children_.pop_back();
  next_.push_back(std::move(child.prospect.rest));
  return TreeNode::of(child.parent, child.prospect.cell);
}

std::uint64_t LpBeam::end_level() {
  dropped_ += children_.size();
  current_ = std::exchange(next_, {});
  children_.clear();
  return std::exchange(dropped_, 0);
}

}  // namespace sightline::lizards
