#pragma once

// The results of solving, maximising, counting and listing.

#include <cstdint>
#include <string>
#include <vector>

#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

/// How a search for p lizards ended.
struct Outcome {
  Status status = Status::Running;
  std::string reason;  ///< One sentence, without the full stop.
  Nursery board;       ///< When solved: the placement, passed by the judge.

  Statistics statistics;
  double seconds = 0;  ///< How long the search took. Set by `solve` and `decide`.
  work::Limit limit = work::Limit::None;  ///< Why the status is Unknown, if it is.
  /// Whether the verdict Impossible came from the prover that the tuned searches share, and not
  /// from the search's own steps.
  bool by_prover = false;
};

/// How many lizards fit, as far as is known. The maximum is proved when `lizards` equals
/// `upper_bound`.
struct Maximum {
  Nursery board;  ///< The best placement found. The judge has passed it.
  std::uint32_t lizards = 0;
  std::uint32_t upper_bound = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;  ///< How long the search took. Set by `maximise`.
  /// Set by `maximise` if the given lizards see each other: no board exists, and this says why.
  std::string conflict{};
};

/// How many placements of p lizards there are.
struct Count {
  bool finished = false;
  std::string placements;  ///< The count in decimal, of any length; empty unless `finished`.
  std::string reason;      ///< Why the count did not finish, if it did not.
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Different placements of p lizards.
struct Listing {
  /// The lizards of each placement, the given ones included, in reading order. The judge has passed
  /// them all.
  std::vector<std::vector<Square>> placements;
  bool complete = false;  ///< True if it is proved that there is no other placement.
  bool has_more = false;  ///< True if a placement was found beyond the number asked for.
  std::string reason;     ///< Why there is no placement at all, or what limit cut the list short.
  std::uint64_t nodes = 0;
  double seconds = 0;  ///< How long the listing took. Set by `list`.
};

}  // namespace sightline::lizards
