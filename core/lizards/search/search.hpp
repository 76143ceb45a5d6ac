#pragma once

// What BFS, DFS and simulated annealing have in common: their options, their statistics, and the
// interface through which they are run and watched.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/board/segments.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/events.hpp"

namespace sightline::lizards {

using work::name_of;
using work::Status;

/// The steps from textbook DFS towards tuned DFS. Each can be taken without the others.
struct Pruning {
  /// Turn back when too few row segments still have a safe cell.
  bool forward_checking = false;
  /// Take the row segment with the fewest safe cells next.
  bool fewest_choices_first = false;
  /// Turn back when too few columns, or too few diagonals of one kind, still have a safe cell.
  bool bound = false;

  friend bool operator==(const Pruning&, const Pruning&) = default;
};

/// How textbook SA cools.
struct Schedule {
  std::uint32_t temperature = 1'000;  ///< The starting temperature, in thousandths.
  /// How much of the temperature is lost after each round of moves, in thousandths.
  std::uint32_t cooling = 10;

  friend bool operator==(const Schedule&, const Schedule&) = default;
};

struct SearchOptions {
  std::uint64_t seed = 1;
  /// The most memory that a run may use. The default is 4 GiB.
  std::uint64_t memory_limit_bytes = std::uint64_t{4096} << 20;
  /// Run the algorithm as a course teaches it: no bounds, reductions or widening.
  bool textbook = false;
  Pruning pruning{};    ///< For textbook DFS alone.
  Schedule schedule{};  ///< For textbook SA alone.
};

struct Statistics {
  std::uint64_t nodes = 0;  ///< States queued (BFS), lizards placed (DFS), moves tried (SA).
  /// The most memory held by the search's own tables, which is about what a copy of it takes.
  std::uint64_t peak_bytes = 0;
  std::uint32_t most_lizards = 0;  ///< The number of lizards in the largest safe placement so far.
  std::vector<std::uint64_t> levels;  ///< BFS: the size of each level of the current pass.
  std::uint64_t dropped = 0;          ///< BFS: states left out of the current pass.
  /// BFS: the states so far in the level that is being built, which is not yet among `levels`.
  std::uint64_t unfinished_level = 0;
  std::uint64_t queued = 0;  ///< BFS: the states that wait to be expanded.
};

/// One of the three algorithms, partway through one nursery. Where it pauses makes no difference
/// to what it does, so a copy replays the same steps.
class Search {
 public:
  virtual ~Search() = default;

  virtual std::unique_ptr<Search> clone() const = 0;

  /// Takes steps until the search ends or the budget is spent. Unknown means out of memory.
  virtual Status advance(Budget& budget, Observer* observer) = 0;

  /// The lizards that the search is looking at, without the given ones: the answer once it is
  /// solved. For BFS, the state last expanded. For DFS, oldest first.
  virtual std::vector<Square> lizards() const = 0;

  virtual Statistics statistics() const = 0;
};

/// The search alone, with no prover beside it. Any given lizards must be safe from each other, and
/// no more than `task.lizards`.
std::unique_ptr<Search> make_search(const Task& task, const SearchOptions& options);

/// A search for `wanted` lizards beside the given ones, on segments that are already worked out.
std::unique_ptr<Search> make_search(Algorithm algorithm, const SharedSegments& segments,
                                    std::uint32_t wanted, const SearchOptions& options);

}  // namespace sightline::lizards
