#pragma once

#include <span>
#include <stdexcept>

#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {

/// The nursery with `added` on it, which must make `total` lizards in all. Every placement leaves
/// the solvers through here. One that the judge refuses is a bug of ours, and must reach nobody.
inline Nursery judged_board(const Nursery& nursery, std::span<const Square> added,
                            std::uint32_t total) {
  Nursery board = nursery;
  for (const Square cell : added) board[cell] = Cell::Lizard;
  const std::vector<Fault> faults = judge(nursery, total, board);
  if (!faults.empty())
    throw std::logic_error("the judge refused a placement: " + faults[0].message);
  return board;
}

}  // namespace sightline::lizards
