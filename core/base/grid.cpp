#include "core/base/grid.hpp"

namespace sightline {

std::string to_string(Square square) {
  return "(" + std::to_string(square.row + 1) + "," + std::to_string(square.column + 1) + ")";
}

}  // namespace sightline
