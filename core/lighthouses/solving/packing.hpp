#pragma once

#include "core/lighthouses/solving/assignment.hpp"

namespace sightline::lighthouses {

/// Two neighbouring lines have no more room between them than one line made of the open cells
/// of both, since ships level with each other would touch. Says whether every such pair can take
/// what it must, and whether the best split into pairs and single lines can take the fleet. This
/// refutes an overfull sea, where trying cells would take for ever.
bool has_room_for(const Assignment& assignment, int fleet);

}  // namespace sightline::lighthouses
