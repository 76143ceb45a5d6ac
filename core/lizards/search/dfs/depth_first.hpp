#pragma once

// Depth-first search with randomised restarts, Gomes, Selman and Kautz's cure for heavy tails: one
// bad early lizard can keep backtracking busy for ever, so an attempt that meets too many dead ends
// is given up for one in another order. The limits grow without end, so the search is still
// complete.
//
// Two kinds of attempt take turns: `ForwardChecking` is quick, and `LpDive`, on nurseries small
// enough for it, sees dead ends many lizards earlier.

#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/search/dfs/forward_checking.hpp"
#include "core/lizards/search/dfs/lp_dive.hpp"

namespace sightline::lizards {

class DepthFirst final : public Search {
 public:
  DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options);

  std::unique_ptr<Search> clone() const override { return std::make_unique<DepthFirst>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override { return statistics_; }

 private:
  /// The attempts of one kind so far, and the units of `Budget` that they used.
  struct Effort {
    std::uint64_t attempts = 0;
    std::int64_t work = 0;
  };

  Status status() const;
  std::optional<Event> step(Budget& budget);
  Event restart(Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint64_t memory_limit_bytes_;
  Random random_;
  std::variant<ForwardChecking, LpDive> attempt_;
  std::optional<Subproblem> root_;
  Effort forward_checking_{1, 0};
  Effort lp_;
  std::uint64_t dead_ends_left_;
  Statistics statistics_;
};

}  // namespace sightline::lizards
