#include "core/lizards/search/bfs/weighing_levels.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace sightline::lizards {

WeighingLevels::WeighingLevels(Subproblem root, std::uint64_t width, std::uint32_t salt)
    : width_(width), salt_(salt), bytes_(root.bytes()) {
  current_.push_back(std::move(root));
}

std::uint64_t WeighingLevels::bytes_for(const Segments& segments, std::uint64_t width) {
  constexpr std::uint64_t kBytesPerSpot = 70;
  return 2 * width * segments.cells() * kBytesPerSpot;
}

bool WeighingLevels::better(const Child& a, const Child& b) {
  return std::tuple(-a.prospect.bound, a.parent, a.prospect.square) <
         std::tuple(-b.prospect.bound, b.parent, b.prospect.square);
}

std::uint64_t WeighingLevels::expand(std::uint64_t index, std::uint32_t needed, Budget& budget) {
  const Subproblem state = std::move(current_[index]);
  bytes_ -= state.bytes();
  const std::int64_t worthwhile = children_.size() < width_ ? 0 : children_.front().prospect.bound;
  std::vector<Prospect> prospects =
      lookahead_.prospects(state, static_cast<int>(needed), worthwhile, salt_, budget).children;
  for (Prospect& prospect : prospects) {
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

std::optional<Birth> WeighingLevels::build_next(std::uint32_t /*needed*/, Budget& budget) {
  budget.spend(20);
  if (next_.empty()) {
    std::ranges::sort(children_, [](const Child& a, const Child& b) { return better(b, a); });
  }
  Child child = std::move(children_.back());
  children_.pop_back();
  next_.push_back(std::move(child.prospect.rest));
  return Birth::of(child.parent, child.prospect.square);
}

std::uint64_t WeighingLevels::end_level() {
  current_ = std::exchange(next_, {});
  children_.clear();
  return std::exchange(dropped_, 0);
}

}  // namespace sightline::lizards
