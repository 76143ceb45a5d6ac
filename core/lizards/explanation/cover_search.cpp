#include "core/lizards/explanation/cover_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sightline::lizards {

CoverSearch::CoverSearch(CliqueList groups, const CellSet& open, std::uint32_t count, int times,
                         Budget& budget)
    : groups_(std::move(groups)),
      times_(times),
      load_(CellSet::kCapacity),
      weight_(CellSet::kCapacity, 1),
      dropped_at_(groups_.size()) {
  groups_of_.starts.resize(CellSet::kCapacity + 1);
  for (const CellSet& group : groups_) {
    group.for_each([&](std::uint32_t cell) {
      cells_of_.items.push_back(cell);
      ++groups_of_.starts[cell];
    });
    cells_of_.starts.push_back(static_cast<std::uint32_t>(cells_of_.items.size()));
  }
  // Each list is filled from its end, which leaves `starts` at its start.
  std::partial_sum(groups_of_.starts.begin(), groups_of_.starts.end(), groups_of_.starts.begin());
  groups_of_.items.resize(cells_of_.items.size());
  for (std::uint32_t group = 0; group < groups_.size(); ++group) {
    for (const std::uint32_t cell : cells_of_[group]) {
      groups_of_.items[--groups_of_.starts[cell]] = group;
    }
  }
  budget.spend(500 + (4 * std::ssize(cells_of_.items)));

  open.for_each([&](std::uint32_t cell) { missed_.push_back(static_cast<std::uint16_t>(cell)); });
  while (!covered() && chosen_.size() < count) add_for(missed_.front(), budget);
}

CliqueList CoverSearch::cover() const {
  CliqueList cover;
  for (const std::uint32_t group : chosen_) cover.push_back(groups_[group]);
  return cover;
}

void CoverSearch::swap_one(Budget& budget) {
  budget.spend(20);
  add_for(missed_[random_.below(static_cast<std::uint32_t>(missed_.size()))], budget);
  drop_one(budget);
  for (const std::uint16_t cell : missed_) ++weight_[cell];
}

bool CoverSearch::run(int swaps, Budget& budget) {
  for (; swaps > 0 && !covered(); --swaps) swap_one(budget);
  return covered();
}

std::int64_t CoverSearch::weight_below(int times, std::uint32_t group, Budget& budget) const {
  std::int64_t sum = 0;
  for (const std::uint32_t cell : cells_of_[group]) sum += weight_[cell] * int{load_[cell] < times};
  budget.spend(1 + (std::ssize(cells_of_[group]) / 2));
  return sum;
}

/// Of equals, the group that has waited longest; and the one just dropped only if it is alone.
void CoverSearch::add_for(std::uint32_t cell, Budget& budget) {
  std::uint32_t best = groups_of_[cell].front();
  std::int64_t most = -1;
  for (const std::uint32_t group : groups_of_[cell]) {
    if (dropped_at_[group] == clock_) continue;
    const std::int64_t gain = weight_below(times_, group, budget);
    if (gain > most || (gain == most && dropped_at_[group] < dropped_at_[best])) {
      most = gain;
      best = group;
    }
  }
  chosen_.push_back(best);
  for (const std::uint32_t member : cells_of_[best]) ++load_[member];
  std::erase_if(missed_, [&](std::uint16_t other) { return load_[other] >= times_; });
}

/// Not the group just added, unless it is alone.
void CoverSearch::drop_one(Budget& budget) {
  std::size_t best = 0;
  std::int64_t least = INT64_MAX;
  for (std::size_t place = 0; place + 1 < chosen_.size(); ++place) {
    const std::int64_t loss = weight_below(times_ + 1, chosen_[place], budget);
    if (loss < least) {
      least = loss;
      best = place;
    }
  }
  for (const std::uint32_t cell : cells_of_[chosen_[best]]) {
    if (load_[cell]-- == times_) missed_.push_back(static_cast<std::uint16_t>(cell));
  }
  dropped_at_[chosen_[best]] = ++clock_;
  chosen_.erase(chosen_.begin() + static_cast<std::ptrdiff_t>(best));
}

}  // namespace sightline::lizards
