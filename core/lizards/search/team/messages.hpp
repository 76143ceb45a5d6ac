#pragma once

// What passes between a Team and its Members. Messages to or from one member keep their order.

#include <cstdint>
#include <optional>
#include <variant>

#include "core/lizards/search/interface/outcome.hpp"
#include "core/lizards/search/proof/loan.hpp"

namespace sightline::lizards::team {

/// Give up a branch, as soon as there is one worth the journey.
struct Share {};
/// The leader has gone on to another question, so the branch in hand no longer matters.
struct Abandon {};
/// For the leader: so many of its loans are refuted.
struct Repay {
  std::uint64_t question = 0;
  std::uint32_t loans = 0;
};
/// For the leader: a placement that another member found.
struct Offer {
  Nursery board;
};

/// A Loan is a branch to search.
using Order = std::variant<Share, Abandon, Repay, Offer, Loan>;

struct Report {
  /// The board is left out unless it has improved. Only the leader gives an upper bound.
  Maximum best{};
  std::uint64_t question = 0;  ///< The leader's.
  std::optional<Loan> shared{};
  std::uint32_t loans_taken = 0;  ///< So far, which tells whether the rest is about the last one.
  bool wants_work = false;
  Nursery found{};             ///< The placement that the last loan asked for, if it had one.
  bool out_of_memory = false;  ///< The last loan is not settled, and no other should be sent.
};

}  // namespace sightline::lizards::team
