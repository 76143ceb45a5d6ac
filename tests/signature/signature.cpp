// Prints what fixed seeds lead to. Every build, WebAssembly included, must print expected.txt.

#include <fmt/format.h>

#include "core/lizards/optimise/maximiser.hpp"
#include "core/lizards/puzzle/generator.hpp"
#include "core/lizards/search/solver.hpp"
#include "tests/unit/lizards/support.hpp"

using namespace sightline;
using namespace sightline::lizards;
using namespace sightline::lizards::search_test;

namespace {

constexpr std::int64_t kWork = 60'000'000;

void print_search(const Task& task, const SearchOptions& options, std::int64_t work) {
  Solver solver(task, options);
  run(solver, work);
  fmt::print("{} {} after {} nodes: {}\n", name_of(task.algorithm), name_of(solver.status()),
             solver.statistics().nodes, solver.outcome().reason);
  for (const Square cell : solver.lizards()) fmt::print("{}", to_string(cell));
  fmt::print("\n");
}

std::uint32_t print_maximum(const Nursery& nursery, std::uint64_t seed) {
  Maximiser maximiser(nursery, {.seed = seed});
  Budget budget(kWork);
  maximiser.advance(budget);
  const Maximum maximum = maximiser.result();
  fmt::print("max {} of at most {} after {} nodes{}\n", maximum.lizards, maximum.upper_bound,
             maximum.nodes, drawing_of(maximum.board));
  return maximum.lizards;
}

}  // namespace

int main() {
  for (const Difficulty difficulty : kDifficulties) {
    const Task task = make_puzzle({10, difficulty, UINT64_MAX - 1})->task;
    fmt::print("{} puzzle of {}{}\n", name_of(difficulty), task.lizards, drawing_of(task.nursery));
  }
  std::uint64_t seed = 0;
  for (const Nursery& nursery :
       {Nursery(8, 8), wooded(15, 10, 1), wooded(18, 30, 2), wooded(90, 15, 3), wooded(24, 66, 4),
        with_givens(Nursery(40, 40), 200, 5)}) {
    const std::uint32_t most = print_maximum(nursery, ++seed);
    for (const Algorithm algorithm : kAlgorithms) {
      print_search({algorithm, nursery, most}, {.seed = seed}, kWork);
      print_search({algorithm, nursery, most + 1}, {.seed = seed}, kWork / 4);
      print_search({algorithm, nursery, most}, {.seed = seed, .textbook = true}, kWork / 50);
    }
  }
}
