// A fixed amount of each kind of work. Prints the seconds that each took, as a JSON object.

#include <fmt/format.h>

#include <algorithm>

#include "core/lizards/optimise/maximiser.hpp"
#include "tests/unit/lizards/support.hpp"

using namespace sightline;
using namespace sightline::lizards;
using namespace sightline::lizards::search_test;

namespace {

/// The best of three, since a browser engine optimises code only once it has run for a while.
template <typename Work>
double seconds_for(Work work) {
  constexpr std::int64_t kWork = 150'000'000;
  double best = 1e9;
  for (int repeat = 0; repeat < 3; ++repeat) {
    const Stopwatch stopwatch;
    for (std::int64_t left = kWork; left > 0; left -= kWork / 100) work(repeat, kWork / 100);
    best = std::min(best, stopwatch.seconds());
  }
  return best;
}

double seconds_to_search(const Task& task) {
  const std::array searches{make_search(task, {}), make_search(task, {}), make_search(task, {})};
  return seconds_for([&](int repeat, std::int64_t work) { run(*searches[repeat], work); });
}

double seconds_to_maximise(const Nursery& nursery) {
  std::array maximisers{Maximiser(nursery, {}), Maximiser(nursery, {}), Maximiser(nursery, {})};
  return seconds_for([&](int repeat, std::int64_t work) {
    Budget budget(work);
    maximisers[repeat].advance(budget);
  });
}

}  // namespace

int main() {
  const Nursery large = wooded(100, 10, 1);
  fmt::print(R"({{"BFS": {}, "DFS": {}, "SA": {}, "max": {}}})",
             seconds_to_search({Algorithm::Bfs, large, 800}),
             seconds_to_search({Algorithm::Dfs, large, 800}),
             seconds_to_search({Algorithm::Annealing, large, 800}),
             seconds_to_maximise(wooded(30, 10, 1)));
}
