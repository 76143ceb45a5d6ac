#pragma once

// A diagonal wall cuts a nursery into rooms that see each other only along the other diagonal. The
// relaxation then rounds once where it could round in each room: two triangles of 15 2/3 make 31,
// yet hold 30. Ignoring what crosses the walls can only raise the maximum, so the rooms' own
// bounds, each rounded down, add up to a true one.

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/budget.hpp"
#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

/// The groups of vertices that rows and columns join. None, if one has nearly all of `problem`.
std::vector<Subproblem> rooms_of(const Subproblem& problem, Budget& budget);

/// The most lizards that fit in some rooms, by their present weights.
std::uint32_t bound_of_rooms(std::span<const Subproblem> rooms);

}  // namespace sightline::lizards
