#include "core/lizards/search/bounds/cliques.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// Off a single line, no more than five cells all see each other.
constexpr int kSmallestShare = kUnit / 5;
constexpr int kOverfull = kUnit + (kUnit / 25);

/// A collision only costs us a clique, which weakens the bound and cannot falsify it.
std::uint64_t fingerprint(std::span<const SpotIndex> group) {
  std::uint64_t sum = 0;
  for (const SpotIndex spot : group) sum += scramble(spot + 1);
  return sum;
}

class CliqueFinder {
 public:
  CliqueFinder(Subproblem& problem, Budget& budget) : problem_(problem), budget_(budget) {
    for (std::uint32_t clique = problem.line_count; clique < problem.cliques.size(); ++clique) {
      known_.push_back(fingerprint(problem.members_of(clique)));
    }
    std::ranges::sort(known_);
  }

  /// Adds the fullest clique that a greedy look finds with `seed` as its fullest spot.
  bool add_around(SpotIndex seed) {
    list_lighter_neighbours(seed);
    int most = kOverfull;
    best_.clear();
    for (std::size_t second = 0; second < around_.size(); ++second) {
      if (share(seed) + (kDirections * share(around_[second])) <= most) break;
      budget_.spend(std::ssize(around_));
      group_.assign({seed, around_[second]});
      const int total = grow(second + 1);
      if (total > most) {
        most = total;
        best_ = group_;
      }
    }
    if (best_.empty()) return false;
    // Empty spots add nothing today, but the relaxation would move there next.
    problem_.for_each_neighbour(seed, [&](SpotIndex spot) {
      if (std::ranges::find(best_, spot) == best_.end() && sees_all(spot, best_)) {
        best_.push_back(spot);
      }
    });
    if (std::ranges::binary_search(known_, fingerprint(best_))) return false;
    std::ranges::sort(best_);
    problem_.add_clique(best_);
    return true;
  }

 private:
  int share(SpotIndex spot) const { return problem_.spots[spot].share; }
  auto rank(SpotIndex spot) const { return (std::int64_t{kUnit - share(spot)} << 32) + spot; }

  bool sees_all(SpotIndex spot, std::span<const SpotIndex> group) const {
    return std::ranges::all_of(group, [&](SpotIndex other) { return problem_.sees(spot, other); });
  }

  void list_lighter_neighbours(SpotIndex seed) {
    around_.clear();
    problem_.for_each_neighbour(seed, [&](SpotIndex spot) {
      if (share(spot) > kUnit / 32 && rank(spot) > rank(seed)) around_.push_back(spot);
    });
    std::ranges::sort(around_, {}, [&](SpotIndex spot) { return rank(spot); });
    budget_.spend(problem_.degree(seed) + (4 * std::ssize(around_)));
  }

  bool in_line_with_pair(SpotIndex spot) const {
    for (int direction = 0; direction < kDirections; ++direction) {
      const std::uint32_t line = problem_.spots[spot].lines[direction];
      if (line == problem_.spots[group_[0]].lines[direction]) {
        return line == problem_.spots[group_[1]].lines[direction];
      }
    }
    return false;
  }

  /// Grows the pair in `group_`. Returns its shares, or 0 if it is only part of a segment.
  int grow(std::size_t from) {
    int total = share(group_[0]) + share(group_[1]);
    bool straight = true;
    for (const SpotIndex spot : std::span(around_).subspan(from)) {
      if (!sees_all(spot, std::span(group_).subspan(1))) continue;
      straight = straight && in_line_with_pair(spot);
      group_.push_back(spot);
      total += share(spot);
    }
    return straight ? 0 : total;
  }

  Subproblem& problem_;
  Budget& budget_;
  std::vector<std::uint64_t> known_;
  std::vector<SpotIndex> around_;
  std::vector<SpotIndex> group_;
  std::vector<SpotIndex> best_;
};

}  // namespace

int add_overfull_cliques(Subproblem& problem, Budget& budget) {
  CliqueFinder finder(problem, budget);
  int added = 0;
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    if (problem.spots[spot].share > kSmallestShare) added += int{finder.add_around(spot)};
  }
  return added;
}

}  // namespace sightline::lizards
