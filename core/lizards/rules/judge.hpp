#pragma once

// The rules of the nursery, written with nothing that the solvers use, so that a bug in one cannot
// hide in the other.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/fault.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// Two lizards with nothing between them. `first` comes first in reading order.
struct Clash {
  Square first;
  Square second;

  friend bool operator==(const Clash&, const Clash&) = default;
};

/// The clashes on the board, at most `limit` of them.
std::vector<Clash> find_clashes(const Nursery& board, std::size_t limit = SIZE_MAX);

/// Why the lizards that `nursery` gives cannot be part of any placement of `lizards` lizards: two
/// see each other, or there are too many. Nothing if neither holds.
std::optional<std::string> conflict_among_givens(const Nursery& nursery,
                                                 std::uint32_t lizards = UINT32_MAX);

/// The cells that a tongue from `from` reaches, up to the trees and the edges.
std::vector<Square> squares_seen_from(const Nursery& board, Square from);

/// 1 on each empty cell that no lizard sees.
Grid<std::uint8_t> safe_cells(const Nursery& board);

/// A hopeless answer has millions of faults; this many of each kind are named.
inline constexpr std::size_t kMostFaultsOfAKind = 1000;

/// Everything that keeps `answer` from being a placement of `lizards` lizards on `nursery`.
std::vector<Fault> judge(const Nursery& nursery, std::uint32_t lizards, const Nursery& answer);

}  // namespace sightline::lizards
