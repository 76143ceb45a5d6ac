#pragma once

// A beam whose states are the number of open cells in each segment. States that leave the same
// cells open have the same future, and are merged. A child's rank is known before it is built, so
// only those that are kept are ever built.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/search/beliefs.hpp"
#include "core/lizards/search/bfs/search_tree.hpp"
#include "core/lizards/search/ordering.hpp"

namespace sightline::lizards {

class CountingBeam {
 public:
  /// Which children are the best.
  enum class Ranking : std::uint8_t {
    MostOpenCells,
    /// Those whose lizards were likeliest when they were placed. Each state has its own `Beliefs`,
    /// which makes it far slower and far better.
    Likeliest,
  };

  CountingBeam(SharedSegments segments, std::uint64_t width, Ranking ranking, std::uint32_t salt,
               Budget& budget);

  static std::uint64_t bytes_for(const Segments& segments, std::uint64_t width, Ranking ranking);
  std::uint64_t bytes() const;

  /// Queues the children of the state at `index` in the current level, which needs `needed` more
  /// lizards. Returns how many it queued.
  std::uint64_t expand(std::uint64_t index, std::uint32_t needed, Budget& budget);

  /// True while there are children that are neither built nor ruled out.
  bool has_children() const { return !children_.empty(); }

  /// Builds the best child left, which needs `needed` more lizards. Gives nothing if it has no room
  /// for them, or leaves the same cells open as a state already kept.
  std::optional<TreeNode> build_next(std::uint32_t needed, Budget& budget);

  /// Makes the built children the current level. Returns how many children were left out.
  std::uint64_t end_level();

 private:
  struct State {
    Totals totals;
    Segment first_live_row = 0;
    /// With `Ranking::Likeliest`: the sum of `Beliefs::surprise_at` over the state's lizards.
    std::uint32_t surprise = 0;
  };
  struct Level {
    std::vector<State> states;
    /// For each state in turn, the number of open cells in each segment.
    std::vector<std::uint16_t> counts;
    std::vector<Beliefs> beliefs;  ///< With `Ranking::Likeliest`, those of each state.
  };
  struct Child {
    std::uint64_t rank;  ///< Children with a lower rank are built first.
    TreeNode node;
  };

  std::uint16_t* counts_of(Level& level, std::uint64_t index) const {
    return level.counts.data() + (index * segments_->size());
  }
  BranchPoint branch_point(const OpenCells& open, std::uint64_t index, std::uint32_t needed,
                           Budget& budget);
  bool is_new(std::uint32_t index);

  SharedSegments segments_;
  Ranking ranking_;
  std::uint32_t salt_;
  Level current_;
  Level next_;
  std::vector<Child> children_;
  bool in_order_ = false;
  /// A hash table of the states in `next_`. An entry is a state's index plus 1, or 0 if the slot is
  /// free.
  std::vector<std::uint32_t> seen_;
};

}  // namespace sightline::lizards
