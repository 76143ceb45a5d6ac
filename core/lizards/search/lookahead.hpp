#pragma once

// The children of a node of DFS or BFS, each with a bound from the linear relaxation. The searches
// turn to this when counting segments is not enough: it is a hundred times slower a node, and sees
// dead ends many lizards earlier.

#include <cstdint>
#include <vector>

#include "core/lizards/bounds/relaxation.hpp"

namespace sightline::lizards {

/// The largest nursery, in free cells, on which the searches look ahead.
inline constexpr std::uint32_t kMostCellsToLookAhead = 2'500;

/// A lizard that may come next.
struct Prospect {
  Square cell;
  std::int64_t bound = 0;  ///< On this lizard and those after it, in parts of `kUnit`.
  Subproblem rest;         ///< The vertices on which the later lizards could still stand.
};

struct Prospects {
  std::vector<Prospect> children;
  std::uint32_t room = 0;  ///< At most this many lizards fit in the problem.
};

/// Which group of cells the next lizard is sought in.
enum class Focus : std::uint8_t {
  FewestChoices,
  /// Around the cell that the relaxation is surest of. On a regular pattern that settles early
  /// which of its rival arrangements the placement follows.
  LargestShare,
};

class Lookahead {
 public:
  Lookahead() = default;
  explicit Lookahead(Focus focus) : focus_(focus) {}

  /// The whole nursery as a subproblem, reduced by domination, and with good dual weights.
  static Subproblem root(const Segments& segments, Budget& budget);

  /// The children of a node that needs `needed` more lizards. If they fit in `problem`, then
  /// `needed` - 1 fit in the `rest` of some child, and no placement lies under two children. A
  /// child whose bound is under `worthwhile` is returned with an empty `rest`, which saves building
  /// it.
  Prospects prospects(const Subproblem& problem, int needed, std::int64_t worthwhile,
                      std::uint32_t salt, Budget& budget);

 private:
  Focus focus_ = Focus::FewestChoices;
  Relaxation relaxation_;
};

}  // namespace sightline::lizards
