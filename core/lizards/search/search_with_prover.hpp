#pragma once

// One search for a number of lizards, taking turns with the shared prover. The prover may only say
// "impossible"; a textbook search runs without it.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/optimise/prover.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

class SearchWithProver {
 public:
  /// `wanted` is the number of lizards to add to the given ones. The memory limit of `options` is
  /// what the board and `segments` leave.
  SearchWithProver(Algorithm algorithm, SharedSegments segments, std::uint32_t wanted,
                   const SearchOptions& options);

  /// The observer is told of the steps of the search, and not of those of the prover. Unknown means
  /// out of memory.
  Status advance(Budget& budget, Observer* observer);

  Status status() const { return status_; }
  /// Whether the status Impossible came from the prover.
  bool by_prover() const { return status_ == Status::Impossible && prover_.has_value(); }
  /// Once the status is Impossible: why, in a sentence without its full stop.
  std::string why_impossible() const;
  /// Once the status is Impossible: at most this many lizards can be added.
  std::uint32_t upper_bound() const { return by_prover() ? prover_->upper_bound() : wanted_ - 1; }

  std::vector<Square> lizards() const {
    return search_ ? search_->lizards() : std::vector<Square>{};
  }
  /// The search's statistics, with the prover's tables added to `peak_bytes`.
  Statistics statistics() const;

 private:
  /// A search that is copied when its owner is.
  struct OwnedSearch : std::unique_ptr<Search> {
    OwnedSearch() = default;
    OwnedSearch(const OwnedSearch& other) : unique_ptr(other ? other->clone() : nullptr) {}
    OwnedSearch& operator=(const OwnedSearch&) = delete;
    using unique_ptr::operator=;
  };

  void take_turn(Budget& budget, Observer* observer);
  void next_turn();

  Algorithm algorithm_;
  SharedSegments segments_;
  std::uint32_t wanted_;
  OwnedSearch search_;
  std::optional<Prover> prover_;
  Status status_ = Status::Running;
  std::uint64_t provers_peak_bytes_ = 0;
  bool provers_turn_ = false;
  std::int64_t turn_length_;
  std::int64_t turn_left_;
};

}  // namespace sightline::lizards
