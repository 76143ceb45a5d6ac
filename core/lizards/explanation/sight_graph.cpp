#include "core/lizards/explanation/sight_graph.hpp"

#include <map>

namespace sightline::lizards {

SightGraph::SightGraph(const OpenCells& cells) {
  std::map<Segment, CellSet> members;
  cells.for_each([&](Square square, const Crossing& crossing) {
    const auto cell = static_cast<std::uint32_t>(squares_.size());
    squares_.push_back(square);
    all_.insert(cell);
    for (const Segment segment : crossing) members[segment].insert(cell);
  });
  seen_.resize(squares_.size());
  for (const auto& entry : members) {
    const CellSet& line = entry.second;
    lines_[cells.segments().direction_of(entry.first)].push_back(line);
    line.for_each([&](std::uint32_t cell) {
      seen_[cell] = seen_[cell] | line;
      seen_[cell].erase(cell);
    });
  }
}

CellSet SightGraph::spared_by(std::uint32_t cell, const CellSet& open) const {
  CellSet rest = open - seen_[cell];
  rest.erase(cell);
  return rest;
}

CliqueList SightGraph::lines(const CellSet& open, int direction) const {
  CliqueList found;
  for (const CellSet& line : lines_[direction]) {
    if (const CellSet group = line & open; !group.empty()) found.push_back(group);
  }
  return found;
}

CliqueList SightGraph::lines(const CellSet& open) const {
  CliqueList found;
  for (int direction = 0; direction < kDirections; ++direction) {
    const CliqueList more = lines(open, direction);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

CliqueList SightGraph::maximal_cliques(const CellSet& open, Budget& budget) const {
  CliqueList found;
  if (!open.empty()) extend({}, open, {}, found, budget);
  return found;
}

/// Bron and Kerbosch (1973), with a pivot.
void SightGraph::extend(const CellSet& clique, CellSet candidates, CellSet tried, CliqueList& found,
                        Budget& budget) const {
  budget.spend(12);
  if (candidates.empty()) {
    if (tried.empty()) found.push_back(clique);
    return;
  }
  const std::uint32_t pivot = (tried.empty() ? candidates : tried).first();
  (candidates - seen_[pivot]).for_each([&](std::uint32_t cell) {
    CellSet larger = clique;
    larger.insert(cell);
    extend(larger, candidates & seen_[cell], tried & seen_[cell], found, budget);
    candidates.erase(cell);
    tried.insert(cell);
  });
}

}  // namespace sightline::lizards
