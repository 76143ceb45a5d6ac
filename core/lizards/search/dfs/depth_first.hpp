#pragma once

// Depth-first search, with restarts. One bad early lizard can keep backtracking busy for ever, so
// an attempt that meets too many dead ends is given up for another, in another order. Now and then
// an attempt is allowed longer than all before it, so the search is still complete. On small
// nurseries two kinds of attempt share the work: quick ones that count segments, and careful ones
// that weigh cliques.

#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/search/dfs/counting_dive.hpp"
#include "core/lizards/search/dfs/weighing_dive.hpp"

namespace sightline::lizards {

class DepthFirst final : public Search {
 public:
  DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options);

  std::unique_ptr<Search> clone() const override { return std::make_unique<DepthFirst>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override { return statistics_; }

 private:
  /// What one kind of attempt has had so far.
  struct Record {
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
  std::variant<CountingDive, WeighingDive> dive_;
  std::optional<Subproblem> root_;
  Record counting_{1, 0};
  Record weighing_;
  std::uint64_t dead_ends_left_;
  Statistics statistics_;
};

}  // namespace sightline::lizards
