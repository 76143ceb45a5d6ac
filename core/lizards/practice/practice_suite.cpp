#include "core/lizards/practice/practice_suite.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sightline::lizards {
namespace {

/// A tiny nursery has at most as many free cells as a bare one of this side.
constexpr int kTinySide = 4;

void add_warm_ups(Algorithm algorithm, std::uint64_t seed, const RunControl& control,
                  TieredSuite& suite) {
  // The hand-made edge cases come first in `suite_case`, and this many leaves seven random ones.
  constexpr std::size_t kDrawn = 18;
  const bool anneals = algorithm == Algorithm::Annealing;
  const SuiteRequest request{.side = kTinySide,
                             .tree_percent = {},
                             .kind = anneals ? std::optional(CaseKind::Easy) : std::nullopt,
                             .algorithm = algorithm,
                             .seed = seed};
  for (std::size_t index = 0; index < kDrawn; ++index) {
    std::optional<KnownCase> known = suite_case(request, index, control).known;
    if (!known || !is_tiny(known->task.nursery) || (anneals && !known->answer.board) ||
        std::ranges::count(suite.cases, known->task, &KnownCase::task) > 0) {
      continue;
    }
    suite.cases.push_back(std::move(*known));
    suite.rubric.push_back({0, {}, std::string(kWarmUpTier)});
  }
}

TieredSuite in_running_order(const TieredSuite& suite) {
  std::vector<std::size_t> order(suite.cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) {
    const Task& task = suite.cases[index].task;
    return std::tuple(task.nursery.rows(), task.algorithm, index);
  });
  for (const Algorithm algorithm : {Algorithm::Annealing, Algorithm::Dfs, Algorithm::Bfs}) {
    const auto opener = std::ranges::find_if(order, [&](std::size_t index) {
      const KnownCase& known = suite.cases[index];
      return known.task.algorithm == algorithm && known.task.nursery.rows() == kTinySide &&
             known.answer.board;
    });
    if (opener != order.end()) std::rotate(order.begin(), opener, opener + 1);
  }
  TieredSuite sorted;
  for (const std::size_t index : order) {
    sorted.cases.push_back(suite.cases[index]);
    RubricRow& row = sorted.rubric.emplace_back(suite.rubric[index]);
    if (row.twin) row.twin = std::ranges::find(order, *row.twin) - order.begin();
  }
  return sorted;
}

}  // namespace

bool is_tiny(const Nursery& nursery) {
  return std::ranges::count(nursery.cells(), Cell::Empty) <= std::ptrdiff_t{kTinySide} * kTinySide;
}

TieredSuite practice_suite(const TieredRequest& request, const RunControl& control) {
  TieredSuite suite = tiered_suite(request, control);
  if (suite.cases.empty()) return suite;
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    if (request.algorithm.value_or(algorithm) != algorithm) continue;
    add_warm_ups(algorithm, request.seed, control, suite);
  }
  return in_running_order(suite);
}

}  // namespace sightline::lizards
