#include "core/lizards/search/bounds/domination.hpp"

#include <algorithm>

namespace sightline::lizards {
namespace {

/// From a cell off a line, the four directions meet that line in three cells at most.
constexpr std::uint32_t kMostSeenOnALine = 3;

class Dominator {
 public:
  Dominator(const Subproblem& problem, OpenSpots& open, Budget& budget)
      : problem_(problem), open_(open), budget_(budget), open_in_(problem.line_count) {
    for (std::uint32_t line = 0; line < problem.line_count; ++line) {
      for (const SpotIndex spot : problem.members_of(line)) open_in_[line] += open[spot];
    }
  }

  void run() {
    OpenSpots stale = open_;
    for (bool again = true; again;) {
      again = false;
      budget_.spend(problem_.size());
      for (SpotIndex spot = 0; spot < problem_.size(); ++spot) {
        if (stale[spot] == 0 || open_[spot] == 0) continue;
        stale[spot] = 0;
        if (!has_few_neighbours(spot)) continue;
        list_neighbours(spot);
        for (const SpotIndex rival : neighbours_) {
          if (!sees_all_neighbours(rival)) continue;
          close(rival, stale);
          again = true;
        }
      }
    }
  }

 private:
  /// A dominated neighbour lies on one of the spot's lines and must see all of the other three.
  bool has_few_neighbours(SpotIndex spot) const {
    int long_lines = 0;
    for (const std::uint32_t line : problem_.spots[spot].lines) {
      long_lines += int{problem_.is_line(line) && open_in_[line] > kMostSeenOnALine};
    }
    return long_lines <= 1;
  }

  void list_neighbours(SpotIndex spot) {
    neighbours_.clear();
    problem_.for_each_neighbour(spot, [&](SpotIndex other) {
      if (open_[other] != 0) neighbours_.push_back(other);
    });
    budget_.spend(4 + (4 * std::ssize(neighbours_)));
  }

  bool sees_all_neighbours(SpotIndex rival) const {
    return std::ranges::all_of(neighbours_, [&](SpotIndex other) {
      return problem_.sees(rival, other) || open_[other] == 0;
    });
  }

  void close(SpotIndex spot, OpenSpots& stale) {
    open_[spot] = 0;
    for (const std::uint32_t line : problem_.spots[spot].lines) {
      if (problem_.is_line(line)) --open_in_[line];
    }
    problem_.for_each_neighbour(spot, [&](SpotIndex other) { stale[other] = 1; });
  }

  const Subproblem& problem_;
  OpenSpots& open_;
  Budget& budget_;
  std::vector<std::uint32_t> open_in_;
  std::vector<SpotIndex> neighbours_;
};

}  // namespace

void close_dominated(const Subproblem& problem, OpenSpots& open, Budget& budget) {
  Dominator(problem, open, budget).run();
}

}  // namespace sightline::lizards
