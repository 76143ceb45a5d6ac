#include "core/lizards/deduction/plan.hpp"

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace sightline::lizards::deduction {
namespace {

/// Stretches, for each of which in turn the cells that see all of it are crossed out.
using Way = std::vector<Stretch>;

Position after(Position position, const Way& way) {
  for (const Stretch stretch : way) {
    if (position.needy().contains(stretch)) position.cross(cells_that_see_all(position, stretch));
    position.count_stretches();
  }
  return position;
}

SmallSet singles(const Position& position) {
  SmallSet singles;
  for (const Stretch stretch : position.needy()) {
    if (position.open_in(stretch).size() == 1) singles.insert(stretch);
  }
  return singles;
}

/// Crosses out all that it can, round by round, until a stretch has one open cell.
Way every_deduction(const Position& start) {
  Way way;
  for (Position position = start; singles(position).empty(); position = after(start, way)) {
    const std::size_t before = way.size();
    for (const Stretch stretch : position.needy()) {
      if (!cells_that_see_all(position, stretch).empty()) way.push_back(stretch);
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

/// The way that is least to read, of those offered.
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
  for (const Stretch single : singles(end)) {
    const auto arrived = [&](const Position& there) { return singles(there).contains(single); };
    shortest.offer(pruned(position, all, arrived), {Difficulty::Easy, single});
  }
  if (shortest.first_deduction()) return shortest.first_deduction();

  for (const Stretch pair : pairs(end)) {
    for (const CellId cell : end.open_in(pair)) {
      // A longer chain may need fewer crosses first.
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
