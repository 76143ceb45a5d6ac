#pragma once

// Depth-first search with randomised restarts, Gomes, Selman and Kautz's cure for heavy tails: one
// bad early lizard can keep backtracking busy for ever, so an attempt that meets too many dead ends
// is given up for one in another order. The limits grow without end, so the search is still
// complete.
//
// Several kinds of attempt take turns. `ForwardChecking` is quick, and with `Beliefs` to choose its
// lizards it gets much further before its first dead end. `LpDive`, on nurseries small enough for
// it, sees dead ends many lizards earlier. Where `ExactCover` suits the task, it gets most of the
// work.

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/search/dfs/exhaustive_attempt.hpp"
#include "core/lizards/search/dfs/forward_checking.hpp"
#include "core/lizards/search/dfs/lp_dive.hpp"
#include "core/lizards/search/turns.hpp"

namespace sightline::lizards {

class DepthFirst final : public Search {
 public:
  DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options);

  std::unique_ptr<Search> clone() const override { return std::make_unique<DepthFirst>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override { return statistics_; }

 private:
  /// The kinds of attempt, in the order of `methods_`.
  enum Kind : std::uint8_t { Plain, Exhaustive, Believing, Diving, Kinds };

  /// Calls `use` with the attempt whose turn it is.
  template <typename Self, typename Use>
  static auto with_attempt(Self& self, Use use) {
    return self.kind_ == Exhaustive ? use(*self.exhaustive_) : std::visit(use, self.attempt_);
  }

  Status status() const;
  std::optional<Event> step(Budget& budget, bool is_observed);
  std::optional<Event> next_turn(Budget& budget);
  void set_up_exhaustive(Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint64_t memory_limit_bytes_;
  Random random_;
  std::variant<ForwardChecking, LpDive> attempt_;
  std::optional<Subproblem> root_;
  std::optional<ExhaustiveAttempt> exhaustive_;
  std::array<Method, Kinds> methods_;
  Kind kind_ = Plain;
  std::uint32_t attempts_ = 1;
  std::uint64_t dead_ends_left_;
  Statistics statistics_;
};

}  // namespace sightline::lizards
