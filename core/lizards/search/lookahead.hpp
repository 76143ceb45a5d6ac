#pragma once

// The children of a node of DFS or BFS, each with a bound from the linear relaxation. The searches
// turn to this when counting segments is not enough: it is a hundred times slower a node, and sees
// dead ends many lizards earlier.

#include <cstdint>
#include <vector>

#include "core/lizards/bounds/relaxation.hpp"

namespace sightline::lizards {

/// The largest nursery, in free cells, on which DFS and BFS use the linear relaxation to choose
/// their next lizard.
inline constexpr std::uint32_t kMostCellsToLookAhead = 2'500;

/// A cell on which the next lizard may go, and the subproblem that it leaves.
struct Prospect {
  Square cell;
  /// An upper bound on the number of lizards from this one on, in parts of `kUnit`.
  std::int64_t bound = 0;
  Subproblem rest;  ///< The vertices on which the later lizards could still stand.
};

struct Prospects {
  std::vector<Prospect> children;
  std::uint32_t room = 0;  ///< At most this many lizards fit in the problem.
};

/// Which group of cells the next lizard is sought in.
enum class Focus : std::uint8_t {
  /// The clique, or cell with its neighbours, that has the fewest cells.
  FewestChoices,
  /// Around the cell with the largest value in the linear relaxation. Where the trees form a
  /// regular pattern, that settles early which of the rival arrangements the placement follows.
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
