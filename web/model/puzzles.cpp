#include "web/model/puzzles.hpp"

#include <array>

#include "web/model/lighthouses/opening.hpp"
#include "web/model/nursery/opening.hpp"

namespace sightline::web {

std::span<const PuzzleType> puzzle_types() {
  static const std::array kTypes{nursery::puzzle_type(), seas::puzzle_type()};
  return kTypes;
}

}  // namespace sightline::web
