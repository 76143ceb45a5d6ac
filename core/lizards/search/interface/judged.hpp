#pragma once

#include <span>
#include <stdexcept>
#include <utility>

#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {

/// Every placement leaves the solvers through here, with `total` lizards in all. One that the judge
/// refuses is a bug of ours, and must reach nobody.
inline Nursery judged(const Nursery& nursery, Nursery board, std::uint32_t total) {
  const std::vector<Fault> faults = judge(nursery, total, board);
  if (!faults.empty())
    throw std::logic_error("the judge refused a placement: " + faults[0].message);
  return board;
}

inline Nursery judged_board(const Nursery& nursery, std::span<const Square> added,
                            std::uint32_t total) {
  Nursery board = nursery;
  for (const Square cell : added) board[cell] = Cell::Lizard;
  return judged(nursery, std::move(board), total);
}

}  // namespace sightline::lizards
