#pragma once

#include "web/model/puzzles.hpp"

namespace sightline::web::seas {

PuzzleType puzzle_type();

}  // namespace sightline::web::seas
