#pragma once

// The rules of the nursery, written with nothing that the solvers use, so that a bug in one cannot
// hide in the other.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/diagnostic.hpp"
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

/// The cells that a lizard on `from` would see, up to the trees and the edges.
std::vector<Square> squares_seen_from(const Nursery& board, Square from);

/// A grid with 1 on each empty cell that no lizard sees, and 0 elsewhere.
Grid<std::uint8_t> safe_cells(const Nursery& board);

/// The judge names at most this many faults of each kind, since a hopeless answer has millions.
inline constexpr std::size_t kMostFaultsOfAKind = 1000;

/// Everything that keeps `answer` from being a placement of `lizards` lizards on `nursery`.
std::vector<Fault> judge(const Nursery& nursery, std::uint32_t lizards, const Nursery& answer);

/// Returns `board` if it is a placement of `total` lizards on `nursery`. Every placement leaves the
/// solvers through here. One that the judge refuses is a bug of ours, and throws std::logic_error.
Nursery judged(const Nursery& nursery, Nursery board, std::uint32_t total);

/// Moves the lizards of a board that the judge has passed from the cells `before` to as many cells
/// `after`, both in reading order. It throws as `judged` does, but looks only from the lizards that
/// are new, so that many placements of a large nursery are judged quickly.
void judge_change(Nursery& board, std::span<const Square> before, std::span<const Square> after);

/// Adds a lizard to `nursery` on each of the `added` cells, and checks the board with `judged`.
Nursery judged_board(const Nursery& nursery, std::span<const Square> added, std::uint32_t total);

}  // namespace sightline::lizards
