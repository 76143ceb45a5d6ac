#include "core/lizards/marking/sample_cases.hpp"

#include <string_view>

#include "core/lizards/marking/nursery_kinds.hpp"

namespace sightline::lizards {
namespace {

// Each nursery is 7x7, with trees on more than half of its cells. That keeps it apart from every
// suite: the only tier with that side is "loose", which has trees on at most 35% of its cells. It
// also leaves few enough boards for a plain BFS.
constexpr std::string_view kClearing = "#######/#....##/#..#.##/#....##/#....##/#######/#######/";
constexpr std::string_view kPaths = "#.#.#.#/#######/...#.../##.#.##/##...##/###.###/#.###.#/";
constexpr std::string_view kCorners = "...####/...####/..#####/###.###/#####../####.../####.../";

KnownCase full_sample(std::string_view trees, Algorithm algorithm) {
  return case_of(fullest_placement(plant(trees)), algorithm, CaseKind::Tight);
}

}  // namespace

std::vector<KnownCase> sample_cases(const TieredRequest& request) {
  const auto unless_chosen = [&](Algorithm usual) { return request.algorithm.value_or(usual); };
  std::vector<KnownCase> samples{full_sample(kClearing, unless_chosen(Algorithm::Bfs))};
  if (has_twins(samples.front().task.algorithm, request)) {
    samples.push_back(impossible_twin(samples.front()));
  }
  samples.push_back(full_sample(kPaths, unless_chosen(Algorithm::Dfs)));
  samples.push_back(full_sample(kCorners, unless_chosen(Algorithm::Annealing)));
  return samples;
}

}  // namespace sightline::lizards
