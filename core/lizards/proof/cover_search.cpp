#include "core/lizards/proof/cover_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sightline::lizards {
namespace {

/// Bron and Kerbosch (1973), with a pivot: lists the maximal cliques that add some of `candidates`
/// to `clique`, and none of `tried`.
void extend_clique(const ProofGraph& graph, const CellSet& clique, CellSet candidates,
                   CellSet tried, CliqueList& found, Budget& budget) {
  budget.spend(12);
  if (candidates.empty()) {
    if (tried.empty()) found.push_back(clique);
    return;
  }
  const int pivot = (tried.empty() ? candidates : tried).first();
  for (const int cell : candidates - graph.neighbours(pivot)) {
    CellSet larger = clique;
    larger.insert(cell);
    const CellSet& neighbours = graph.neighbours(cell);
    extend_clique(graph, larger, candidates & neighbours, tried & neighbours, found, budget);
    candidates.erase(cell);
    tried.insert(cell);
  }
}

}  // namespace

CliqueList lines_of(const ProofGraph& graph, const CellSet& open, int direction) {
  CliqueList found;
  for (int segment = graph.first(direction); segment < graph.first(direction + 1); ++segment) {
    if (const CellSet group = graph.cells_of(segment) & open; !group.empty())
      found.push_back(group);
  }
  return found;
}

CliqueList lines_of(const ProofGraph& graph, const CellSet& open) {
  CliqueList found;
  for (int direction = 0; direction < kDirections; ++direction) {
    const CliqueList more = lines_of(graph, open, direction);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

CliqueList maximal_cliques(const ProofGraph& graph, const CellSet& open, Budget& budget) {
  CliqueList found;
  if (!open.empty()) extend_clique(graph, {}, open, {}, found, budget);
  return found;
}

CoverSearch::CoverSearch(CliqueList groups, const CellSet& open, std::uint32_t count, int times,
                         Budget& budget)
    : groups_(std::move(groups)),
      times_(times),
      load_(CellSet::kCapacity),
      weight_(CellSet::kCapacity, 1),
      dropped_at_(groups_.size()) {
  for (const CellSet& group : groups_) {
    for (const int cell : group) cells_of_.items.push_back(cell);
    cells_of_.end_list();
  }
  groups_of_ = transposed(cells_of_, CellSet::kCapacity);
  budget.spend(500 + (4 * std::ssize(cells_of_.items)));

  for (const int cell : open) missed_.push_back(static_cast<std::uint16_t>(cell));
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

/// Chooses a group that has `cell`: the one whose under-covered cells have the most weight, and of
/// equals the one that was dropped longest ago, and then the last in the list. The group that was
/// just dropped is chosen only if no other has the cell.
void CoverSearch::add_for(std::uint32_t cell, Budget& budget) {
  std::uint32_t best = groups_of_[cell].back();
  std::int64_t most = -1;
  for (const std::uint32_t group : groups_of_[cell]) {
    if (dropped_at_[group] == clock_) continue;
    const std::int64_t gain = weight_below(times_, group, budget);
    if (gain > most || (gain == most && dropped_at_[group] <= dropped_at_[best])) {
      most = gain;
      best = group;
    }
  }
  chosen_.push_back(best);
  for (const std::uint32_t member : cells_of_[best]) ++load_[member];
  std::erase_if(missed_, [&](std::uint16_t other) { return load_[other] >= times_; });
}

/// Drops the chosen group whose loss leaves the least weight of cells under-covered. The group that
/// was just added is dropped only if it is the only one.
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
