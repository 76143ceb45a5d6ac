#pragma once

// The searches of a Team, each in an address space of its own.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lizards/search/team/messages.hpp"

namespace sightline::lizards::team {

class Member {
 public:
  virtual ~Member() = default;

  virtual void advance(Budget& budget) = 0;
  virtual void obey(const Order& order) = 0;
  /// Whether the team may be waiting for the next report.
  virtual bool has_news() const = 0;
  virtual Report report() = 0;
  virtual bool finished() const = 0;
};

/// A member shares a branch only after `patience` work on it. With Web Workers, a search shorter
/// than this would be over before the messages had gone round.
inline constexpr std::int64_t kPatience = 5'000'000;

/// A Maximiser that lends out branches of its proof. Alone, it does just what a Maximiser does.
std::unique_ptr<Member> make_leader(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience);
/// Searches the branch that it is lent, and anneals while it has none. It never finishes.
std::unique_ptr<Member> make_helper(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience);

/// The options of each member, the leader first: a seed, and a share of the memory. There are fewer
/// than `cores` if the memory would not hold them.
std::vector<SearchOptions> options_of_members(const Nursery& nursery, const SearchOptions& options,
                                              std::size_t cores);

}  // namespace sightline::lizards::team
