#pragma once

// The searches of a `Team`. Each runs in a worker of its own.

#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/optimise/team.hpp"

namespace sightline::lizards::team {

class Member {
 public:
  virtual ~Member() = default;

  /// Works until `budget` is spent. The leader returns what `Maximiser::advance` does, and a helper
  /// always returns Running.
  virtual Status advance(Budget& budget) = 0;
  virtual void obey(const Command& command) = 0;
  /// Whether the team may be waiting for this member's next `report`.
  virtual bool has_news() const = 0;
  virtual Report report() = 0;
};

/// A member gives up a piece of its branch only after this much work on it, in the units of
/// `Budget`. With Web Workers, a shorter search would be over before the messages had gone round.
inline constexpr std::int64_t kPatience = 5'000'000;

/// A `Maximiser` whose branches can be stolen. Alone, it does just what a `Maximiser` does.
std::unique_ptr<Member> make_leader(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience);

/// Makes a member that searches each branch that it is sent, and anneals while it has none.
std::unique_ptr<Member> make_helper(Nursery nursery, const SearchOptions& options,
                                    std::int64_t patience);

/// The options of each member, the leader first: a seed, and a share of the memory. There are fewer
/// members than `cores` if the memory would not hold them.
std::vector<SearchOptions> options_of_members(const Nursery& nursery, const SearchOptions& options,
                                              std::size_t cores);

}  // namespace sightline::lizards::team
