#include "core/lighthouses/rules/sea.hpp"

#include <algorithm>

namespace sightline::lighthouses {

Sea with_ships(Sea sea, std::span<const Square> ships) {
  for (const Square ship : ships) sea[ship] = Cell::ship();
  return sea;
}

Sea without_ships(Sea sea) {
  std::ranges::replace(sea.cells(), Cell::ship(), Cell::water());
  return sea;
}

}  // namespace sightline::lighthouses
