#pragma once

#include "web/model/puzzles.hpp"

namespace sightline::web::nursery {

PuzzleType puzzle_type();

}  // namespace sightline::web::nursery
