#pragma once

// Walls cut a nursery into rooms that see little of each other. The relaxation then rounds once
// where it could round in each room: two triangles of 15 2/3 make 31, yet hold 30. Ignoring what
// crosses the walls can only raise the maximum, so the rooms' own bounds add up to a true one.
//
// Rooms with doors are joined by corridors, the long lines that run from door to door. Their cells
// then make a room of their own, which holds a lizard for each line at most.

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/work.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

struct Room {
  Subproblem problem;
  std::uint32_t upper_bound = 0;
};

/// One way to divide a subproblem into rooms. Each vertex is in exactly one room.
using FloorPlan = std::vector<Room>;

/// The ways to divide `problem` that are worth bounding. A room is a group of vertices that row and
/// column segments join. If one room would have nearly all the vertices, two plans set the
/// corridors apart: one with the diagonal corridors, and one without. The list is empty if neither
/// helps.
std::vector<FloorPlan> floor_plans(const Subproblem& problem, Budget& budget);

std::uint32_t bound_of_rooms(std::span<const Room> rooms);

}  // namespace sightline::lizards
