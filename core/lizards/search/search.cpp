#include "core/lizards/search/search.hpp"

#include <cassert>

#include "core/lizards/board/reduction.hpp"
#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/bfs/breadth_first.hpp"
#include "core/lizards/search/dfs/depth_first.hpp"
#include "core/lizards/search/textbook/textbook_annealing.hpp"
#include "core/lizards/search/textbook/textbook_bfs.hpp"
#include "core/lizards/search/textbook/textbook_dfs.hpp"

namespace sightline::lizards {

std::unique_ptr<Search> make_search(Algorithm algorithm, const SharedSegments& segments,
                                    std::uint32_t wanted, const SearchOptions& options) {
  if (algorithm == Algorithm::Bfs) {
    const std::uint64_t width = BreadthFirst::first_width(segments->side());
    if (!options.textbook) return std::make_unique<BreadthFirst>(segments, wanted, options, width);
    return std::make_unique<TextbookBfs>(segments, wanted, options.memory_limit_bytes);
  }
  if (algorithm == Algorithm::Dfs) {
    if (!options.textbook) return std::make_unique<DepthFirst>(segments, wanted, options);
    return std::make_unique<TextbookDfs>(segments, wanted, options.pruning);
  }
  if (!options.textbook) return std::make_unique<Annealing>(segments, wanted, options.seed);
  return std::make_unique<TextbookAnnealing>(segments, wanted, options.seed, options.schedule);
}

std::unique_ptr<Search> make_search(const Task& task, const SearchOptions& options) {
  const SharedSegments segments = options.textbook ? std::make_shared<const Segments>(task.nursery)
                                                   : Reduction(task.nursery).segments();
  assert(segments->given_lizards() <= task.lizards);
  return make_search(task.algorithm, segments, task.lizards - segments->given_lizards(), options);
}

}  // namespace sightline::lizards
