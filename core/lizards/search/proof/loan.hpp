#pragma once

#include <cstdint>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline::lizards {

/// A branch of the proof, for a search that shares no memory with its lender: do so many lizards
/// fit on these cells? It holds no weights or cuts, so the borrower finds its own.
struct Loan {
  std::uint64_t question = 0;  ///< Which of the lender's questions it is a branch of.
  std::uint32_t lizards = 0;
  std::vector<Square> cells{};
};

}  // namespace sightline::lizards
