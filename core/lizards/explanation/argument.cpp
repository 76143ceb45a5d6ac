#include "core/lizards/explanation/argument.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/lizards/explanation/cover_search.hpp"
#include "core/lizards/explanation/tuning.hpp"

namespace sightline::lizards {
namespace {

std::optional<CliqueList> cover_from(CliqueList groups, const CellSet& open, std::uint32_t room,
                                     Budget& budget) {
  CoverSearch search(std::move(groups), open, room, 1, budget);
  if (!search.run(tuning::explanation::kSwapsToSimplify, budget)) return std::nullopt;
  return search.cover();
}

std::optional<CliqueList> plainest_cover(const SightGraph& graph, const CellSet& open,
                                         std::uint32_t room, Budget& budget) {
  for (int direction = 0; direction < kDirections; ++direction) {
    if (CliqueList lines = graph.lines(open, direction); lines.size() <= room) return lines;
  }
  if (auto lines = cover_from(graph.lines(open), open, room, budget)) return lines;
  return cover_from(graph.maximal_cliques(open, budget), open, room, budget);
}

}  // namespace

void write_cover(const SightGraph& graph, CliqueList groups, const CellSet& open, int unit,
                 ProofSteps& steps) {
  std::sort(groups.begin(), groups.end());
  steps.begin_cover(unit);
  for (auto group = groups.begin(); group != groups.end();) {
    const auto next = std::upper_bound(group, groups.end(), *group);
    std::vector<Square> cells;
    (*group & open).for_each([&](std::uint32_t cell) { cells.push_back(graph.square_of(cell)); });
    if (!cells.empty()) steps.clique(cells, std::min(static_cast<int>(next - group), unit));
    group = next;
  }
  steps.end_cover();
  steps.end();
}

// The argument for a case was found without the help of the cases before it, which close cells.
std::uint32_t write_argument(const SightGraph& graph, const Argument& argument, CellSet open,
                             std::uint32_t room, ProofSteps& steps, Budget& budget) {
  std::uint32_t cases = 1;
  std::optional<CliqueList> cover = plainest_cover(graph, open, room, budget);
  for (std::size_t index = 0; index < argument.cells.size() && !cover; ++index) {
    const std::uint32_t cell = argument.cells[index];
    if (!open.contains(cell)) continue;
    steps.assume(graph.square_of(cell), true);
    cases += write_argument(graph, argument.cases[index], graph.spared_by(cell, open), room - 1,
                            steps, budget);
    open.erase(cell);
    cover = plainest_cover(graph, open, room, budget);
  }
  write_cover(graph, cover.value_or(argument.groups), open, 1, steps);
  return cases;
}

}  // namespace sightline::lizards
